import { formatAmount, toShown } from "../../../core/units";
import { percent, say } from "../../../core/wording";
import { DEATH_LEVEL } from "../../../rules/exhaustion";
import { NOURISHMENTS, type Nourishment } from "../../../rules/needs";
import { PACES } from "../../../rules/travel/terrain";
import { bandsOf } from "../dialog/odds-view";
import { chartView } from "./chart";
import type { Comparison, Option, ShownForecast } from "./comparison";

export const FORECAST_PARTIALS = ["travel/forecast/table", "travel/forecast/chart", "travel/odds"];

interface Cell {
  text: string;
  /** The chance of level 6. */
  death?: string | false;
  isBad?: boolean;
  odds?: ReturnType<typeof bandsOf>;
}

export const optionName = ({ pace, hours }: Option) =>
  say("Forecast.Option", { pace: say(`Travel.Pace.${pace}`), count: hours });

export function daysCell({ likely, safe }: ShownForecast): Cell {
  if (!likely) return { text: say("Forecast.Never"), isBad: true };
  if (!safe) return { text: say("Forecast.OrNever", { days: likely.days }), isBad: true };
  return {
    text: safe.days > likely.days ? say("Forecast.Range", { from: likely.days, to: safe.days }) : String(likely.days),
  };
}

export function packCell({ likely, safe }: ShownForecast, need: Nourishment): Cell {
  if (!likely) return { text: "—" };
  const [from, to] = [
    toShown(need, likely[need]).toLocaleString(game.i18n.lang),
    formatAmount(need, (safe ?? likely)[need]),
  ];
  return { text: safe && safe[need] > likely[need] ? say("Forecast.Range", { from, to }) : to };
}

function runsOutCell({ runsOut }: ShownForecast, need: Nourishment): Cell {
  const day = runsOut[need];
  return day ? { text: say("Forecast.OnDay", { day }), isBad: true } : { text: say("Forecast.Lasts") };
}

function oddsCell({ odds }: ShownForecast, seat: number): Cell {
  const own = odds[seat] ?? [];
  const death = own[DEATH_LEVEL] ?? 0;
  return { text: percent(own[0] ?? 0), death: death > 0 && percent(death), odds: bandsOf(own) };
}

function rowsOf({ names, held, options }: Comparison) {
  const mayStop = options.some(({ forecast }) => forecast && forecast.arrives < 1);
  type Row = [label: string, cellOf: (forecast: ShownForecast) => Cell];
  const byNeed = (row: (need: Nourishment) => Row) => NOURISHMENTS.map(row);
  const rows: Row[] = [
    [say("Forecast.Row.Days"), daysCell],
    ...byNeed((need) => [say(`Forecast.Row.Pack.${need}`), (forecast) => packCell(forecast, need)]),
    ...(held
      ? byNeed((need) => [
          say(`Forecast.Row.RunsOut.${need}`, { held: formatAmount(need, held[need]) }),
          (forecast) => runsOutCell(forecast, need),
        ])
      : []),
    ...(mayStop
      ? [[say("Forecast.Row.Arrives"), ({ arrives }) => ({ text: percent(arrives), isBad: arrives < 0.5 })] as Row]
      : []),
    ...names.map((name, seat): Row => [say("Forecast.Row.Fresh", { name }), (forecast) => oddsCell(forecast, seat)]),
  ];
  return rows;
}

/** The options side by side, and the chart of the one that is picked. */
export function comparisonView(comparison: Comparison, picked: number) {
  const { options, held, miles } = comparison;
  const { forecast } = options[picked] ?? {};
  const method =
    forecast &&
    say(forecast.runs > 1 ? "Forecast.Simulated" : "Forecast.Exact", {
      runs: forecast.runs.toLocaleString(game.i18n.lang),
    });
  return {
    toGo: say("Forecast.ToGo", { miles: formatAmount("miles", miles) }),
    lengths: [...new Set(options.map(({ hours }) => hours))].map((count) => ({
      label: say("Forecast.Hours", { count }),
      span: PACES.length,
    })),
    options: options.map((option, index) => ({
      index,
      pace: say(`Travel.Pace.${option.pace}`),
      name: optionName(option),
      isPicked: index === picked,
    })),
    rows: rowsOf(comparison).map(([label, cellOf]) => ({
      label,
      cells: options.map((option, index) => ({
        ...(option.forecast ? cellOf(option.forecast) : { text: "…" }),
        isPicked: index === picked,
      })),
    })),
    picked: options[picked] && optionName(options[picked]),
    chart: forecast && chartView(forecast, comparison),
    notes: [method, say(held ? "Forecast.AsPacked" : "Forecast.AsMarked"), say("Forecast.LeftOut")]
      .filter(Boolean)
      .join(" "),
  };
}
