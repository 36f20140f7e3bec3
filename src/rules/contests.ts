import { isHelpless, type Creature } from "./creature";
import type { Figures } from "./figures";
import { MANEUVERS, type Maneuver, type SideName, type Skill } from "./maneuvers";
import { phrase, type Phrase, type PhraseData } from "./phrase";
import { rollModeOf, type RollMode } from "./roll";
import type { HouseRules, Switch } from "./switches";

export interface Situation {
  attacker: Creature;
  defender: Creature;
  /** The reach, in feet, that the attacker needs. */
  distance: number;
  /** A wall or a closed door is between the two. */
  isWalledApart: boolean;
  /** The hold that the maneuver is about: see `holdEndsIn`. */
  hold: { restrained: boolean } | null;
  canBePushed: boolean;
}

/** The wording of the first reason that applies. */
function firstRefusal(
  reasons: Record<string, unknown>,
  { attacker, defender }: Situation,
  data: PhraseData = {},
): Phrase | null {
  const [name] = Object.entries(reasons).find(([, applies]) => applies) ?? [];
  return name ? phrase(`Contest.Refused.${name}`, { ...data, attacker: attacker.name, defender: defender.name }) : null;
}

function impossibilities(maneuver: Maneuver, hold: Situation["hold"]) {
  const { outcome, holder } = MANEUVERS[maneuver];
  return {
    AlreadyHolding: outcome === "beginHold" && hold,
    NotHeld: holder === "defender" && !hold,
    NotHolding: holder === "attacker" && !hold,
    AlreadyRestrained: outcome === "restrainBoth" && hold?.restrained,
  };
}

/** Why the maneuver would mean nothing here. Not even the GM can override these. */
export const impossibility = (maneuver: Maneuver, situation: Situation) =>
  firstRefusal(impossibilities(maneuver, situation.hold), situation);

/** Whether a creature gets a button for a maneuver. `hold` is the one that the button is about, if any. */
export function isOffered(
  maneuver: Maneuver,
  { isCharacter, hold }: { isCharacter: boolean; hold: Situation["hold"] },
  isOn: (rule: Switch) => boolean,
): boolean {
  const { rule, npcRule } = MANEUVERS[maneuver];
  if (Object.values(impossibilities(maneuver, hold)).some(Boolean)) return false;
  return (!rule || isOn(rule)) && (!npcRule || isCharacter || isOn(npcRule));
}

export const SHOVE_CHOICES = ["prone", "push"] as const;
export type ShoveChoice = (typeof SHOVE_CHOICES)[number];

export const shoveChoices = ({ defender, canBePushed }: Situation): ShoveChoice[] =>
  SHOVE_CHOICES.filter((choice) => (choice === "push" ? canBePushed : !defender.immunities.includes("prone")));

/** How far a creature can lay hands on another, in feet. */
export const armsReach = ({ reach }: Pick<Creature, "reach">, figures: Figures) => Math.max(figures.reachFeet, reach);

/** Why the rules refuse the maneuver. The GM can override these. */
export function objection(maneuver: Maneuver, situation: Situation, rules: HouseRules): Phrase | null {
  const { attacker, defender, distance } = situation;
  const { outcome, npcRule, handsOn, condition } = MANEUVERS[maneuver];
  const objections = {
    Helpless: isHelpless(attacker),
    NpcRestrain: npcRule && !attacker.isCharacter && !rules[npcRule],
    TooLarge: handsOn && defender.size > attacker.size + rules.figures.contestSizeGap,
    OutOfReach: handsOn && distance > armsReach(attacker, rules.figures),
    WalledOff: handsOn && situation.isWalledApart,
    Immune: condition && defender.immunities.includes(condition),
    Immovable: outcome === "pushOrProne" && shoveChoices(situation).length === 0,
  };
  return firstRefusal(objections, situation, { count: rules.figures.contestSizeGap + 1 });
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

/** Holding halves speed, once, unless everything held is enough sizes smaller. */
export const isSlowedByHolding = (size: number, heldSizes: number[], figures: Figures) =>
  heldSizes.some((held) => held > size - figures.lightHoldSizeGap);
