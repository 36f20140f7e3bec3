import * as v from "valibot";
import { formatFeet, fromFeet, toFeet } from "../../adapter/dnd5e";
import { conditionLabel } from "../../adapter/statuses";
import { ask } from "../../core/dialogs";
import { between, choiceOf, listUpTo, wholeBetween } from "../../core/schemas";
import { say } from "../../core/wording";
import { HOLD_CONDITIONS, type HoldTerms } from "../../rules/holds";

/** A hold's terms, as the GM reads and types them. */

const ESCAPE_DCS = { least: 1, most: 50 };
const MOST_REACH = 1000;

export const escapeDcSchema = wholeBetween(ESCAPE_DCS.least, ESCAPE_DCS.most);

export const termsFields = {
  escapeDc: v.optional(escapeDcSchema),
  reach: v.optional(between(1, MOST_REACH)),
  conditions: v.optional(listUpTo(choiceOf(HOLD_CONDITIONS), HOLD_CONDITIONS.length)),
  hardToEscape: v.optional(v.boolean()),
};

export function termsLine({ escapeDc, reach, hardToEscape }: HoldTerms): string {
  const parts = [
    escapeDc ? say("Hold.Terms.Dc", { dc: escapeDc }) : say("Hold.Terms.Contest"),
    hardToEscape && say("Hold.Terms.Hard"),
    reach && say("Hold.Terms.Reach", { reach: formatFeet(reach) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

const termsForm = v.object({
  escapeDc: v.nullable(escapeDcSchema),
  reach: v.nullable(between(1, MOST_REACH)),
  hardToEscape: v.boolean(),
  restrained: v.boolean(),
  blinded: v.boolean(),
  poisoned: v.boolean(),
});

/** Null when the dialog is closed. The reach is typed in the world's units. */
export async function askForTerms(question: { title: string; line: string; button: string }, terms: HoldTerms = {}) {
  const units = dnd5e.utils.defaultUnits("length");
  const ticks = [
    ...HOLD_CONDITIONS.map((name) => ({
      name,
      label: conditionLabel(name),
      checked: terms.conditions?.includes(name),
    })),
    { name: "hardToEscape", label: say("Hold.Terms.HardLabel"), checked: terms.hardToEscape },
  ];
  const answer = await ask({
    title: question.title,
    lines: [question.line],
    form: [
      "hold-terms",
      { ...ESCAPE_DCS, escapeDc: terms.escapeDc, reach: terms.reach && fromFeet(terms.reach), units, ticks },
    ],
    schema: termsForm,
    buttons: [{ action: "apply", label: question.button }],
  });
  if (!answer) return null;
  const { escapeDc, reach, hardToEscape, ...ticked } = answer.values;
  return {
    escapeDc: escapeDc ?? undefined,
    reach: (reach && toFeet(reach, units)) ?? undefined,
    conditions: HOLD_CONDITIONS.filter((name) => ticked[name]),
    hardToEscape,
  };
}
