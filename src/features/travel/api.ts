import * as v from "valibot";
import { primaryParty, typeOf } from "../../adapter/dnd5e";
import { latestStore, pendingNight } from "../../adapter/journey";
import { EXEMPTIONS } from "../../adapter/needs";
import { parseInput, refuse } from "../../adapter/refusal";
import { requireOwner } from "../../adapter/requests";
import { isMarkable, markFlag, packsOf } from "../../adapter/travel/packs";
import { terrainStore } from "../../adapter/travel/terrains";
import { diceBonusesOf } from "../../adapter/travel/travellers";
import { forecastDay } from "../../rules/travel/forecast";
import { amountsIn } from "../../rules/travel/supplies";
import { openDayDialog } from "./day-dialog";
import { beginDay, passDowntime, repeatDays, runDay } from "./days";
import { markSchema, setExemptions } from "./needs-dialog";
import { actorFrom, planFrom, refuseField } from "./plan";
import { setUp } from "./setup";
import { requestCamp, summaryCard, undoDay } from "./summary-card";
import { setTerrain } from "./terrain-editor";

export const travelApi = {
  async open(group?: unknown) {
    const actor = group ? actorFrom(group, "group") : null;
    await openDayDialog(actor && typeOf(actor) !== "group" ? refuseField("group", "Travel.Error.NotGroup") : actor);
  },

  async run(day: unknown) {
    const result = await runDay(planFrom(day));
    if (pendingNight()) requestCamp();
    return result;
  },

  forecast(day: unknown) {
    const setup = setUp(planFrom(day));
    const forecasts = forecastDay(setup.day, setup.travellers, setup.rules);
    return setup.people.map(({ actor }, index) => ({ actor, ...forecasts[index], diceLeftOut: diceBonusesOf(actor) }));
  },

  async ask(day: unknown) {
    await beginDay({ plan: planFrom(day), how: "ask" });
  },

  repeat: async (day: unknown, days: number) => repeatDays({ plan: planFrom(day), days }),

  async downtime(days: number, actors: unknown = primaryParty()) {
    await passDowntime({ days, actors: actors ? planFrom({ actors }).actors.map(({ actor }) => actor) : [] });
  },

  async undo() {
    const id = latestStore.read();
    await undoDay(id && summaryCard.read(id) ? id : refuse("Travel.Error.NothingToUndo"));
  },

  supplies(actors?: unknown) {
    const plan = planFrom({ actors });
    const holders = [plan.party, ...plan.actors.map(({ actor }) => actor)].filter(Boolean);
    return amountsIn(packsOf(holders.map((uuid) => actorFrom(uuid, "actors"))));
  },

  async mark(item: unknown, kind: string, worth?: number) {
    if (!(item instanceof Item) || !isMarkable(item)) refuseField("item", "Travel.Error.NotItem");
    requireOwner(game.user, item);
    await markFlag.write(item, parseInput(markSchema, { kind, worth }));
  },

  async exempt(actor: unknown, exemptions: string[]) {
    const given = parseInput(v.object({ exemptions: v.array(v.picklist(EXEMPTIONS, "Error.Choice")) }), { exemptions });
    await setExemptions(actorFrom(actor, "actor"), given.exemptions);
  },

  terrains: () => foundry.utils.deepClone(terrainStore.read()),
  setTerrain,
};
