import { formatAmount } from "../../../core/units";
import { percent, say } from "../../../core/wording";
import type { Nourishment } from "../../../rules/needs";
import type { Member } from "../plan";
import type { PersonOutlook } from "./outlook";

type Share = Member["food"];

const SHARES = { full: 1, half: 0.5, none: 0, goodberries: "goodberries" } as const;
const LABELS = { food: "Travel.Food", water: "Travel.Water" };

export function shareChoices(need: Nourishment, chosen?: Share) {
  const usual = Object.entries(SHARES)
    .filter(([name]) => need === "food" || name !== "goodberries")
    .map(([name, value]) => ({ value, label: say(`Travel.Share.${name}`), selected: value === chosen }));
  // A macro can leave any share as yesterday's.
  const isUnusual = typeof chosen === "number" && !usual.some(({ selected }) => selected);
  return isUnusual ? [...usual, { value: chosen, label: percent(chosen), selected: true }] : usual;
}

function servingView(need: Nourishment, { eater, traveller }: PersonOutlook) {
  const [needs, gets] = [eater?.needs[need] ?? 0, traveller.meal[need]];
  if (gets === null) return { hint: say("Travel.Row.NotOurs"), isNeedless: true };
  const share = gets === "goodberries" ? say("Travel.Share.goodberries") : percent(gets);
  return {
    hint: say("Travel.Row.Needs", { amount: formatAmount(need, needs) }),
    isNeedless: needs === 0,
    shortfall: needs > 0 && gets !== eater?.wants[need] && say("Travel.Row.Gets", { share }),
  };
}

/** A traveller's share of food or of water, and what the packs leave of it. */
export const mealView = (need: Nourishment, share: Share, person?: PersonOutlook) => ({
  need,
  label: say(LABELS[need]),
  choices: shareChoices(need, share),
  ...(person && servingView(need, person)),
});
