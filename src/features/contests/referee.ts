import * as v from "valibot";
import { typeOf } from "../../adapter/dnd5e";
import { idOf, tokenAt, uuidOf } from "../../adapter/documents";
import { announce, hooksAllow } from "../../adapter/hooks";
import { rollSkill, skillOutlook } from "../../adapter/rolls";
import { sizeOf, snapshot } from "../../adapter/snapshot";
import { ownerIds } from "../../core/audience";
import { houseRules, isOn, requireOn } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm, requireOwner } from "../../core/requests";
import { rollSchema, wholeBetween } from "../../core/schemas";
import { transact } from "../../core/transactions";
import { undo } from "../../core/undo";
import { say } from "../../core/wording";
import * as rules from "../../rules/contests";
import { isHelpless } from "../../rules/creature";
import { actorOf } from "../../state/holds";
import { contestCard } from "./card";
import { applyShove, applyWin } from "./outcome";
import { holdIn, requireNoOtherGrapple, requirePair, situationOf, type Pair } from "./situation";
import { isOpen, modeFor, owesRoll, winnerIn, type Contest, type Side } from "./state";
import { tidyHolds } from "./upkeep";

/** The GM's side of a contest. Everything here runs on the writer. */

const pairOf = ({ attacker, defender }: Contest) => requirePair(attacker.token, defender.token);

async function rollForNpcs(contest: Contest, pair: Pair): Promise<Contest> {
  const rolled = { ...contest };
  for (const side of rules.SIDES) {
    const actor = actorOf(pair[side]);
    if (!owesRoll(contest, side) || typeOf(actor) !== "npc" || actor.hasPlayerOwner) continue;
    const mode = modeFor(contest, side);
    const skill = rules.betterSkill(rules.MANEUVERS[contest.maneuver][side], (each) => skillOutlook(actor, each, mode));
    const roll = await rollSkill(actor, skill, { mode });
    if (roll) rolled[side] = { ...contest[side], skill, roll };
  }
  return rolled;
}

/** Applies the result once there is one. */
async function decide(ledger: Ledger, contest: Contest): Promise<Contest> {
  const winner = winnerIn(contest);
  if (!winner) return contest;
  const earlier = ledger.receipts.length;
  const outcome = winner === "attacker" ? await applyWin(ledger, contest, pairOf(contest)) : {};
  return { ...contest, phase: "done", ...outcome, receipts: ledger.receipts.slice(earlier) };
}

/** Changes a contest and its card together. */
async function revise(id: string, change: (ledger: Ledger) => Promise<Contest> | Contest) {
  const contest = await transact(async (ledger) => {
    const revised = await change(ledger);
    await contestCard.update(id, revised, ledger);
    return revised;
  });
  await conclude(id, contest);
}

async function conclude(id: string, contest: Contest) {
  const [attacker, defender] = rules.SIDES.map((side) => tokenAt(contest[side].token));
  await tidyHolds([attacker?.actor, defender?.actor]);
  if (contest.phase !== "done") return;
  const won = winnerIn(contest) === "attacker" && !contest.voided;
  announce("contestResolved", { maneuver: contest.maneuver, attacker, defender, won, message: game.messages.get(id) });
}

/** A card that has scrolled further up than this is not the one that someone means to start again. */
const RECENT_MESSAGES = 10;

function openContest(maneuver: rules.Maneuver, attacker: string, defender: string) {
  return game.messages.contents
    .slice(-RECENT_MESSAGES)
    .map(idOf)
    .find((id) => {
      const contest = contestCard.read(id);
      const isSame = contest?.attacker.token === attacker && contest.defender.token === defender;
      return isSame && contest.maneuver === maneuver && contest.phase === "rolling";
    });
}

const sideOf = (token: TokenDocument): Side => ({
  token: uuidOf(token),
  name: token.name,
  hidden: token.hidden,
  size: sizeOf(actorOf(token)),
  bonus: 0,
});

const startSchema = v.object({
  maneuver: v.picklist(rules.MANEUVER_NAMES),
  attacker: v.string(),
  defender: v.string(),
  override: v.boolean(),
});

/** Gives the card's id, or an objection that the GM may override, or neither when a hook cancelled it. */
export const startContest = defineRequest(
  "contest.start",
  startSchema,
  async ({ maneuver, attacker, defender, override }, sender): Promise<{ id?: string; objection?: string }> => {
    const pair = requirePair(attacker, defender);
    requireOwner(sender, actorOf(pair.attacker));
    if (override) requireGm(sender);
    const { rule } = rules.MANEUVERS[maneuver];
    if (rule) requireOn(rule);
    if (maneuver === "grapple") requireNoOtherGrapple(pair);
    const situation = situationOf(maneuver, pair);
    const impossible = rules.impossibility(maneuver, situation);
    if (impossible) refuse(impossible);
    const objection = rules.objection(maneuver, situation, houseRules());
    if (objection && !override) return { objection: say(objection) };
    const existing = openContest(maneuver, attacker, defender);
    if (existing) return { id: existing };
    if (!hooksAllow("preContest", { maneuver, ...pair })) return {};

    const hold = maneuver === "escape" || maneuver === "restrain" ? holdIn(maneuver, pair) : undefined;
    let contest: Contest = {
      maneuver,
      attacker: sideOf(pair.attacker),
      defender: sideOf(pair.defender),
      distance: Number.isFinite(situation.distance) ? situation.distance : null,
      holdId: hold?.id,
      escapeDc: maneuver === "escape" ? hold?.data.escapeDc : undefined,
      yields: isHelpless(situation.defender) ? "helpless" : undefined,
      waived: objection !== null,
      phase: "rolling",
      receipts: [],
    };
    if (!contest.yields && !isOn("askForNpcs")) contest = await rollForNpcs(contest, pair);
    const isSecret = pair.attacker.hidden || pair.defender.hidden;
    const whisper = isSecret ? ownerIds(actorOf(pair.attacker), actorOf(pair.defender)) : [];
    const id = await transact(async (ledger) => {
      contest = await decide(ledger, contest);
      return contestCard.post(contest, { ledger, whisper });
    });
    await conclude(id, contest);
    return { id };
  },
);

