import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { totalLost, totalMiles } from "../../rules/travel/pace";
import type { Walked } from "../../rules/travel/play";
import { lengthOf } from "../../rules/travel/route";
import type { Route } from "../../state/route";
import { terrainName } from "../../state/terrains";
import { stretchLine, type Line } from "./lines";
import { believedMiles, journeyStore, progressText, type journeyAfter } from "./progress";
import type { Setup } from "./setup";
import { weatherText } from "./weather";

type Journey = ReturnType<typeof journeyAfter>;

export function arrivalText(route: Route | null, count: number): string {
  const place = route?.legs.at(-1)?.place ?? "";
  return say(place ? "Route.ArrivesAt" : "Route.Arrives", { place, count });
}

/** Where a day went, once it has been recorded. */
export function wayOf({ plan, terms }: Setup, stretches: Walked[], journey: Journey) {
  const { days: day, route, total, arrives } = journey;
  // The GM may have moved the party since the day set out.
  const legs = route?.legs ?? [];
  const behind = legs
    .filter((_, index) => lengthOf(legs.slice(0, index + 1)) <= journey.miles)
    .map(({ place }) => place);
  const placeAfter = ({ isThrough, hours }: Walked, index: number) =>
    behind.find((place) => isThrough && hours > 0 && place === terms.ahead?.[index]?.place) ?? "";
  const lines = stretches.flatMap((stretch, index): Line[] => {
    const place = arrives && index === stretches.length - 1 ? "" : placeAfter(stretch, index);
    return [stretchLine(stretch), { text: place && say("Route.Reaches", { place }) }];
  });
  const [miles, weather] = [totalMiles(stretches), weatherText(plan)];
  const [lost, believed] = [totalLost(stretches), believedMiles(journey)];
  const progressAt = (made: number) => ({
    aside: progressText(made, total),
    share: total > 0 ? Math.min(1, Math.round((100 * made) / total) / 100) : undefined,
  });
  const isDetour = !!route && !plan.onRoute;
  return {
    day,
    miles,
    ...progressAt(journey.miles),
    /** What the players are shown in place of those. */
    believed:
      !arrives && (lost > 0 || believed !== journey.miles)
        ? { miles: miles + lost, ...progressAt(believed), serial: journeyStore.read().serial }
        : undefined,
    lost: lost > 0 ? say("Log.Lost", { miles: formatAmount("miles", lost) }) : "",
    places: stretches
      .flatMap((stretch, index) => [terrainName(stretch.stage.terrain), placeAfter(stretch, index)])
      .filter(Boolean),
    weather,
    onRoute: plan.onRoute,
    isNew: plan.newJourney,
    route: [...lines, { text: isDetour && miles > 0 ? say("Route.Detour") : "" }].filter(({ text }) => text),
    arrival: arrives ? [{ text: arrivalText(route, day), tone: "good", isHeadline: true } satisfies Line] : [],
  };
}

export type Way = ReturnType<typeof wayOf>;
