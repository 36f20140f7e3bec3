import { nightlyRest } from "../night";
import { phrase, type Phrase } from "../phrase";
import type { HouseRules } from "../switches";
import { isOverLimit, type Watcher } from "./watches";

export interface Claimant extends Watcher {
  /** It had no hit point when the rest began. */
  tooHurt: boolean;
  /** The GM lets it rest in spite of its watches or its hit points. */
  allowed: boolean;
}

export interface Benefit {
  /** Null for no rest at all. */
  type: "long" | "short" | null;
  reasons: Phrase[];
}

/** What stands between a camper and the night's full benefit, unless the GM allows it. */
export function objection(camper: Claimant, gritty: boolean, rules: HouseRules): "TooHurt" | "OverLimit" | null {
  if (camper.tooHurt && !gritty) return "TooHurt";
  return rules.watchLimit && isOverLimit(camper) ? "OverLimit" : null;
}

/** The rest that a whole night in camp earns. The rest itself then judges armor and the campsite. */
export function judgeNight(camper: Claimant, gritty: boolean, rules: HouseRules): Benefit {
  const problem = objection(camper, gritty, rules);
  if (problem && !camper.allowed) {
    return { type: problem === "TooHurt" ? null : "short", reasons: [phrase(`Camp.Rest.${problem}`)] };
  }
  const reasons = problem ? [phrase(`Camp.Allowed.${problem}`)] : [];
  return { type: nightlyRest(gritty), reasons };
}
