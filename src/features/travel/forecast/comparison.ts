import * as v from "valibot";
import { forecastJourney, type JourneyForecast } from "../../../rules/journey/forecast";
import type { Journey } from "../../../rules/journey/journey";
import { lengthOf } from "../../../rules/travel/route";
import { amountsIn } from "../../../rules/travel/supplies";
import { PACES } from "../../../rules/travel/terrain";

/** The forecasts for each pace and length of day, as the window shows them and a card keeps them. */

/** Days that are this much longer than a full one are compared too. */
const EXTRA_HOURS = [0, 2, 4];

/** A chart has no room for more, and a card should stay small. */
const MOST_POINTS = 40;

const byNeed = <S extends v.GenericSchema>(schema: S) => v.object({ food: schema, water: schema });
const needed = v.nullable(v.object({ days: v.number(), food: v.number(), water: v.number() }));

const forecastSchema = v.object({
  runs: v.number(),
  likely: needed,
  safe: needed,
  runsOut: byNeed(v.nullable(v.number())),
  arrives: v.number(),
  odds: v.array(v.array(v.number())),
  chart: v.array(v.object({ day: v.number(), left: byNeed(v.number()), levels: v.array(v.number()) })),
});
export type ShownForecast = v.InferOutput<typeof forecastSchema>;

export const comparisonSchema = v.object({
  miles: v.number(),
  names: v.array(v.string()),
  /** Null where supplies are untracked. */
  held: v.nullable(byNeed(v.number())),
  /** The forecast is absent while it is being worked out. */
  options: v.array(v.object({ pace: v.picklist(PACES), hours: v.number(), forecast: v.optional(forecastSchema) })),
});
export type Comparison = v.InferOutput<typeof comparisonSchema>;
export type Option = Comparison["options"][number];

/** With no forecasts yet. The plan's own length of day is among them. */
export function comparisonFor({ ahead, intent, party, stocks, rules }: Journey, mostHours: number): Comparison {
  const lengths = new Set([intent.hours, ...EXTRA_HOURS.map((extra) => rules.figures.marchAfterHours + extra)]);
  const fitting = [...lengths].filter((hours) => hours <= mostHours).sort((a, b) => a - b);
  return {
    miles: lengthOf(ahead),
    names: party.map(({ traveller }) => traveller.name),
    held: stocks && amountsIn(stocks),
    options: fitting.flatMap((hours) => PACES.map((pace) => ({ pace, hours }))),
  };
}

function shown({ days, ...forecast }: JourneyForecast): ShownForecast {
  const every = Math.ceil(days.length / MOST_POINTS);
  const points = days.map((each, index) => ({ day: index + 1, ...each }));
  return { ...forecast, chart: points.filter(({ day }) => day % every === 0 || day === days.length) };
}

export function* forecastOf(journey: Journey, { pace, hours }: Option): Generator<void, ShownForecast> {
  return shown(yield* forecastJourney({ ...journey, intent: { ...journey.intent, pace, hours } }));
}

/** Only these travellers' odds. */
export function narrowedTo(seats: number[], { names, options, ...comparison }: Comparison): Comparison {
  const theirs = <T>(all: T[]) => all.filter((_, seat) => seats.includes(seat));
  const narrowed = ({ odds, chart, ...forecast }: ShownForecast) => ({
    ...forecast,
    odds: theirs(odds),
    chart: chart.map((point) => ({ ...point, levels: theirs(point.levels) })),
  });
  return {
    ...comparison,
    names: theirs(names),
    options: options.map((option) => ({ ...option, forecast: option.forecast && narrowed(option.forecast) })),
  };
}
