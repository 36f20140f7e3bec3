import { explain } from "../../../core/refusal";
import { say } from "../../../core/wording";
import { lackedIn } from "../../../rules/needs";
import { forecastDay, type Forecast } from "../../../rules/travel/forecast";
import { allPass, playDay, resultsFor } from "../../../rules/travel/play";
import type { Draft } from "../draft";
import { emptySkinLines } from "../meal";
import { setUp } from "../setup";
import type { Terms } from "../terms";
import { planOf, withDialogLabels } from "./fields";

/** The day as it goes if every save succeeds, and the odds if they do not. */
function foresee(draft: Draft, terms?: Terms) {
  const plan = planOf(draft);
  const setup = withDialogLabels(() => setUp(plan, terms));
  const { day, travellers, rules, stock, sharing } = setup;
  const { rounds, stretches } = playDay(day, travellers, allPass, rules);
  const forecasts = forecastDay(day, travellers, rules);
  const people = setup.people.map((person, index) => ({
    ...person,
    ...(forecasts[index] as Forecast),
    due: resultsFor(rounds, person.traveller.uuid),
  }));
  const isThirsty = !!stock && travellers.some(({ meal }) => lackedIn(meal).includes("water"));
  const warnings = [
    ...(people.some(({ needs }) => needs.meals.owed.length > 0) ? [{ text: say("Needs.Unsettled") }] : []),
    ...(isThirsty ? emptySkinLines(setup.holders) : []),
  ];
  return { rules, stretches, people, stock, sharing, warnings };
}

export type Outlook = ReturnType<typeof foresee>;
export type PersonOutlook = Outlook["people"][number];

/** A draft that cannot be travelled has a problem in place of an outlook. */
export function outlookOf(draft: Draft, terms?: Terms): { outlook?: Outlook; problem?: string } {
  try {
    return { outlook: foresee(draft, terms) };
  } catch (error) {
    return { problem: explain(error) };
  }
}
