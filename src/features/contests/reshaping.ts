import { actorAt, idOf, tokenAt, uuidOf } from "../../adapter/documents";
import { reachBetween } from "../../adapter/tokens";
import { figures } from "../../core/figures";
import { Ledger } from "../../core/ledger";
import { together } from "../../core/together";
import { isOutgrown, reachAfterChange } from "../../rules/holds";
import { phrase } from "../../rules/phrase";
import { graspData, gripData, originOf, ownGraspId, pinData, renameHold, restated } from "../../state/hold-effects";
import { breakHoldsOutOfReach } from "../../state/hold-reach";
import {
  actorOf,
  breakHold,
  formsIn,
  holdEffectsOn,
  holdNamed,
  isReshaped,
  pinEffect,
  type Hold,
  type HoldData,
} from "../../state/holds";

/**
 * A hold belongs to two tokens, and its effects to their actors. When a token gets another actor or another size, the
 * hold is fitted to the new body.
 */

/** By a deleted token's uuid: the token that dnd5e put in its place, when it reverted to its own shape. */
const heirs = new Map<string, string>();

export function noteHeir(token: TokenDocument, options: object) {
  const heir = foundry.utils.getProperty(options, `replacements.${idOf(token)}`);
  if (typeof heir === "string") heirs.set(uuidOf(token), heir);
}

const ENDS = ["holder", "held"] as const;
type End = (typeof ENDS)[number];

type Change = Pick<Hold, End | "data"> & { before: NonNullable<HoldData["forms"]> };

const effectsOf = (actor: Actor | null, { id }: HoldData) =>
  holdEffectsOn(actor).flatMap(({ effect, data }) => (data.id === id ? effect : []));

/** The change that an effect is behind. A copy of an effect on some other actor tells of none. */
export function changeBehind(bearer: Actor, data: HoldData): Change | null {
  const before = data.forms;
  const [holder, held] = ENDS.map((end) => tokenAt(data[end]) ?? tokenAt(heirs.get(data[end]) ?? ""));
  if (!before || !holder || !held || holder.actor === held.actor || !isReshaped({ holder, held, data })) return null;
  const change = { holder, held, data, before };
  const isBroken = (end: End) =>
    uuidOf(actorOf(change[end])) === before[end].actor && effectsOf(change[end].actor, data).length === 0;
  return ENDS.some((end) => before[end].actor === uuidOf(bearer)) && !ENDS.some(isBroken) ? change : null;
}

/** Gives one end the hold's effects: those of its last body if that is still there, and else new ones. */
async function refit(change: Change, end: End, data: HoldData, isPinned: boolean) {
  const [ledger, actor, former] = [new Ledger(), actorOf(change[end]), actorAt(change.before[end].actor)];
  const old = former === actor ? [] : effectsOf(former, data);
  const fresh = [(end === "held" ? graspData : gripData)(change, data), ...(isPinned ? [pinData(data)] : [])];
  if (former !== actor)
    await together(old.length > 0 ? old.map((effect) => ({ ...effect.toObject() })) : fresh, (each) =>
      ledger.addEffect(actor, each),
    );
  await together(effectsOf(actor, data), (effect) => {
    const isOwnGrasp = effect.id === ownGraspId(data.id);
    return ledger.update(effect, {
      ...restated(effect, data),
      ...(isOwnGrasp && { origin: originOf(change.holder) ?? null }),
    });
  });
  await ledger.delete(...old);
}

async function follow(change: Change) {
  const { holder, held, before } = change;
  const forms = formsIn(change);
  const reach = reachAfterChange(before, forms, change.data.reach, reachBetween(holder, held));
  const data = { ...change.data, holder: uuidOf(holder), held: uuidOf(held), forms, reach };
  const isPinned = ENDS.some((end) => pinEffect.on(actorAt(before[end].actor)).some((pin) => pin.data.id === data.id));
  await together(ENDS, (end) => refit(change, end, data, isPinned));
  const hold = holdNamed(data);
  if (hold) await renameHold(hold);
  if (hold && isOutgrown(before, forms, figures())) await breakHold(hold, phrase("Hold.Outgrown"));
  else await breakHoldsOutOfReach(held);
}

/** On the writer: fits each hold that these actors have a part in. Gives the actors that have them now. */
export async function followShapes(actors: Actor[]): Promise<Actor[]> {
  const changes = actors.flatMap((actor) =>
    holdEffectsOn(actor).flatMap(({ data }) => changeBehind(actor, data) ?? []),
  );
  const distinct = [...new Map(changes.map((change) => [change.data.id, change])).values()];
  for (const change of distinct) await follow(change);
  return distinct.flatMap((change) => ENDS.flatMap((end) => change[end].actor ?? []));
}
