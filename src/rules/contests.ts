import { isHelpless, type Creature } from "./creature";
import { FIGURES } from "./figures";
import { phrase, type Phrase } from "./phrase";
import { rollModeOf, type RollMode } from "./roll";
import type { HouseRules, Switch } from "./switches";

export const MANEUVER_NAMES = ["grapple", "shove", "overrun", "tumble", "restrain", "escape"] as const;
export type Maneuver = (typeof MANEUVER_NAMES)[number];

export const SKILLS = ["ath", "acr"] as const;
export type Skill = (typeof SKILLS)[number];

export const SIDES = ["attacker", "defender"] as const;
export type SideName = (typeof SIDES)[number];

interface ManeuverRule extends Record<SideName, readonly Skill[]> {
  cost: "attack" | "action" | "actionOrBonus";
  /** Escape has no switch: a hold that exists can always be fought. */
  rule?: Switch;
  /** The target must be within reach, and at most one size larger. */
  handsOn?: true;
  /** Immunity to this condition refuses the attempt. */
  condition?: string;
  /** Which size has advantage; the other has disadvantage. */
  favours?: "larger" | "smaller";
}

export const MANEUVERS: Record<Maneuver, ManeuverRule> = {
  grapple: {
    cost: "attack",
    attacker: ["ath"],
    defender: SKILLS,
    rule: "grapple",
    handsOn: true,
    condition: "grappled",
  },
  shove: { cost: "attack", attacker: ["ath"], defender: SKILLS, rule: "shove", handsOn: true },
  overrun: { cost: "actionOrBonus", attacker: ["ath"], defender: ["ath"], rule: "overrun", favours: "larger" },
  tumble: { cost: "actionOrBonus", attacker: ["acr"], defender: ["acr"], rule: "tumble", favours: "smaller" },
  restrain: { cost: "action", attacker: ["ath"], defender: SKILLS, rule: "restrain", condition: "restrained" },
  escape: { cost: "attack", attacker: SKILLS, defender: ["ath"] },
};

export interface Situation {
  attacker: Creature;
  defender: Creature;
  /** The reach, in feet, that the attacker needs. */
  distance: number;
  /** The hold that the maneuver is about: the defender's for an escape, otherwise the attacker's. */
  hold: { restrained: boolean } | null;
  canBePushed: boolean;
}

/** Why the maneuver would mean nothing here. Not even the GM can override these. */
export function impossibility(maneuver: Maneuver, { attacker, defender, hold }: Situation): Phrase | null {
  const names = { attacker: attacker.name, defender: defender.name };
  if (maneuver === "grapple" && hold) return phrase("Contest.Refused.AlreadyHolding", names);
  if (maneuver === "escape" && !hold) return phrase("Contest.Refused.NotHeld", names);
  if (maneuver === "restrain" && !hold) return phrase("Contest.Refused.NotHolding", names);
  if (maneuver === "restrain" && hold?.restrained) return phrase("Contest.Refused.AlreadyRestrained", names);
  return null;
}

export const SHOVE_CHOICES = ["prone", "push"] as const;
export type ShoveChoice = (typeof SHOVE_CHOICES)[number];

export const shoveChoices = ({ defender, canBePushed }: Situation): ShoveChoice[] =>
  SHOVE_CHOICES.filter((choice) => (choice === "push" ? canBePushed : !defender.immunities.includes("prone")));

/** Why the rules refuse the maneuver. The GM can override these. */
export function objection(maneuver: Maneuver, situation: Situation, rules: HouseRules): Phrase | null {
  const { attacker, defender, distance } = situation;
  const { handsOn, condition } = MANEUVERS[maneuver];
  const objections = {
    Helpless: isHelpless(attacker),
    NpcRestrain: maneuver === "restrain" && !attacker.isCharacter && !rules.restrainForNpcs,
    TooLarge: handsOn && defender.size > attacker.size + FIGURES.contestSizeGap,
    OutOfReach: handsOn && distance > attacker.reach,
    Immune: condition && defender.immunities.includes(condition),
    Immovable: maneuver === "shove" && shoveChoices(situation).length === 0,
  };
  const [name] = Object.entries(objections).find(([, applies]) => applies) ?? [];
  return name ? phrase(`Contest.Refused.${name}`, { attacker: attacker.name, defender: defender.name }) : null;
}

export function sizeMode(maneuver: Maneuver, attackerSize: number, defenderSize: number): RollMode {
  const { favours } = MANEUVERS[maneuver];
  const edge = favours ? (attackerSize - defenderSize) * (favours === "larger" ? 1 : -1) : 0;
  return rollModeOf(edge > 0, edge < 0);
}

/** What advantage adds to the average d20. */
const MODE_WORTH: Record<RollMode, number> = { advantage: 3.325, normal: 0, disadvantage: -3.325 };

/** The skill with the best average; the first of equals. */
export function betterSkill(skills: readonly Skill[], outlook: (skill: Skill) => { modifier: number; mode: RollMode }) {
  const worth = (skill: Skill) => outlook(skill).modifier + MODE_WORTH[outlook(skill).mode];
  return skills.reduce((best, skill) => (worth(skill) > worth(best) ? skill : best));
}

export interface Standing {
  /** Each side's roll with the GM's bonus; null until it has rolled. */
  attacker: number | null;
  defender: number | null;
  defenderYields: boolean;
  escapeDc?: number;
}

/** Null while a roll is still owed. A tie changes nothing, but meeting a fixed DC escapes. */
export function winnerOf({ attacker, defender, defenderYields, escapeDc }: Standing): SideName | null {
  if (defenderYields) return "attacker";
  const toBeat = escapeDc === undefined ? defender : escapeDc - 1;
  if (attacker === null || toBeat === null) return null;
  return attacker > toBeat ? "attacker" : "defender";
}

/** Holding halves speed, once, unless everything held is two or more sizes smaller. */
export const isSlowedByHolding = (size: number, heldSizes: number[]) =>
  heldSizes.some((held) => held > size - FIGURES.lightHoldSizeGap);