/** The contest, if this user may still roll for this side of it. Also asked before a roll dialog opens. */
export function requireTurnToRoll(id: string, side: rules.SideName, user: User) {
  const contest = contestCard.require(id);
  if (contest.phase !== "rolling") refuse("Contest.Stale.Over");
  if (!owesRoll(contest, side)) refuse("Contest.Stale.Rolled");
  const { rule } = rules.MANEUVERS[contest.maneuver];
  if (rule) requireOn(rule);
  const pair = pairOf(contest);
  requireOwner(user, actorOf(pair[side]));
  return { contest, pair };
}

const id = v.string();
const side = v.picklist(rules.SIDES);

export const submitRoll = defineRequest(
  "contest.roll",
  v.object({ id, side, skill: v.picklist(rules.SKILLS), roll: rollSchema }),
  async ({ id, side, skill, roll }, sender) => {
    const { contest, pair } = requireTurnToRoll(id, side, sender);
    if (!rules.MANEUVERS[contest.maneuver][side].includes(skill)) refuse("Contest.Refused.WrongSkill");
    const rolled = { ...contest, [side]: { ...contest[side], skill, roll: { ...roll, userId: idOf(sender) } } };
    if (isHelpless(snapshot(actorOf(pair.defender)))) rolled.yields = "helpless";
    await revise(id, (ledger) => decide(ledger, rolled));
  },
);

export const concede = defineRequest("contest.concede", id, async (id, sender) => {
  const { contest } = requireTurnToRoll(id, "defender", sender);
  await revise(id, (ledger) => decide(ledger, { ...contest, yields: "willing" }));
});

export const chooseShove = defineRequest(
  "contest.choose",
  v.object({ id, choice: v.picklist(rules.SHOVE_CHOICES) }),
  async ({ id, choice }, sender) => {
    const contest = contestCard.require(id);
    if (contest.phase !== "choosing") refuse("Contest.Stale.Over");
    requireOn("shove");
    const pair = pairOf(contest);
    requireOwner(sender, actorOf(pair.attacker));
    if (!contest.choices?.includes(choice)) refuse("Contest.Refused.NotOffered");
    await revise(id, async (ledger) => {
      const outcome = await applyShove(ledger, contest, pair, choice);
      return { ...contest, ...outcome, phase: "done", receipts: ledger.receipts };
    });
  },
);

const bonus = wholeBetween(-100, 100);

/** The GM's late bonuses and ruling. They replace the earlier ones, so a repeat changes nothing. */
export const adjustContest = defineRequest(
  "contest.adjust",
  v.object({ id, attacker: bonus, defender: bonus, ruling: v.optional(side) }),
  async ({ id, attacker, defender, ruling }, sender) => {
    requireGm(sender);
    const contest = contestCard.require(id);
    if (contest.phase === "cancelled" || contest.phase === "undone") refuse("Contest.Stale.Over");
    const adjusted: Contest = {
      ...contest,
      attacker: { ...contest.attacker, bonus: attacker },
      defender: { ...contest.defender, bonus: defender },
      ruling,
    };
    await revise(id, async (ledger) => {
      if (winnerIn(adjusted) === winnerIn(contest) && !contest.voided) return adjusted;
      await undo(ledger, contest.receipts);
      const blank = { voided: undefined, choice: undefined, choices: undefined, receipts: [] };
      return decide(ledger, { ...adjusted, ...blank, phase: "rolling" });
    });
  },
);

/** Cancels a contest that is still open, or undoes a finished one. */
export const withdrawContest = defineRequest("contest.withdraw", id, async (id, sender) => {
  const contest = contestCard.require(id);
  if (contest.phase === "cancelled" || contest.phase === "undone") refuse("Contest.Stale.Over");
  // Whoever started it may think better of it, but not once they have seen their roll.
  if (contest.phase !== "rolling" || contest.attacker.roll) requireGm(sender);
  if (!sender.isGM) requireOwner(sender, actorOf(pairOf(contest).attacker));
  await revise(id, async (ledger) => {
    await undo(ledger, contest.receipts);
    return { ...contest, phase: isOpen(contest) ? "cancelled" : "undone", receipts: [] };
  });
});
