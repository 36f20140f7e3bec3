import * as v from "valibot";
import { receiptsSchema } from "../../core/receipts";
import { rollSchema, wholeBetween } from "../../core/schemas";
import { SHOVE_CHOICES, sizeMode, winnerOf } from "../../rules/contests";
import { MANEUVER_NAMES, SIDES, SKILLS, type SideName } from "../../rules/maneuvers";

const sideSchema = v.object({
  token: v.string(),
  /** The token's name and whether it was hidden, for when it is gone. */
  name: v.string(),
  hidden: v.boolean(),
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
  yields: v.optional(v.picklist(["helpless", "willing"])),
  /** The GM set the rules' objections aside. */
  waived: v.boolean(),
  /** The winner that the GM named. */
  ruling: v.optional(v.picklist(SIDES)),
  phase: v.picklist(["rolling", "choosing", "done", "cancelled", "undone"]),
  choices: v.optional(v.array(v.picklist(SHOVE_CHOICES))),
  choice: v.optional(v.picklist(SHOVE_CHOICES)),
  /** Why a win came to nothing: things had changed by the time the dice were in. */
  voided: v.optional(v.string()),
  receipts: receiptsSchema,
});

export type Contest = v.InferOutput<typeof contestSchema>;
export type Side = Contest["attacker"];

/** The most that the GM can add to a roll, or take from it. */
export const BONUS_LIMIT = 100;
export const bonusSchema = wholeBetween(-BONUS_LIMIT, BONUS_LIMIT);

export const totalOf = ({ roll, bonus }: Side) => (roll ? roll.total + bonus : null);

export const winnerIn = ({ attacker, defender, yields, escapeDc, ruling }: Contest) =>
  ruling ?? winnerOf({ attacker: totalOf(attacker), defender: totalOf(defender), defenderYields: !!yields, escapeDc });

export const owesRoll = (contest: Contest, side: SideName) =>
  contest.phase === "rolling" && !contest[side].roll && (side === "attacker" || contest.escapeDc === undefined);

export const modeFor = ({ maneuver, attacker, defender }: Contest, side: SideName) =>
  side === "attacker" ? sizeMode(maneuver, attacker.size, defender.size) : "normal";

export const isWithdrawn = ({ phase }: Contest) => phase === "cancelled" || phase === "undone";

/** Whoever started it may think better of it, but not once they have seen their roll. */
export const mayAttackerCancel = ({ phase, attacker }: Contest) => phase === "rolling" && !attacker.roll;

export const isOpen = ({ phase }: Contest) => phase === "rolling" || phase === "choosing";
