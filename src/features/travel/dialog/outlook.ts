import { explain } from "../../../core/refusal";
import { say } from "../../../core/wording";
import { lackedIn } from "../../../rules/needs";
import { forecastDay, type Forecast } from "../../../rules/travel/forecast";
import { allPass, playDay, resultsFor } from "../../../rules/travel/play";
import { dayWith, NO_DICE } from "../checks";
import type { Draft } from "../draft";
import { emptySkinLines } from "../meal";
import { playOpenDay, setUpDay } from "../open-day";
import type { DayPlan } from "../plan";
import { rollsFrom } from "../saves";
import type { openDay } from "../saves-card";
import { setUp } from "../setup";
import { termsFor, type Terms } from "../terms";
import { planOf, withDialogLabels } from "./fields";

type Begun = NonNullable<ReturnType<typeof openDay>>;

/** An open day has its checks, its halt and the saves that have been rolled. */
function playedOf(plan: DayPlan, open: Begun | null, terms?: Terms) {
  if (!open) {
    const setup = setUp(plan, terms);
    return { setup, day: setup.day, ...playDay(setup.day, setup.travellers, allPass, setup.rules) };
  }
  const [setup, rolled] = [setUpDay(open), rollsFrom(open.saves)];
  const { rounds } = playOpenDay(open, setup, allPass);
  const { stretches } = playOpenDay(open, setup, (...save) => rolled(...save) ?? allPass(...save));
  return { setup, day: dayWith(open.dice ?? NO_DICE, setup), rounds, stretches };
}

/** The day as it goes if every save succeeds, and the odds if they do not. */
function foresee(draft: Draft, open: Begun | null, kept?: Terms) {
  const planned = planOf(draft);
  const { setup, day, rounds, stretches } = withDialogLabels(() =>
    playedOf(planned, open, kept && termsFor(planned, kept)),
  );
  const { plan, terms, travellers, rules, stock, sharing } = setup;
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
  return { planned, plan, terms, rules, stretches, people, stock, sharing, warnings };
}

export type Outlook = ReturnType<typeof foresee>;
export type PersonOutlook = Outlook["people"][number];

/** A draft that cannot be travelled has a problem in place of an outlook. */
export function outlookOf(draft: Draft, open: Begun | null, kept?: Terms): { outlook?: Outlook; problem?: string } {
  try {
    return { outlook: foresee(draft, open, kept) };
  } catch (error) {
    return { problem: explain(error) };
  }
}
