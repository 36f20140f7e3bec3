import * as v from "valibot";
import { differencesSchema } from "../../core/figures";
import { namedSchema } from "../../core/named-creatures";
import { receiptsSchema } from "../../core/receipts";
import { rollSchema, wholeBetween } from "../../core/schemas";
import { SHOVE_CHOICES, winnerOf } from "../../rules/contests";
import { figuresFrom } from "../../rules/figures";
import { FEATURE_NAMES } from "../../rules/hold-features";
import { MANEUVER_NAMES, SIDES, SKILLS, type SideName } from "../../rules/maneuvers";

const sideSchema = v.object({
  ...namedSchema.entries,
  size: v.number(),
  skill: v.optional(v.picklist(SKILLS)),
  roll: v.optional(rollSchema),
  bonus: v.number(),
});

export const contestSchema = v.object({
  maneuver: v.picklist(MANEUVER_NAMES),
  attacker: sideSchema,
  defender: sideSchema,
  distance: v.nullable(v.number()),
  /** The hold that is fought over, or that a won grapple began. */
  holdId: v.optional(v.string()),
  escapeDc: v.optional(v.number()),
  /** The attacker's features that bear on it, as things stood when it began. */
  features: v.optional(v.array(v.picklist(FEATURE_NAMES))),
  /** How the figures that it began with differ from the defaults. */
  figures: v.optional(differencesSchema),
  yields: v.optional(v.picklist(["helpless", "willing", "slips"])),
  /** The GM set the rules' objections aside. */
  waived: v.boolean(),
  /** The winner that the GM named. */
  ruling: v.optional(v.picklist(SIDES)),
  phase: v.picklist(["rolling", "choosing", "done", "cancelled", "undone"]),
  choices: v.optional(v.array(v.picklist(SHOVE_CHOICES))),
  choice: v.optional(v.picklist(SHOVE_CHOICES)),
  /** The turn that it was started in; blank out of combat. */
  turn: v.optional(v.string()),
  /** What the rules had against a win when the result first came in. */
  atRoll: v.optional(v.object({ objection: v.optional(v.string()) })),
  /** The GM has changed the winner. */
  isCorrected: v.optional(v.boolean()),
  /** Why a win came to nothing, with gaps for the names. */
  voided: v.optional(v.string()),
  receipts: receiptsSchema,
  /** The cards further down the log whose results came before this one's. */
  after: v.optional(v.array(v.string())),
  /** Its Prone can be told from anyone else's. */
  isProneMarked: v.optional(v.boolean()),
  /** A push that could not be taken back. */
  pushLeft: v.optional(receiptsSchema),
});

export type Contest = v.InferOutput<typeof contestSchema>;
export type Side = Contest["attacker"];

export const figuresOfContest = (contest: Contest) => figuresFrom(contest.figures);

/** The most that the GM can add to a roll, or take from it. */
export const BONUS_LIMIT = 100;
export const bonusSchema = wholeBetween(-BONUS_LIMIT, BONUS_LIMIT);

export const totalOf = ({ roll, bonus }: Side) => (roll ? roll.total + bonus : null);

/** A bonus for a holder who does not roll raises its DC. */
export const dcOf = ({ escapeDc, defender }: Contest) =>
  escapeDc === undefined ? undefined : escapeDc + defender.bonus;

/** Null while a roll is owed, whomever the GM has named. */
export function winnerByDice(contest: Contest) {
  const [attacker, defender] = [totalOf(contest.attacker), totalOf(contest.defender)];
  return winnerOf({ attacker, defender, defenderYields: !!contest.yields, escapeDc: dcOf(contest) });
}

export const winnerIn = (contest: Contest) => contest.ruling ?? winnerByDice(contest);

export const owesRoll = (contest: Contest, side: SideName) =>
  contest.phase === "rolling" && !contest[side].roll && (side === "attacker" || contest.escapeDc === undefined);

export const isWithdrawn = ({ phase }: Contest) => phase === "cancelled" || phase === "undone";

/** Whoever started it may think better of it, but not once they have seen their roll. */
export const mayAttackerCancel = ({ phase, attacker }: Contest) => phase === "rolling" && !attacker.roll;

export const isOpen = ({ phase }: Contest) => phase === "rolling" || phase === "choosing";
