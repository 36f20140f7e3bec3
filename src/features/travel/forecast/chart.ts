import { formatAmount } from "../../../core/units";
import { say } from "../../../core/wording";
import { NOURISHMENTS } from "../../../rules/needs";
import type { Comparison, ShownForecast } from "./comparison";

/** The day labels that fit under the chart. */
const MOST_TICKS = 15;

/** Supplies as lines, each against what there is at the start, over a strip of likely levels for each traveller. */
export function chartView({ chart, likely, runsOut }: ShownForecast, { names, held }: Comparison) {
  const last = chart.at(-1)?.day;
  if (!last) return null;
  const cells = chart.map((point, index) => ({ ...point, days: point.day - (chart[index - 1]?.day ?? 0) }));
  const lines = NOURISHMENTS.flatMap((need) => {
    const start = (held ?? likely)?.[need] ?? 0;
    const top = Math.max(start, ...chart.map(({ left }) => left[need]));
    if (top === 0) return [];
    const points = [{ day: 0, amount: start }, ...chart.map(({ day, left }) => ({ day, amount: left[need] }))];
    const [from, to] = [formatAmount(need, start), formatAmount(need, Math.round(points.at(-1)?.amount ?? 0))];
    return {
      need,
      points: points.map(({ day, amount }) => `${(100 * day) / last},${100 - (100 * amount) / top}`).join(" "),
      legend: say(runsOut[need] ? "Forecast.Chart.RunsOut" : "Forecast.Chart.Line", {
        ...{ need: say(`Supplies.Kind.${need}`), from, to },
        day: runsOut[need] ?? 0,
      }),
    };
  });
  const strips = names.map((name, seat) => ({
    name,
    cells: cells.map(({ day, days, levels }) => {
      const level = levels[seat] ?? 0;
      return { days, level, hint: say("Forecast.Chart.Level", { name, day, level }) };
    }),
  }));
  const every = Math.ceil(cells.length / MOST_TICKS);
  return {
    lines,
    strips,
    ticks: cells.map(({ day, days }, index) => ({ days, day: (index + 1) % every === 0 ? day : "" })),
    title: say(held ? "Forecast.Chart.Packs" : "Forecast.Chart.Advised"),
  };
}
