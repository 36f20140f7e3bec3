import * as v from "valibot";
import { idOf } from "../../adapter/documents";
import { gmIds } from "../../core/audience";
import type { Ledger } from "../../core/ledger";
import { postNotice } from "../../core/notice";
import { isSame } from "../../core/receipts";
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
import { checkRoute, MOST_MILES, requireOnRoute, routeStore } from "../../state/route";
import { afterSchema, requireMorning } from "./days";
import { logAside } from "./log-rows";
import {
  believedMiles,
  DAY_ONE,
  hasArrived,
  journeyNow,
  journeyStore,
  placeOn,
  progressText,
  withTruthTold,
} from "./progress";
import { extendSummary, postSummary, summaryCard } from "./summary-card";
import { arrivalText } from "./way";

/** Null leaves the party where it is. */
const positionSchema = v.optional(v.nullable(between(0, MOST_MILES)), null);

/** Starts a journey. Like a day it has a card, whose Undo brings back the journey before it. */
export const startRoute = defineRequest(
  "journey.start",
  v.object({ route: v.unknown(), position: positionSchema, after: afterSchema }),
  async ({ route: given, position, after }, sender): Promise<void> => {
    const route = checkRoute(given);
    requireMorning(sender, after);
    requireOnRoute(route, position);
    const [miles, total] = [position ?? 0, lengthOf(route.legs)];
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

/** What was said cannot be taken back, but its row in the log goes with the day that it follows. Call it first. */
async function makeKnown(ledger: Ledger, title: string, text: string) {
  await logAside(ledger, text);
  const id = game.messages.contents.map(idOf).findLast((each) => summaryCard.read(each)?.receipts.length);
  if (id && ledger.receipts.length > 0) await extendSummary(ledger, id, summaryCard.require(id));
  await postNotice({ title, lines: [text], page: "travel" }, { ledger });
}

/**
 * Changes the route or the position of the journey under way. With no route, the journey goes on without one. `was` is the route
 * that the edit began from.
 */
export const editRoute = defineRequest(
  "journey.edit",
  v.object({ route: v.unknown(), position: positionSchema, was: v.optional(v.unknown()) }),
  async ({ route: given, position, was }, sender): Promise<void> => {
    requireGm(sender);
    const [route, journey, before] = [given === null ? null : checkRoute(given), journeyStore.read(), journeyNow()];
    if (was !== undefined && !isSame(was, before.route)) refuse("Route.Error.Changed");
    if (route) requireOnRoute(route, position);
    const moved = { ...journey, miles: route ? (position ?? journey.miles) : before.miles };
    const arrives = !!route && journey.days > 0 && !hasArrived(before) && moved.miles >= lengthOf(route.legs);
    await transact(async (ledger) => {
      if (arrives) await makeKnown(ledger, say("Route.ArrivalTitle"), arrivalText(route, journey.days));
      await allOf(
        ledger.setStore(routeStore, route),
        ledger.setStore(journeyStore, arrives ? withTruthTold(moved) : moved),
        route && ledger.setStore(placeStore, placeOn(route, moved.miles)),
      );
    });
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
    await makeKnown(ledger, say("Route.ToldTitle"), text);
    await ledger.setStore(journeyStore, withTruthTold(journey));
  });
});
