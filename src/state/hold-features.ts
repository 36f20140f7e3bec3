import { traitsOf } from "../adapter/traits";
import { houseRules } from "../core/house-rules";
import { FEATURE_NAMES, featuresFrom, HOLD_FEATURES, type FeatureName } from "../rules/hold-features";
import type { Hold } from "./holds";

const RULES = FEATURE_NAMES.map((name) => HOLD_FEATURES[name].rule);

const broughtBy = ({ data }: Hold): FeatureName[] => (data.hardToEscape ? ["grappled", "hardToEscape"] : ["grappled"]);

/** A creature's own features, and those that come with these holds on it. */
export const featuresOf = (actor: Actor, holds: Hold[] = []) =>
  featuresFrom(traitsOf(actor), holds.flatMap(broughtBy), houseRules(RULES));
