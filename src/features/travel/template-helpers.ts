import { formatAmount, toShown, unitName } from "../../core/units";
import { listOf, say } from "../../core/wording";
import type { Phrase, PhraseData } from "../../rules/phrase";

/** Never rounds a chance to "impossible" or "certain". */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}

export function registerTemplateHelpers() {
  Handlebars.registerHelper({
    /** Like `localize`, but it takes a rule's phrases, and picks the plural that fits a `count`. */
    gritSay: (what: Phrase | Handlebars.SafeString, { hash }: { hash: PhraseData }) =>
      say(
        (what as Phrase).key ? (what as Phrase) : (what as Handlebars.SafeString).toString().replace("GRIT.", ""),
        hash,
      ),
    gritAmount: formatAmount,
    gritShown: toShown,
    gritUnit: unitName,
    gritPercent: percent,
    gritList: (items: string[]) => listOf(items),
  });
}
