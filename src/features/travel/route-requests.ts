import * as v from "valibot";
import { idOf } from "../../adapter/documents";
import { gmIds } from "../../core/audience";
import { postNotice } from "../../core/notice";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { between } from "../../core/schemas";
import { allOf } from "../../core/together";
import { transact } from "../../core/transactions";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { lengthOf } from "../../rules/travel/route";
import { placeStore } from "../../state/journey";
import { closeLog } from "../../state/log";
import { checkRoute, MOST_MILES, requireOnRoute, routeStore, type Route } from "../../state/route";
import { afterSchema, requireMorning } from "./days";
import { logAside } from "./log-rows";
import { believedMiles, DAY_ONE, journeyNow, journeyStore, placeOn, progressText } from "./progress";
import { extendSummary, postSummary, summaryCard } from "./summary-card";

/** Null leaves the party where it is, or at the end of a route that has become shorter than that. */
const positionSchema = v.optional(v.nullable(between(0, MOST_MILES)), null);

function positionOn(route: Route, position: number | null, present: number) {
  requireOnRoute(route, position);
  return Math.min(position ?? present, lengthOf(route.legs));
}

/** Starts a journey. Like a day it has a card, whose Undo brings back the journey before it. */
export const startRoute = defineRequest(
  "journey.start",
  v.object({ route: v.unknown(), position: positionSchema, after: afterSchema }),
  async ({ route: given, position, after }, sender): Promise<void> => {
    const route = checkRoute(given);
    requireMorning(sender, after);
    const [miles, total] = [positionOn(route, position, 0), lengthOf(route.legs)];
    await transact(async (ledger) => {
      await allOf(
        ledger.setStore(routeStore, route),
        ledger.setStore(journeyStore, { ...journeyStore.read(), ...DAY_ONE, miles }),
        ledger.setStore(placeStore, placeOn(route, miles)),
        closeLog(ledger),
      );
      const name = route.name ? say("Route.Named", { name: route.name }) : say("Route.Unnamed");
      const lines = [{ text: say("Route.Begun", { count: route.legs.length }) }];
      await postSummary(ledger, { name, aside: progressText(miles, total), lines, people: [] }, { whisper: gmIds() });
    });
  },
);

/** Changes the route or the position of the journey under way. With no route, the journey goes on without one. */
export const editRoute = defineRequest(
  "journey.edit",
  v.object({ route: v.unknown(), position: positionSchema }),
  async ({ route: given, position }, sender): Promise<void> => {
    requireGm(sender);
    const [route, journey] = [given === null ? null : checkRoute(given), journeyStore.read()];
    const miles = route ? positionOn(route, position, journey.miles) : journey.miles;
    await transact((ledger) =>
      allOf(
        ledger.setStore(routeStore, route),
        ledger.setStore(journeyStore, { ...journey, miles }),
        route && ledger.setStore(placeStore, placeOn(route, miles)),
      ),
    );
  },
);

/** The players learn how far they have really come. */
export const tellPlayers = defineRequest("journey.tell", v.null(), async (_, sender): Promise<void> => {
  requireGm(sender);
  const [journey, progress] = [journeyStore.read(), journeyNow()];
  const short = believedMiles(progress) - progress.miles;
  if (short <= 0) refuse("Route.Error.NotLost");
  const text = say("Route.Told", {
    short: formatAmount("miles", short),
    progress: progressText(progress.miles, progress.total),
  });
  await transact(async (ledger) => {
    await logAside(ledger, text);
    // What was said cannot be taken back, but its row in the log goes with the day that it follows.
    const id = game.messages.contents.map(idOf).findLast((each) => summaryCard.read(each)?.receipts.length);
    if (id && ledger.receipts.length > 0) await extendSummary(ledger, id, summaryCard.require(id));
    await allOf(
      ledger.setStore(journeyStore, { ...journey, lost: 0, told: journey.serial }),
      postNotice({ title: say("Route.ToldTitle"), lines: [text], page: "travel" }, { ledger }),
    );
  });
});
