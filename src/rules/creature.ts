import type { Armor } from "./armor";

/** Sizes as steps, so that "one size larger" is a subtraction. */
export const SIZE = { tiny: 0, small: 1, medium: 2, large: 3, huge: 4, gargantuan: 5 } as const;

/** What the rules know about a creature at one moment. */
export interface Creature {
  /** The actor's uuid. */
  uuid: string;
  name: string;
  isCharacter: boolean;
  size: number;
  /** The longest unarmed or natural reach that its items give, in feet, or 0. See `armsReach`. */
  reach: number;
  hitPoints: number;
  hitDice: { max: number; spent: number };
  exhaustion: number;
  statuses: readonly string[];
  /** Condition immunities, as status ids. */
  immunities: readonly string[];
  /** The heaviest body armor equipped. */
  armor: Armor | null;
}

/** A spell's effect often carries one of these alone, without the Incapacitated that it implies. */
const HELPLESS = ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious", "sleeping", "dead"];

/** Unable to hold on or to resist. */
export const isHelpless = ({ hitPoints, statuses }: Pick<Creature, "hitPoints" | "statuses">) =>
  hitPoints <= 0 || HELPLESS.some((status) => statuses.includes(status));
