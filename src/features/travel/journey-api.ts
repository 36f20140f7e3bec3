import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { maySee } from "../../core/audience";
import { parseInput } from "../../core/refusal";
import { atOnce } from "../../core/slices";
import { forecastJourney } from "../../rules/journey/forecast";
import { checkRoute } from "../../state/route";
import { planFrom } from "./day-options";
import { journeyOf } from "./forecast/journey-of";
import { hasArrived, journeyNow, knownMiles } from "./progress";
import { editRoute, startRoute, tellPlayers } from "./route-requests";

function status() {
  const progress = journeyNow();
  return { travelled: knownMiles(progress), total: progress.total, arrived: hasArrived(progress) };
}

/** The route says where the days go. */
const noGround = v.looseObject(
  Object.fromEntries(["terrain", "road", "stages"].map((name) => [name, v.optional(v.never("Error.Unknown"))])),
);

export const journeyApi = {
  status,

  async plan(route: unknown) {
    await startRoute({ route: checkRoute(route) });
    return status();
  },

  forecast(day: unknown = {}) {
    const journey = journeyOf(planFrom(parseInput(noGround, day)));
    const { likely, safe, runsOut, arrives, runs, odds } = atOnce(forecastJourney(journey));
    const travellers = journey.party.flatMap(({ traveller }, seat) => {
      const actor = actorAt(traveller.uuid);
      return maySee("sheet", actor) ? { actor, odds: odds[seat] } : [];
    });
    return { days: null, food: null, water: null, ...likely, safe, runsOut, arrives, isExact: runs === 1, travellers };
  },

  tell: () => tellPlayers(null),
  end: () => editRoute({ route: null }),
};
