import * as v from "valibot";
import { defineCard } from "../../../core/cards";
import { actionsOf, liveWindow } from "../../../core/live-window";
import { defineRequest, requireGm } from "../../../core/requests";
import { say } from "../../../core/wording";
import { comparisonSchema } from "./comparison";
import { comparisonView, daysCell, FORECAST_PARTIALS, optionName, packCell } from "./view";

/** A forecast that the GM has shown to the players. It holds nothing that they may not know. */

const shownSchema = v.object({ name: v.string(), day: v.number(), picked: v.number(), comparison: comparisonSchema });
type Shown = v.InferOutput<typeof shownSchema>;

const titleOf = ({ name }: Shown) => (name ? say("Forecast.Named", { name }) : say("Forecast.Title"));

class ShownForecastWindow extends liveWindow({
  name: "forecast",
  template: "travel/forecast/window",
  partials: FORECAST_PARTIALS,
  width: 980,
  title: "GRIT.Forecast.Title",
  icon: "fa-solid fa-chart-line",
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<ShownForecastWindow>({ pick: (window, { index }) => (window.shown.picked = Number(index)) }),
  };

  shown!: Shown;

  view() {
    const { comparison, picked, day } = this.shown;
    return { title: titleOf(this.shown), asOf: say("Forecast.AsOf", { day }), ...comparisonView(comparison, picked) };
  }
}

export const forecastCard = defineCard("forecast", shownSchema, {
  template: "travel/forecast/card",
  page: "travel",
  view(shown) {
    const option = shown.comparison.options[shown.picked];
    const { forecast } = option ?? {};
    return {
      title: titleOf(shown),
      aside: say("Forecast.AsOf", { day: shown.day }),
      option: option && optionName(option),
      rows: forecast && [
        { label: say("Forecast.Row.Days"), ...daysCell(forecast) },
        { label: say("Forecast.Row.Pack.food"), ...packCell(forecast, "food") },
        { label: say("Forecast.Row.Pack.water"), ...packCell(forecast, "water") },
      ],
    };
  },
});

forecastCard.onClick({
  open({ state }) {
    const open = foundry.applications.instances.get("grit-forecast");
    const window = open instanceof ShownForecastWindow ? open : new ShownForecastWindow();
    window.shown = { ...state };
    return window.render({ force: true });
  },
});

export const showForecast = defineRequest("journey.show", shownSchema, async (shown, sender): Promise<void> => {
  requireGm(sender);
  await forecastCard.post(shown);
});
