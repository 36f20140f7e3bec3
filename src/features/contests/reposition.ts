import * as v from "valibot";
import { uuidOf } from "../../adapter/documents";
import { positionOf } from "../../adapter/tokens";
import { ask } from "../../core/dialogs";
import { isOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import type { Point } from "../../rules/reach";
import type { Hold } from "../../state/holds";
import { mapView, wireMap } from "./reposition-map";
import { freePlaces, hasFreePlace, pullDestination } from "./reposition-places";
import { namesIn, repositionHeld, requireMovable, whyFixed } from "./reposition-request";

/** Moving a held creature within the holder's reach, on the user's own client. */

export const HOLD_MOVES = { move: askWhereTo, pull: pullCloser };
export type HoldMove = keyof typeof HOLD_MOVES;

/** The buttons that this user gets. */
export function movesFor(hold: Hold): HoldMove[] {
  if (hold.data.isBySpell || !hold.holder.actor?.isOwner || !isOn("repositioning") || whyFixed(hold, game.user))
    return [];
  if (pullDestination(hold)) return ["move", "pull"];
  return hasFreePlace(hold) ? ["move"] : [];
}

const cornerOf = ({ x, y }: Point) => ({ x, y });
const asSeen = ({ id, held }: Hold) => ({ id, held: uuidOf(held), from: cornerOf(positionOf(held)) });

export async function pullCloser(hold: Hold): Promise<void> {
  await repositionHeld(asSeen(hold));
}

export async function askWhereTo(hold: Hold): Promise<void> {
  requireMovable(hold, game.user);
  const [seen, places] = [asSeen(hold), freePlaces(hold)];
  if (places.length === 0) refuse("Reposition.Refused.NoRoom", namesIn(hold));
  const answer = await ask({
    title: say("Reposition.Title.move", namesIn(hold)),
    form: ["reposition", mapView(hold, places)],
    schema: v.object({ place: v.pipe(v.string(), v.transform(Number)) }),
    buttons: [{ action: "move", label: say("Contest.Button.move") }],
    dismiss: say("Cancel"),
    wire: (dialog) => wireMap(dialog, places),
  });
  const place = answer && places[answer.values.place];
  if (place) await repositionHeld({ ...seen, to: cornerOf(place.position) });
}
