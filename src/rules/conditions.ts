import type { Creature } from "./creature";
import { featureModifiers, type FeatureName } from "./hold-features";
import { phrase } from "./phrase";
import type { RollBias, RollModifier } from "./roll";
import type { HouseRules, Switch } from "./switches";

export type Roller = Pick<Creature, "statuses" | "exhaustion" | "immunities">;
type Attacker = Roller & { features?: readonly FeatureName[] };

export interface Target {
  statuses: readonly string[];
  /** The reach that the attacker would need, in feet; null when it is not known. */
  distance: number | null;
  /** Whether the attacker holds it, and whether it holds the attacker. */
  isHeld?: boolean;
  isHolder?: boolean;
}

interface ConditionRule {
  rule: Switch;
  /** On the creature's own attacks. */
  attacks?: RollBias;
  /** On attacks against it, from nearby and from further away. */
  against?: { near: RollBias; far: RollBias };
}

const EXPOSED = { near: "advantage", far: "advantage" } as const;

export const CONDITION_RULES: Record<string, ConditionRule> = {
  restrained: { rule: "restrainedRolls", attacks: "disadvantage", against: EXPOSED },
  squeezing: { rule: "squeezing", attacks: "disadvantage", against: EXPOSED },
  prone: { rule: "proneRolls", attacks: "disadvantage", against: { near: "advantage", far: "disadvantage" } },
  unconscious: { rule: "unconsciousRolls", against: EXPOSED },
  poisoned: { rule: "poisonedRolls", attacks: "disadvantage" },
};

const conditionsOf = (statuses: readonly string[], rules: HouseRules) =>
  Object.entries(CONDITION_RULES).filter(([status, { rule }]) => rules[rule] && statuses.includes(status));

const ownCondition = (status: string) => phrase("Conditions.Own", { condition: phrase(`Conditions.Name.${status}`) });

/** For attacks and death saves. The 2024 rules subtract from the roll instead, and dnd5e does that. */
export function exhaustionModifiers({ exhaustion, immunities }: Roller, rules: HouseRules): RollModifier[] {
  const applies = rules.exhaustionRolls && rules.edition === 2014 && !immunities.includes("exhaustion");
  if (!applies || exhaustion < rules.figures.exhaustionRollLevel) return [];
  return [{ mode: "disadvantage", reason: phrase("Conditions.Exhaustion", { level: exhaustion }) }];
}

function targetModifiers({ statuses, distance }: Target, melee: boolean, rules: HouseRules): RollModifier[] {
  const range = (distance === null ? melee : distance <= rules.figures.nearFeet) ? "near" : "far";
  return conditionsOf(statuses, rules).flatMap(([status, { against }]) => {
    if (!against) return [];
    const key = against.near === against.far ? "Conditions.Target.any" : `Conditions.Target.${range}`;
    return { mode: against[range], reason: phrase(key, { condition: phrase(`Conditions.Name.${status}`) }) };
  });
}

const holdModifiers = ({ features = [] }: Attacker, { isHeld, isHolder }: Target) => [
  ...(isHeld ? featureModifiers(features, "againstHeld") : []),
  ...(isHolder ? [] : featureModifiers(features, "againstOthers")),
];

/** One roll serves every target, so a target's advantage or disadvantage counts only if they all give it. */
export function attackModifiers(
  attacker: Attacker,
  targets: Target[],
  melee: boolean,
  rules: HouseRules,
): RollModifier[] {
  const own = conditionsOf(attacker.statuses, rules).flatMap(([status, { attacks }]) =>
    attacks ? { mode: attacks, reason: ownCondition(status) } : [],
  );
  const each = targets.map((target) => [...targetModifiers(target, melee, rules), ...holdModifiers(attacker, target)]);
  const shared = each.flat().filter(({ mode }) => each.every((found) => found.some((other) => other.mode === mode)));
  return [...own, ...exhaustionModifiers(attacker, rules), ...shared];
}

export const dexteritySaveModifiers = ({ statuses }: Roller, rules: HouseRules): RollModifier[] =>
  rules.squeezing && statuses.includes("squeezing")
    ? [{ mode: "disadvantage", reason: ownCondition("squeezing") }]
    : [];
