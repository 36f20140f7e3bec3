import * as v from "valibot";
import { maySeeRoll } from "../../core/audience";
import { rollSchema } from "../../core/schemas";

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

export const visibleLines = (lines: Line[]) =>
  lines.filter(({ roll, secret }) => game.user.isGM || (!secret && (!roll || maySeeRoll(roll))));
