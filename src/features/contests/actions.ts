import * as v from "valibot";
import { uuidOf } from "../../adapter/documents";
import { rollSkill } from "../../adapter/rolls";
import type { Click } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { inform, parseInput, Refusal, refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { MANEUVERS, SIDES, type Maneuver, type ShoveChoice, type SideName, type Skill } from "../../rules/contests";
import { actorOf, holdBetween } from "../../state/holds";
import { contestCard } from "./card";
import { releaseHold } from "./hold-requests";
import * as referee from "./referee";
import { requireToken, type Pair } from "./situation";
import { modeFor, owesRoll, type Contest } from "./state";

/** What users' clicks do, on their own client. */

async function roll(id: string, side: SideName, skill: Skill, event?: Event) {
  const { contest, pair } = referee.requireTurnToRoll(id, side, game.user);
  if (!game.users.activeGM) refuse("Error.NoGm");
  const mode = modeFor(contest, side);
  const result = await rollSkill(actorOf(pair[side]), skill, { mode, dialog: true, event, dc: contest.escapeDc });
  if (result) await referee.submitRoll({ id, side, skill, roll: result });
  else inform(say("Contest.NotRolled"));
}

const underWay = new Map<string, ReturnType<typeof referee.startContest>>();

/** A second click that comes before the first is answered joins it: a contest between NPCs is over as soon as it starts. */
export function requestContest(maneuver: Maneuver, pair: Pair, override: boolean) {
  const input = { maneuver, attacker: uuidOf(pair.attacker), defender: uuidOf(pair.defender), override };
  const key = JSON.stringify(input);
  const request = underWay.get(key) ?? referee.startContest(input).finally(() => underWay.delete(key));
  underWay.set(key, request);
  return request;
}

async function overrides(objection: string) {
  const buttons = [
    { action: "cancel", label: say("Cancel") },
    { action: "override", label: say("Contest.GoAhead") },
  ];
  return (await ask({ title: say("Title"), lines: [objection], buttons }))?.action === "override";
}

const rolling = new Set<string>();

/** Starts a contest from a click or a key, and goes straight on to the attacker's roll unless there is a skill to pick. */
export async function attemptManeuver(maneuver: Maneuver, pair: Pair, event?: Event) {
  const { id: started, objection } = await requestContest(maneuver, pair, false);
  if (objection && !game.user.isGM) throw new Refusal(objection);
  const id = objection && (await overrides(objection)) ? (await requestContest(maneuver, pair, true)).id : started;
  const contest = id && contestCard.read(id);
  const [skill, other] = MANEUVERS[maneuver].attacker;
  if (!id || !contest || !owesRoll(contest, "attacker") || !skill || other || rolling.has(id)) return;
  // A GM who starts a player's contest leaves the roll to the player.
  if (game.user.isGM && actorOf(pair.attacker).hasPlayerOwner) return;
  rolling.add(id);
  await roll(id, "attacker", skill, event).finally(() => rolling.delete(id));
}

/** The hold that a button names. A later hold between the same two is not the one that the button was about. */
export function holdOnButton(data: DOMStringMap) {
  const hold = holdBetween(requireToken(data.holder ?? ""), requireToken(data.held ?? ""));
  return hold && hold.id === data.hold ? hold : refuse("Contest.Refused.HoldOver");
}

export function escapeByButton({ data, event }: Click<unknown>) {
  const { holder, held } = holdOnButton(data);
  return attemptManeuver("escape", { attacker: held, defender: holder }, event);
}

const bonus = v.nullable(v.number(), 0);
const adjustment = v.object({ attacker: bonus, defender: bonus, ruling: v.picklist(["", ...SIDES]) });

async function adjust({ id, state }: Click<Contest>) {
  const sides = SIDES.map((side) => ({ side, ...state[side], ruled: state.ruling === side }));
  const answer = await ask({
    title: say("Contest.Adjust.Title"),
    form: ["contest-adjust", { sides }],
    buttons: [{ action: "apply", label: say("Contest.Adjust.Apply") }],
  });
  if (!answer) return;
  const { ruling, ...bonuses } = parseInput(adjustment, answer.values);
  await referee.adjustContest({ id, ...bonuses, ruling: ruling || undefined });
}

export const CONTEST_ACTIONS: Record<string, (click: Click<Contest>) => unknown> = {
  roll: ({ id, data, event }) => roll(id, data.side as SideName, data.skill as Skill, event),
  concede: ({ id }) => referee.concede(id),
  choose: ({ id, data }) => referee.chooseShove({ id, choice: data.choice as ShoveChoice }),
  withdraw: ({ id }) => referee.withdrawContest(id),
  adjust,
  escape: escapeByButton,
  release: ({ data }) => releaseHold(holdOnButton(data).data),
  restrain: ({ data, event }) => {
    const { holder, held } = holdOnButton(data);
    return attemptManeuver("restrain", { attacker: holder, defender: held }, event);
  },
};
