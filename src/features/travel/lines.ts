import * as v from "valibot";
import { rollSchema } from "../../adapter/rolls";
import { maySeeRoll } from "../../rules/roll";

/** One thing that happened, as a card tells it. */
export const lineSchema = v.object({
  text: v.string(),
  /** Whoever may not see the roll does not see the line. */
  roll: v.optional(rollSchema),
  /** For the GM alone. */
  secret: v.optional(v.boolean()),
  tone: v.optional(v.picklist(["good", "bad"])),
});

export type Line = v.InferOutput<typeof lineSchema>;

export const viewer = () => ({ id: game.user.id, isGM: game.user.isGM });

export const visibleLines = (lines: Line[]) =>
  lines.filter(({ roll, secret }) => game.user.isGM || (!secret && (!roll || maySeeRoll(roll, viewer()))));
