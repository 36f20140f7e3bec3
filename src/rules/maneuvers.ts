import type { Switch } from "./switches";

export const SKILLS = ["ath", "acr"] as const;
export type Skill = (typeof SKILLS)[number];

export const SIDES = ["attacker", "defender"] as const;
export type SideName = (typeof SIDES)[number];

/** What a win does. Some outcomes act on a hold that is already there, and `holder` is the side that has it. */
type Stakes =
  | { outcome: "beginHold" | "pushOrProne" | "openPassage"; holder?: never }
  | { outcome: "restrainBoth" | "endHold"; holder: SideName };
export type Outcome = Stakes["outcome"];

interface Terms extends Record<SideName, readonly Skill[]> {
  cost: "attack" | "action" | "actionOrBonus";
  /** Escape has no switch: a hold that exists can always be fought. */
  rule?: Switch;
  /** It is for player characters, unless this switch is on. */
  npcRule?: Switch;
  /** The target must be within reach, and at most one size larger. */
  handsOn?: true;
  /** Immunity to this condition refuses the attempt. */
  condition?: string;
  /** Which size has advantage; the other has disadvantage. */
  favours?: "larger" | "smaller";
  /** Font Awesome's name. */
  icon: string;
  /** The key that starts it, with Shift, until the user binds another. */
  shiftKey?: string;
}

const ROWS = {
  grapple: {
    outcome: "beginHold",
    cost: "attack",
    attacker: ["ath"],
    defender: SKILLS,
    rule: "grapple",
    handsOn: true,
    condition: "grappled",
    icon: "fa-hand-fist",
    shiftKey: "KeyG",
  },
  shove: {
    outcome: "pushOrProne",
    cost: "attack",
    attacker: ["ath"],
    defender: SKILLS,
    rule: "shove",
    handsOn: true,
    icon: "fa-hand",
  },
  overrun: {
    outcome: "openPassage",
    cost: "actionOrBonus",
    attacker: ["ath"],
    defender: ["ath"],
    rule: "overrun",
    favours: "larger",
    icon: "fa-person-running",
  },
  tumble: {
    outcome: "openPassage",
    cost: "actionOrBonus",
    attacker: ["acr"],
    defender: ["acr"],
    rule: "tumble",
    favours: "smaller",
    icon: "fa-person-falling",
  },
  restrain: {
    outcome: "restrainBoth",
    holder: "attacker",
    cost: "action",
    attacker: ["ath"],
    defender: SKILLS,
    rule: "restrain",
    npcRule: "restrainForNpcs",
    condition: "restrained",
    icon: "fa-lock",
  },
  escape: {
    outcome: "endHold",
    holder: "defender",
    cost: "attack",
    attacker: SKILLS,
    defender: ["ath"],
    icon: "fa-link-slash",
  },
} satisfies Record<string, Stakes & Terms>;

export type Maneuver = keyof typeof ROWS;

/** A maneuver is its row here, and its wording under `Contest` in the language file. */
export const MANEUVERS: Record<Maneuver, Stakes & Terms> = ROWS;
export const MANEUVER_NAMES = Object.keys(ROWS) as Maneuver[];

/** The two ends of the hold that a maneuver is fought over, or would begin. */
export const holdEndsIn = <T>(maneuver: Maneuver, { attacker, defender }: Record<SideName, T>) =>
  MANEUVERS[maneuver].holder === "defender"
    ? { holder: defender, held: attacker }
    : { holder: attacker, held: defender };

/** Who attacks whom, for a maneuver within a hold. */
export const sidesIn = <T>(maneuver: Maneuver, { holder, held }: { holder: T; held: T }): Record<SideName, T> =>
  MANEUVERS[maneuver].holder === "defender"
    ? { attacker: held, defender: holder }
    : { attacker: holder, defender: held };
