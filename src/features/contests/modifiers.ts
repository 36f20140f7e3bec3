import { isOn } from "../../core/house-rules";
import { sizeMode } from "../../rules/contests";
import { featureModifiers, HOLD_FEATURES } from "../../rules/hold-features";
import type { SideName } from "../../rules/maneuvers";
import { phrase } from "../../rules/phrase";
import type { RollModifier } from "../../rules/roll";
import type { Contest } from "./state";

/** What features do to an escape. A rule that is switched off counts only for a roll that has been made. */
export function featuresAtWork({ attacker, features = [] }: Contest, side: SideName): RollModifier[] {
  const inForce = features.filter((name) => attacker.roll || isOn(HOLD_FEATURES[name].rule));
  return side === "attacker" ? featureModifiers(inForce, "escape") : [];
}

/** What the contest itself adds to a side's roll, besides the creature's own advantage and disadvantage. */
export function modifiersFor(contest: Contest, side: SideName): RollModifier[] {
  const { maneuver, attacker, defender } = contest;
  if (side === "defender") return [];
  const mode = sizeMode(maneuver, attacker.size, defender.size);
  const reason = phrase(`Conditions.Size.${attacker.size > defender.size ? "larger" : "smaller"}`);
  return [...(mode === "normal" ? [] : [{ mode, reason }]), ...featuresAtWork(contest, side)];
}
