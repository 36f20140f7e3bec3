import { actorAt } from "../../../adapter/documents";
import { isKeptFromTable } from "../../../core/audience";
import { attempt, explain, refuse } from "../../../core/refusal";
import { inSlices } from "../../../core/slices";
import type { Journey } from "../../../rules/journey/journey";
import { lengthOf } from "../../../rules/travel/route";
import { mostHours } from "../day-options";
import { withDialogLabels } from "../dialog/fields";
import type { DayPlan } from "../plan";
import { believedMiles, hasArrived, journeyBefore } from "../progress";
import { showForecast } from "./card";
import { comparisonFor, forecastOf, narrowedTo, type Comparison, type Option } from "./comparison";
import { journeyOf } from "./journey-of";
import { comparisonView } from "./view";

const emptyComparison = (journey: Journey) => comparisonFor(journey, mostHours({ night: "rest" }));

const isPlanned =
  ({ intent }: Journey) =>
  ({ pace, hours }: Option) =>
    pace === intent.pace && hours === intent.hours;

/** The forecast in the travel window. It is worked out a little at a time, and again whenever what it depends on changes. */
export class ForecastPanel {
  readonly #redraw: () => void;
  /** What the forecasts are of, apart from pace and hours. */
  #basis = "";
  #comparison: Comparison | null = null;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** The option that a column's button stands for. */
  optionAt = (index: number) => this.#comparison?.options[index];

  /** It drops what is still being worked out. */
  close() {
    [this.#basis, this.#comparison] = ["", null];
  }

  /** The option that today is planned for comes first. */
  async #fill(comparison: Comparison, journey: Journey) {
    const first = isPlanned(journey);
    for (const option of comparison.options.toSorted((a, b) => Number(first(b)) - Number(first(a)))) {
      const forecast = await inSlices(forecastOf(journey, option), () => this.#comparison === comparison);
      if (!forecast) return;
      option.forecast = forecast;
      this.#redraw();
    }
  }

  view(planOf: () => DayPlan) {
    try {
      const journey = withDialogLabels(() => journeyOf(requireWayToGo(planOf()), { isToday: true }));
      const fresh = emptyComparison(journey);
      const basis = JSON.stringify([fresh, { ...journey, intent: { ...journey.intent, pace: null, hours: null } }]);
      if (basis !== this.#basis || !this.#comparison) {
        [this.#basis, this.#comparison] = [basis, fresh];
        void attempt(() => this.#fill(fresh, journey));
      }
      return comparisonView(this.#comparison, fresh.options.findIndex(isPlanned(journey)));
    } catch (error) {
      this.close();
      return { problem: explain(error) };
    }
  }
}

function requireWayToGo(plan: DayPlan): DayPlan {
  const progress = journeyBefore({ ...plan, onRoute: true });
  return progress.route && hasArrived(progress) ? refuse("Forecast.Error.Arrived") : plan;
}

/** From where the players believe they are, and without the travellers whose sheets they may not see. */
export async function showToPlayers(plan: DayPlan) {
  const journey = withDialogLabels(() => journeyOf(requireWayToGo(plan), { isToday: true, position: believedMiles }));
  if (lengthOf(journey.ahead) === 0) refuse("Forecast.Error.Overdue");
  const comparison = emptyComparison(journey);
  for (const option of comparison.options)
    option.forecast = (await inSlices(forecastOf(journey, option), () => true)) ?? undefined;
  const seats = journey.party.flatMap(({ traveller }, seat) =>
    isKeptFromTable("sheet", actorAt(traveller.uuid)) ? [] : seat,
  );
  const { route, days } = journeyBefore({ ...plan, onRoute: true });
  const picked = comparison.options.findIndex(isPlanned(journey));
  await showForecast({ name: route?.name ?? "", day: days + 1, picked, comparison: narrowedTo(seats, comparison) });
}
