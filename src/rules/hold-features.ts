import { phrase } from "./phrase";
import type { RollBias, RollModifier } from "./roll";
import type { Edition, HouseRules, Switch } from "./switches";

/** What changes a hold, or the rolls of those who are in one. */

interface HoldFeature {
  rule: Switch;
  /** The identifiers that it goes by. One with none comes with the hold. */
  names?: string[];
  /** The ids of its items and effects in dnd5e's packs, which outlast translation. */
  packIds?: string[];
  /** Whether an effect can grant it. A spell that is only known grants nothing. */
  byEffect?: boolean;
  /** The only edition that has it: an item's own, or else the table's. */
  edition?: Edition;
  /** On attacks against a creature that it holds, and against anyone but its own holder. */
  againstHeld?: RollBias;
  againstOthers?: RollBias;
  escape?: RollBias | "noRoll";
  /** Holding a creature of its own size or smaller does not slow it. */
  carriesItsSize?: boolean;
}

const GRAPPLER = { names: ["grappler"], packIds: ["Dop1RcU5UdhSVLYS", "kP9t6MAeUvBBmoM3", "phbftGrappler000"] };

// A Ring of Free Action is not here: it wards off magic, and frees nobody from a grapple.
const FEATURES = {
  grappler: { rule: "grapplerFeat", ...GRAPPLER, againstHeld: "advantage" },
  fastWrestler: { rule: "grapplerFeat", ...GRAPPLER, edition: 2024, carriesItsSize: true },
  // dnd5e's flag of this name is only about carrying, and other traits set it too.
  powerfulBuild: {
    rule: "powerfulBuild",
    names: ["powerful-build"],
    packIds: ["phbsptPowerfulBu"],
    edition: 2024,
    escape: "advantage",
  },
  freedomOfMovement: {
    rule: "freedomOfMovement",
    names: ["freedom-of-movement", "unrestricted-movement", "oil-of-slipperiness"],
    // The monsters' trait, and each edition's spell and its effect.
    packIds: ["fUMY4b9snsiKl30e", "da0a1t2FqaTjRZGT", "OnWa3f4IQ3pneB5T", "phbsplFreedomofM", "bcTPZ6dJ4kHwaBRD"],
    byEffect: true,
    escape: "noRoll",
  },
  hardToEscape: { rule: "hardToEscape", escape: "disadvantage" },
  grappled: { rule: "grappledRolls", edition: 2024, againstOthers: "disadvantage" },
} satisfies Record<string, HoldFeature>;

export type FeatureName = keyof typeof FEATURES;
export const HOLD_FEATURES: Record<FeatureName, HoldFeature> = FEATURES;
export const FEATURE_NAMES = Object.keys(FEATURES) as FeatureName[];

type Rules = Pick<HouseRules, (typeof FEATURES)[FeatureName]["rule"] | "edition">;

/** One of a creature's features, or an effect that is on it. */
export interface Trait {
  isEffect: boolean;
  /** Its name and identifier, and those of the item that an effect came from. */
  names: string[];
  /** The ids of the documents that it was copied from. */
  ids: string[];
  edition?: Edition;
}

/** "Grappler (Feat)" is a Grappler. */
const identifierOf = (name: string) => name.replace(/\(.*/s, "").trim().toLowerCase().replace(/\W+/g, "-");

function grants(trait: Trait, { names = [], packIds = [], byEffect }: HoldFeature): boolean {
  if (trait.isEffect && !byEffect) return false;
  return trait.ids.some((id) => packIds.includes(id)) || trait.names.some((name) => names.includes(identifierOf(name)));
}

/** The features that count for a creature. `fromHolds` are those that come with the holds on it. */
export function featuresFrom(traits: Trait[], fromHolds: FeatureName[], rules: Rules): FeatureName[] {
  return FEATURE_NAMES.filter((name) => {
    const feature = HOLD_FEATURES[name];
    const isOfEdition = (edition = rules.edition) => (feature.edition ?? edition) === edition;
    if (!rules[FEATURES[name].rule]) return false;
    if (fromHolds.includes(name)) return isOfEdition();
    return traits.some((trait) => isOfEdition(trait.edition) && grants(trait, feature));
  });
}

export function featureModifiers(features: readonly FeatureName[], on: "againstHeld" | "againstOthers" | "escape") {
  return features.flatMap((name): RollModifier[] => {
    const mode = HOLD_FEATURES[name][on];
    return mode && mode !== "noRoll" ? [{ mode, reason: phrase(`Conditions.Feature.${name}`) }] : [];
  });
}

export const escapesWithNoRoll = (features: readonly FeatureName[]) =>
  features.some((name) => HOLD_FEATURES[name].escape === "noRoll");

export const carriesFreely = (features: readonly FeatureName[], size: number, heldSize: number) =>
  heldSize <= size && features.some((name) => HOLD_FEATURES[name].carriesItsSize);
