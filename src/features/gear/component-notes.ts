import * as v from "valibot";
import { resolve } from "../../adapter/documents";
import { isRefunded } from "../../adapter/gear/activities";
import { inform } from "../../core/refusal";
import { defineFlag } from "../../core/stored";
import { allOf } from "../../core/together";
import { addToUsageCards } from "../../core/usage-card";
import { say } from "../../core/wording";
import { choicesFlag, vouchedFlag } from "../../state/components";

const notesSchema = v.object({
  spent: v.array(v.object({ name: v.string(), gp: v.string() })),
  missing: v.array(v.string()),
  lacksFocus: v.boolean(),
  /** A price was for each target, corpse or Hit Die. */
  scales: v.boolean(),
  /** The spell's uuid, where an earlier choice of item was used. */
  chosenFor: v.optional(v.string()),
});

/** On dnd5e's card for a cast. */
export const notesFlag = defineFlag("components", notesSchema);

function spellAt(uuid: string | undefined): Item | null {
  const found = uuid && resolve(uuid);
  return found instanceof Item ? found : null;
}

function notesView(notes: v.InferOutput<typeof notesSchema>, message: ChatMessage) {
  const { spent, scales, missing, lacksFocus, chosenFor } = notes;
  const refund = isRefunded(message) && say("Components.Refunded");
  const lines = [
    scales && { text: say("Components.Scales") },
    ...missing.map((material) => ({ text: say("Components.CastWithout", { material }), style: "grit-bad" })),
    lacksFocus && { text: say("Components.NoFocus"), style: "grit-bad" },
    chosenFor && { text: say("Components.Chosen"), style: "grit-hint" },
  ];
  return {
    spent: spent.map((each) => ({ text: say("Components.Spent", each), refund })),
    lines: lines.filter(Boolean),
    mayForget: spellAt(chosenFor)?.isOwner,
  };
}

export function registerComponentNotes() {
  addToUsageCards(notesFlag, {
    template: "gear/components",
    page: "gear",
    view: notesView,
    async press({ chosenFor }) {
      const spell = spellAt(chosenFor);
      await allOf(
        spell && choicesFlag.write(spell, []),
        spell?.actor && vouchedFlag.read(spell.actor) && vouchedFlag.write(spell.actor, []),
      );
      inform(say("Components.Forgotten"));
    },
  });
}
