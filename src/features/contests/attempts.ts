import { uuidOf } from "../../adapter/documents";
import { rollSkill } from "../../adapter/rolls";
import { ask } from "../../core/dialogs";
import { inform, Refusal, refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { MANEUVERS, sidesIn, type Maneuver, type SideName, type Skill } from "../../rules/maneuvers";
import { actorOf, type Hold } from "../../state/holds";
import { contestCard } from "./card";
import { modifiersFor } from "./modifiers";
import type { Pair } from "./situation";
import { startContest } from "./start";
import { dcOf, owesRoll } from "./state";
import { requireTurnToRoll, submitRoll } from "./turns";

/** Starting a contest and rolling for it, on the user's own client. */

export async function rollForSide(id: string, side: SideName, skill: Skill, event?: Event) {
  const { contest, pair } = requireTurnToRoll(id, side, game.user);
  if (!game.users.activeGM) refuse("Error.NoGm");
  const modifiers = modifiersFor(contest, side);
  const result = await rollSkill(actorOf(pair[side]), skill, { modifiers, dialog: true, event, dc: dcOf(contest) });
  if (result) await submitRoll({ id, side, skill, roll: result });
  else inform(say("Contest.NotRolled"));
}

const underWay = new Map<string, ReturnType<typeof startContest>>();

/** A second click that comes before the first is answered joins it: a contest between NPCs is over as soon as it starts. */
export function requestContest(maneuver: Maneuver, pair: Pair, override: boolean) {
  const input = { maneuver, attacker: uuidOf(pair.attacker), defender: uuidOf(pair.defender), override };
  const key = JSON.stringify(input);
  const request = underWay.get(key) ?? startContest(input).finally(() => underWay.delete(key));
  underWay.set(key, request);
  return request;
}

async function askToOverride(objection: string) {
  const buttons = [
    { action: "cancel", label: say("Cancel") },
    { action: "override", label: say("Contest.GoAhead") },
  ];
  return (await ask({ title: say("Title"), lines: [objection], buttons }))?.action === "override";
}

const openRollDialogs = new Set<string>();

/** Starts a contest from a click or a key, and goes straight on to the attacker's roll unless there is a skill to pick. */
export async function attemptManeuver(maneuver: Maneuver, pair: Pair, event?: Event) {
  const { id: started, objection } = await requestContest(maneuver, pair, false);
  if (objection && !game.user.isGM) throw new Refusal(objection);
  const id = objection && (await askToOverride(objection)) ? (await requestContest(maneuver, pair, true)).id : started;
  const contest = id && contestCard.read(id);
  const [skill, other] = MANEUVERS[maneuver].attacker;
  if (!id || !contest || !owesRoll(contest, "attacker") || !skill || other || openRollDialogs.has(id)) return;
  // A GM who starts a player's contest leaves the roll to the player.
  if (game.user.isGM && actorOf(pair.attacker).hasPlayerOwner) return;
  openRollDialogs.add(id);
  await rollForSide(id, "attacker", skill, event).finally(() => openRollDialogs.delete(id));
}

/** For a card's button. `hold` is the one that the card is about, if that still lasts. */
export const attemptInHold = (maneuver: Maneuver, hold: Hold | undefined, event: Event) =>
  attemptManeuver(maneuver, sidesIn(maneuver, hold ?? refuse("Contest.Refused.HoldOver")), event);
