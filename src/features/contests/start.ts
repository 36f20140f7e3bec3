import * as v from "valibot";
import { hooksAllow } from "../../adapter/hooks";
import { rollSkill, skillOutlook } from "../../adapter/rolls";
import { sizeOf } from "../../adapter/snapshot";
import { whisperFor } from "../../core/audience";
import { recentCards } from "../../core/cards";
import { figures } from "../../core/figures";
import { houseRules, isOn } from "../../core/house-rules";
import { named } from "../../core/named-creatures";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm, requireOwner } from "../../core/requests";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { betterSkill, impossibility, objection, type Situation } from "../../rules/contests";
import { isHelpless } from "../../rules/creature";
import { differencesIn } from "../../rules/figures";
import { escapesWithNoRoll, HOLD_FEATURES, type FeatureName } from "../../rules/hold-features";
import { MANEUVER_NAMES, MANEUVERS, SIDES, type Maneuver } from "../../rules/maneuvers";
import { featuresOf } from "../../state/hold-features";
import { actorOf, type Hold } from "../../state/holds";
import { contestCard } from "./card";
import { modifiersFor } from "./modifiers";
import { afterChange, applyIfDecided } from "./result";
import { holdIn, requireNoOtherGrapple, requirePair, requireSwitchedOn, situationOf, type Pair } from "./situation";
import { owesRoll, type Contest, type Side } from "./state";

async function rollForNpcs(contest: Contest, pair: Pair): Promise<Contest> {
  const rolled = { ...contest };
  for (const side of SIDES) {
    const actor = actorOf(pair[side]);
    if (!owesRoll(contest, side) || actor.type !== "npc" || actor.hasPlayerOwner) continue;
    const modifiers = modifiersFor(contest, side);
    const skill = betterSkill(MANEUVERS[contest.maneuver][side], (each) => skillOutlook(actor, each, modifiers));
    const roll = await rollSkill(actor, skill, { modifiers });
    if (roll) rolled[side] = { ...contest[side], skill, roll };
  }
  return rolled;
}

function findOpenContest(maneuver: Maneuver, attacker: string, defender: string) {
  return recentCards().find((id) => {
    const contest = contestCard.read(id);
    const isSamePair = contest?.attacker.token === attacker && contest.defender.token === defender;
    return isSamePair && contest.maneuver === maneuver && contest.phase === "rolling";
  });
}

const sideOf = (token: TokenDocument): Side => ({
  ...named(token),
  size: sizeOf(actorOf(token)),
  bonus: 0,
});

const startSchema = v.object({
  maneuver: v.picklist(MANEUVER_NAMES),
  attacker: v.string(),
  defender: v.string(),
  override: v.boolean(),
});

/** The attacker's features that bear on a maneuver. */
function featuresFor(maneuver: Maneuver, attacker: TokenDocument, hold: Hold | undefined): FeatureName[] {
  const { outcome } = MANEUVERS[maneuver];
  return featuresOf(actorOf(attacker), hold ? [hold] : []).filter((name) => {
    const { escape, carriesItsSize } = HOLD_FEATURES[name];
    return outcome === "endHold" ? escape : outcome === "beginHold" && carriesItsSize;
  });
}

function newContest(maneuver: Maneuver, pair: Pair, situation: Situation, waived: boolean): Contest {
  const { holder, outcome } = MANEUVERS[maneuver];
  const hold = holder && holdIn(maneuver, pair);
  const features = featuresFor(maneuver, pair.attacker, hold);
  const differences = differencesIn(figures());
  const yields = isHelpless(situation.defender) ? "helpless" : undefined;
  return {
    maneuver,
    attacker: sideOf(pair.attacker),
    defender: sideOf(pair.defender),
    distance: Number.isFinite(situation.distance) ? situation.distance : null,
    holdId: hold?.id,
    escapeDc: outcome === "endHold" ? hold?.data.escapeDc : undefined,
    features: features.length > 0 ? features : undefined,
    figures: Object.keys(differences).length > 0 ? differences : undefined,
    yields: escapesWithNoRoll(features) ? "slips" : yields,
    waived,
    phase: "rolling",
    receipts: [],
  };
}

/** Gives the card's id, or an objection that the GM may override, or neither when a hook cancelled it. */
export const startContest = defineRequest(
  "contest.start",
  startSchema,
  async ({ maneuver, attacker, defender, override }, sender): Promise<{ id?: string; objection?: string }> => {
    const pair = requirePair(attacker, defender);
    requireOwner(sender, actorOf(pair.attacker));
    if (override) requireGm(sender);
    requireSwitchedOn(maneuver);
    if (MANEUVERS[maneuver].outcome === "beginHold") requireNoOtherGrapple(pair);
    const situation = situationOf(maneuver, pair);
    const impossible = impossibility(maneuver, situation);
    if (impossible) refuse(impossible);
    const objected = objection(maneuver, situation, houseRules());
    if (objected && !override) return { objection: say(objected) };
    let contest = newContest(maneuver, pair, situation, objected !== null);
    // A card that still waits for a roll is of no use to one who has since been freed from rolling.
    const existing = contest.yields !== "slips" && findOpenContest(maneuver, attacker, defender);
    if (existing) return { id: existing };
    if (!hooksAllow("preContest", { maneuver, ...pair })) return {};

    if (!contest.yields && !isOn("askForNpcs")) contest = await rollForNpcs(contest, pair);
    const whisper = whisperFor("presence", pair.attacker, pair.defender);
    const id = await transact(async (ledger) => {
      contest = await applyIfDecided(ledger, contest);
      return contestCard.post(contest, { ledger, whisper });
    });
    await afterChange(id, contest);
    return { id };
  },
);
