import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { totalLost, totalMiles } from "../../rules/travel/pace";
import type { Walked } from "../../rules/travel/play";
import { terrainName } from "../../state/terrains";
import { stretchLine, type Line } from "./lines";
import { believedMiles, journeyStore, progressText, type journeyAfter } from "./progress";
import type { Setup } from "./setup";
import { weatherText } from "./weather";

type Journey = ReturnType<typeof journeyAfter>;

function arrivalLine({ route, days: count }: Journey): Line {
  const place = route?.legs.at(-1)?.place;
  return {
    text: say(place ? "Route.ArrivesAt" : "Route.Arrives", { place: place ?? "", count }),
    tone: "good",
    isHeadline: true,
  };
}

/** Where a day went, once it has been recorded. */
export function wayOf({ plan, terms }: Setup, stretches: Walked[], journey: Journey) {
  const { days: day, route, total, arrives } = journey;
  const placeAfter = ({ isThrough, hours }: Walked, index: number) =>
    (isThrough && hours > 0 && terms.ahead?.[index]?.place) || "";
  const lines = stretches.flatMap((stretch, index): Line[] => {
    const place = arrives && index === stretches.length - 1 ? "" : placeAfter(stretch, index);
    return [stretchLine(stretch), { text: place && say("Route.Reaches", { place }) }];
  });
  const [miles, weather] = [totalMiles(stretches), weatherText(plan)];
  const [lost, believed] = [totalLost(stretches), believedMiles(journey)];
  const isDetour = !!route && !plan.onRoute;
  return {
    day,
    miles,
    aside: progressText(journey.miles, total),
    /** What the players are shown in place of those two. */
    believed:
      !arrives && (lost > 0 || believed !== journey.miles)
        ? { miles: miles + lost, aside: progressText(believed, total), serial: journeyStore.read().serial }
        : undefined,
    lost: lost > 0 ? say("Log.Lost", { miles: formatAmount("miles", lost) }) : "",
    places: stretches
      .flatMap((stretch, index) => [terrainName(stretch.stage.terrain), placeAfter(stretch, index)])
      .filter(Boolean),
    weather,
    onRoute: plan.onRoute,
    isNew: plan.newJourney,
    route: [...lines, { text: isDetour && miles > 0 ? say("Route.Detour") : "" }].filter(({ text }) => text),
    arrival: arrives ? [arrivalLine(journey)] : [],
  };
}

export type Way = ReturnType<typeof wayOf>;
