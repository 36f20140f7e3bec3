import { countsAsSleep, nightlyRest, type Bedtime } from "../night";
import { phrase, type Phrase } from "../phrase";
import type { HouseRules } from "../switches";
import { isOverLimit, type Watcher } from "./watches";

type NightRules = Pick<HouseRules, "watchLimit" | "poorCampIsSleep" | "figures">;

export interface Claimant extends Watcher {
  /** It had no hit point when the rest began. */
  tooHurt: boolean;
  /** The travel day before this night would have given it a sixth level of exhaustion. */
  doomed?: boolean | undefined;
  /** The GM lets it rest in spite of any objection. */
  allowed: boolean;
}

export interface Benefit {
  /** Null for no rest at all. */
  type: "long" | "short" | null;
  reasons: Phrase[];
}

/** What stands between a camper and the night's full benefit, unless the GM allows it. */
export function objection(camper: Claimant, gritty: boolean, rules: NightRules) {
  if (camper.doomed) return "Doomed";
  if (camper.tooHurt && !gritty) return "TooHurt";
  return rules.watchLimit && isOverLimit(camper, rules.figures) ? "OverLimit" : null;
}

/** The rest that a whole night in camp earns. The rest itself then judges armor and the campsite. */
export function judgeNight(camper: Claimant, gritty: boolean, rules: NightRules): Benefit {
  const problem = objection(camper, gritty, rules);
  if (problem && !camper.allowed) {
    return { type: problem === "OverLimit" ? "short" : null, reasons: [phrase(`Camp.Rest.${problem}`)] };
  }
  const reasons = problem ? [phrase(`Camp.Allowed.${problem}`)] : [];
  return { type: nightlyRest(gritty), reasons };
}

/** Whether a camper who gets no rest from a whole night has slept through it all the same. */
export const sleptThrough = (camper: Claimant, night: Omit<Bedtime, "type">, rules: NightRules) =>
  !(rules.watchLimit && isOverLimit(camper, rules.figures)) &&
  countsAsSleep({ ...night, type: nightlyRest(night.gritty) }, rules);
