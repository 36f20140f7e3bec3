import * as v from "valibot";
import { isDraggedElsewhere } from "../../adapter/coexistence";
import { hooksAllow, until } from "../../adapter/hooks";
import { endOf, isBookkeeping, isOwnMovement, type Move } from "../../adapter/movement/moves";
import { forceMove, MOVE_HOOKS, positionOf, reachBetween, type Position } from "../../adapter/tokens";
import { defineFlag } from "../../core/stored";
import { heldEffect, type Hold } from "../../state/holds";
import { carriedBy } from "../../state/occupants";
import { pathBehind } from "./trail";

/** How many of a hold's latest drags can be undone. */
const REMEMBERED = 30;

const place = v.object({ x: v.number(), y: v.number(), elevation: v.number(), level: v.optional(v.string()) });
type Place = v.InferOutput<typeof place>;

/** A leg that the holder walked, and where the held creature stood before it. */
const drag = v.object({
  from: place,
  to: place,
  stood: place,
  /** It went on with the move of the leg before. */
  isLaterLeg: v.optional(v.boolean()),
  /** See `Move`. */
  onRecord: v.optional(v.number()),
});
type Drag = v.InferOutput<typeof drag>;

/** On the held creature's effect, oldest first. */
const dragsFlag = defineFlag("drags", v.array(drag));

const isSamePlace = (a: Place, b: Place) =>
  a.x === b.x && a.y === b.y && a.elevation === b.elevation && a.level === b.level;

const effectOf = ({ id, held }: Hold) => heldEffect.on(held.actor).find(({ data }) => data.id === id)?.effect;

/** The part of a move, from its start, that the creature made by its own movement. Empty when it made none. */
export function walkedPart(move: Move): Position[] {
  const other = move.path.findIndex((waypoint, index) => index > 0 && !isOwnMovement(waypoint));
  const walked = other < 0 ? move.path : move.path.slice(0, other);
  return walked.length < 2 || isBookkeeping(move) ? [] : walked;
}

async function follow(hold: Hold, walked: Position[], { side, isFirstLeg, onRecord }: Move) {
  const { holder, held } = hold;
  const [from, to, stood] = [walked[0], walked.at(-1), positionOf(held)];
  const path = pathBehind(hold, walked, side).filter((to, index, all) => !isSamePlace(to, all[index - 1] ?? stood));
  if (!from || !to || !hooksAllow("preDrag", { holder, held, path })) return;
  if (path.length > 0) await forceMove(held, path);
  const effect = effectOf(hold);
  const leg = { from, to, stood, isLaterLeg: !isFirstLeg, onRecord };
  if (effect) await dragsFlag.write(effect, [...(dragsFlag.read(effect) ?? []), leg].slice(-REMEMBERED));
}

/**
 * The first of the legs that an undo takes back, or -1. A path can pass one place many times, but an undo goes back to the
 * start of a move; and where it takes back a whole turn, to a move that is no longer on record.
 */
function firstUndone(drags: Drag[], undo: Move): number {
  const latest = drags.findLastIndex(({ to }) => isSamePlace(to, undo.path[0]));
  const legs = drags.slice(0, latest + 1).filter(({ from }) => isSamePlace(from, endOf(undo)));
  const starts = legs.filter(({ isLaterLeg }) => !isLaterLeg);
  const first = starts.findLast(({ onRecord = 0 }) => onRecord <= undo.onRecord) ?? starts.at(-1) ?? legs.at(-1);
  return first ? drags.indexOf(first) : -1;
}

async function goBack(hold: Hold, undo: Move) {
  const effect = effectOf(hold);
  const drags = (effect && dragsFlag.read(effect)) ?? [];
  const earliest = firstUndone(drags, undo);
  const stood = drags[earliest]?.stood;
  if (!effect || !stood) return;
  const { held } = hold;
  if (!isSamePlace(stood, positionOf(held))) await forceMove(held, [stood], "displace");
  await dragsFlag.write(effect, drags.slice(0, earliest));
}

/** On the writer: brings along whoever the mover holds, except those that were selected and moved with it. */
export async function dragAfter(move: Move, movedAlong: ReadonlySet<TokenDocument>) {
  const walked = walkedPart(move);
  if (!move.isUndo && walked.length === 0) return;
  for (const hold of carriedBy(move.token)) {
    const { holder, held, data } = hold;
    // Rideable moves it in its own time, and reach must not be tested before then.
    if (isDraggedElsewhere(held)) await until(() => reachBetween(holder, held) <= data.reach, MOVE_HOOKS, 2000);
    else if (!movedAlong.has(held)) await (move.isUndo ? goBack(hold, move) : follow(hold, walked, move));
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the GM's client, before a held creature follows its holder. Return false to leave it where it is. */
      "gritAndGrapple.preDrag": (drag: { holder: TokenDocument; held: TokenDocument; path: Position[] }) => unknown;
    }
  }
}
