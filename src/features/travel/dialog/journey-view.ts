import { formatAmount, unitName } from "../../../core/units";
import { say } from "../../../core/wording";
import { totalMiles } from "../../../rules/travel/pace";
import type { Route } from "../../../state/route";
import { findTerrain, terrainName } from "../../../state/terrains";
import type { Draft } from "../draft";
import { believedMiles, hasArrived, journeyBefore, progressText } from "../progress";
import { shownIn } from "./fields";
import type { Outlook } from "./outlook";

function legsView({ legs }: Route) {
  return legs.map(({ terrain: key, miles, road, place }) => {
    const terrain = terrainName(findTerrain(key) ?? { key, name: key });
    const data = {
      terrain: road ? say("Route.ByRoad", { terrain }) : terrain,
      miles: formatAmount("miles", miles),
      place,
    };
    return { miles, label: data.terrain, hint: say(place ? "Route.LegTo" : "Route.Leg", data) };
  });
}

/** A route's days are the forecast's to tell, since each leg has its own pace. */
function toGo(left: number, today: number, route: Route | null): string {
  if (left <= 0 || today <= 0) return "";
  const days = Math.ceil(left / today);
  return route && days > 1
    ? say("Route.Left", { miles: formatAmount("miles", left - today) })
    : say("Travel.ToGo", { count: days });
}

/** The heading, and the bar that shows how far the party has come. */
export function journeyView(draft: Draft, outlook?: Outlook) {
  const distance = typeof draft.distance === "number" && draft.distance > 0 ? draft.distance : 0;
  const progress = journeyBefore({ ...draft, distance });
  const { days, miles, marks, route, total } = progress;
  const made = totalMiles(outlook?.stretches ?? []);
  const [today, believed] = [route && !draft.onRoute ? 0 : made, believedMiles(progress)];
  const isThere = !!route && hasArrived(progress);
  return {
    title: say("Travel.Day", { day: days + 1 }),
    name: route?.name,
    track: { miles, today, length: total, marks },
    legs: route && legsView(route),
    progress: progressText(miles, total),
    today: isThere && draft.onRoute ? "" : say("Travel.Today", { miles: formatAmount("miles", made) }),
    toGo: isThere ? say("Route.There") : toGo(total - miles, today, route),
    astray: believed > miles && say("Route.Believe", { progress: progressText(believed, total) }),
    length: !route && { distance: shownIn(draft.distance, "miles"), unit: unitName("miles") },
    newJourney: { name: "newJourney", checked: draft.newJourney, hidden: draft.onRoute },
  };
}
