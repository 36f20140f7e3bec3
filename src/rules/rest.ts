import { hitDiceInArmor, isBurdensome } from "./armor";
import type { Creature } from "./creature";
import { asFraction } from "./fraction";
import { phrase, type Phrase } from "./phrase";
import type { HouseRules } from "./switches";

export const CAMPSITES = ["normal", "poor", "fortified"] as const;
export type Campsite = (typeof CAMPSITES)[number];

/** The status that a level from the lack of each need sets. It stops a rest from removing exhaustion. */
export const LACKS = { water: "dehydration", food: "malnutrition" } as const;

export const REST_SWITCHES = ["armorSleep", "poorCamp", "sleeplessRest", "safeDaysOnly"] as const;
type RestRules = Pick<HouseRules, (typeof REST_SWITCHES)[number] | "edition" | "figures">;

/** How a long rest is spent. */
export interface Night {
  campsite: Campsite;
  inArmor: boolean;
  /** It ends a day with no strain and full food and water. */
  safeDay: boolean;
  /** The creature has had a full day's food and water. */
  fed: boolean;
  /** What its latest day fell short of, and whether goodberries have made it sick. */
  lacked: readonly ("food" | "water")[];
  isSick: boolean;
  /** The needs whose status a day that the GM has yet to settle will lift. */
  lifted?: readonly ("food" | "water")[];
  /** It is the first long rest after a sleepless day. */
  afterSleepless: boolean;
}

export interface RestVerdict {
  /** The rest whose benefit is given. */
  type: "long" | "short";
  hitDice: number;
  /** Armor, not the edition, decided the hit dice. */
  armored: boolean;
  removesExhaustion: boolean;
  /** What is withheld, and why. */
  reasons: Phrase[];
}

export const isPoorCamp = (
  { campsite, safeDay }: Pick<Night, "campsite" | "safeDay">,
  rules: Pick<HouseRules, "poorCamp">,
) => rules.poorCamp && campsite === "poor" && !safeDay;

export function normalHitDice(
  { max, spent }: Creature["hitDice"],
  { edition, figures }: Pick<HouseRules, "edition" | "figures">,
) {
  const givesAll = figures.longRestHitDice === "edition" ? edition === 2024 : figures.longRestHitDice === "all";
  return givesAll ? spent : Math.min(spent, Math.max(1, Math.floor(max / 2)));
}

/** Why exhaustion stays, armor aside. A safe day lifts all of these but the poison, which only real food ends. */
function hardships(creature: Creature, night: Night, rules: RestRules): Phrase[] {
  const poison = night.isSick ? [phrase("Rest.Withheld.Berries")] : [];
  if (night.safeDay) return poison;
  const isMarked = (need: keyof typeof LACKS) =>
    creature.statuses.includes(LACKS[need]) && !night.lifted?.includes(need);
  const lacks = (["water", "food"] as const).filter(
    (need) => !night.fed && (night.lacked.includes(need) || isMarked(need)),
  );
  return [
    ...lacks.map((need) => phrase(`Rest.Withheld.${LACKS[need]}`)),
    ...poison,
    ...(night.afterSleepless && rules.sleeplessRest ? [phrase("Rest.Withheld.Sleepless")] : []),
    ...(rules.safeDaysOnly ? [phrase("Rest.Withheld.NotSafeDay")] : []),
  ];
}

export function judgeLongRest(creature: Creature, night: Night, rules: RestRules): RestVerdict {
  if (isPoorCamp(night, rules)) {
    const reasons = [phrase("Rest.Withheld.PoorCamp")];
    return { type: "short", hitDice: 0, armored: false, removesExhaustion: false, reasons };
  }
  const armor = rules.armorSleep && night.inArmor && isBurdensome(creature.armor) ? creature.armor : null;
  const normal = normalHitDice(creature.hitDice, rules);
  const hitDice = armor ? Math.min(normal, hitDiceInArmor(creature.hitDice.spent, rules.figures)) : normal;
  const blocks = hardships(creature, night, rules);
  const reasons: Phrase[] = [];
  if (armor) {
    const share = asFraction(rules.figures.armorHitDiceShare);
    const data = { armor: armor.name, count: hitDice, normal, share, spent: creature.hitDice.spent };
    reasons.push(phrase(hitDice < normal ? "Rest.Withheld.ArmorDice" : "Rest.SleptInArmor", data));
    blocks.unshift(phrase("Rest.Withheld.ArmorExhaustion"));
  }
  if (creature.exhaustion > 0) reasons.push(...blocks);
  return { type: "long", hitDice, armored: armor !== null, removesExhaustion: blocks.length === 0, reasons };
}
