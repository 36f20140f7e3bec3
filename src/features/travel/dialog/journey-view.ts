import { formatAmount, unitName } from "../../../core/units";
import { say } from "../../../core/wording";
import { totalMiles } from "../../../rules/travel/pace";
import type { Draft } from "../draft";
import { journeyBefore } from "../plan";
import { shownIn } from "./fields";
import type { Outlook } from "./outlook";

/** The heading, and the bar that shows how far the party has come. */
export function journeyView(draft: Draft, outlook?: Outlook) {
  const { days, miles, marks } = journeyBefore(draft);
  const today = totalMiles(outlook?.stretches ?? []);
  const length = typeof draft.distance === "number" && draft.distance > 0 ? draft.distance : 0;
  const daysToGo = today && Math.ceil((length - miles) / today);
  const figures = { miles: formatAmount("miles", miles), total: formatAmount("miles", length) };
  return {
    title: say("Travel.Day", { day: days + 1 }),
    track: { miles, today, length, marks },
    progress: say(length ? "Travel.Progress" : "Travel.SoFar", figures),
    today: say("Travel.Today", { miles: formatAmount("miles", today) }),
    toGo: daysToGo > 0 ? say("Travel.ToGo", { count: daysToGo }) : "",
    distance: shownIn(draft.distance, "miles"),
    unit: unitName("miles"),
    newJourney: { name: "newJourney", checked: draft.newJourney },
  };
}
