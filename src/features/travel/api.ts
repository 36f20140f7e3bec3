import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { diceBonusesOf } from "../../adapter/travellers";
import { maySee } from "../../core/audience";
import { parseInput, refuse, refuseField } from "../../core/refusal";
import { optionsOf } from "../../core/schemas";
import { forecastDay } from "../../rules/travel/forecast";
import { cardsOfDay, latestStore, undoDay } from "../../state/journey";
import { terrainStore } from "../../state/terrains";
import { settleNow } from "./clock-answers";
import { openDayDialog } from "./day-dialog";
import { actorFrom, planFrom } from "./day-options";
import { beginDay, passDowntime } from "./days";
import { repeatDays } from "./repeat";
import { setUp } from "./setup";
import { summaryCard } from "./summary-card";
import { setTerrain } from "./terrain-rows";

export const travelApi = {
  async open(group?: unknown) {
    const actor = group ? actorFrom(group, "group") : null;
    await openDayDialog(actor && actor.type !== "group" ? refuseField("group", "Travel.Error.NotGroup") : actor);
  },

  run: async (day: unknown) => beginDay(planFrom(day), "run"),
  ask: async (day: unknown) => beginDay(planFrom(day), "ask"),
  repeat: async (day: unknown, days: number) => repeatDays({ plan: planFrom(day), days }),

  forecast(day: unknown) {
    const setup = setUp(planFrom(day));
    const forecasts = forecastDay(setup.day, setup.travellers, setup.rules);
    return setup.people.flatMap(({ actor }, index) =>
      maySee("sheet", actor) ? { actor, ...forecasts[index], diceLeftOut: diceBonusesOf(actor) } : [],
    );
  },

  downtime: async (days: number, actors?: unknown) =>
    passDowntime({ days, actors: actors ? planFrom({ actors }).actors.map(({ actor }) => actor) : [] }),

  async undo() {
    const id = latestStore.read() ?? "";
    await undoDay(summaryCard.read(cardsOfDay(id)[0] ?? "") ? id : refuse("Travel.Error.NothingToUndo"));
  },

  /** What may be met on the way is for the GM to know. */
  terrains: () =>
    terrainStore.read().map(({ chance, table, heat, storm, ...open }) => ({
      ...open,
      ...(game.user.isGM && { chance, table, heat, storm }),
    })),
  setTerrain,
};

const settleOptions = optionsOf({
  actors: v.optional(v.unknown()),
  waterSource: v.optional(v.boolean(), false),
  slept: v.optional(v.boolean(), false),
});

export async function settleNeeds(options: unknown = {}) {
  const { actors, ...answers } = parseInput(settleOptions, options);
  const levels = await settleNow({
    ...answers,
    actors: actors ? planFrom({ actors }).actors.map(({ actor }) => actor) : null,
  });
  return levels.map(({ uuid, ...change }) => ({ actor: actorAt(uuid), ...change }));
}
