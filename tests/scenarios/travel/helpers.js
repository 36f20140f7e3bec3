import { addActor, hero } from "../../support/cast.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export const levelOf = (actor) => actor.system.attributes.exhaustion;
export const clockOf = (table) => table.gm.game.time.worldTime;
export const turn = (table, rule, on) => table.set(`grit-and-grapple.${rule}`, on);

/** A hero with every modifier 0, owned by the first player. */
export const addHero = (table, options) => addActor(table, hero(options), { owner: table.player });

export async function settled(table, promise) {
  promise.catch(() => undefined);
  await table.settle();
  return promise;
}

/** Eight hours over grassland unless `day` says otherwise. */
export const run = (table, actors, day = {}) =>
  settled(table, table.gm.api.travel.run({ actors: [actors].flat(), terrain: "grassland", ...day }));

export const ask = (table, actors, day = {}) =>
  settled(table, table.gm.api.travel.ask({ actors: [actors].flat(), terrain: "grassland", ...day }));

export const advance = (table, seconds) => settled(table, table.gm.game.time.advance(seconds));

/** The Constitution saves that a client rolls from now on, as dnd5e reports them. */
export function watchSaves(client) {
  const saves = [];
  client.window.Hooks.on("dnd5e.rollSavingThrow", ([roll], { ability, subject }) => {
    const { target: dc, advantageMode: mode } = roll.options;
    if (ability === "con") saves.push({ name: subject.name, dc, mode, total: roll.total, level: levelOf(subject) });
  });
  return saves;
}

export const cardsOf = (client, kind) => client.chat().filter((card) => card.querySelector(`[data-kind="${kind}"]`));

export async function openDialog(table, client = table.gm) {
  await settled(table, client.api.travel.open());
  return client.app("TravelDayDialog");
}

export const quantityOf = (actor, name) =>
  actor.items.filter((item) => item.name === name).reduce((sum, item) => sum + item.system.quantity, 0);

/** The pints in an actor's 2014 waterskins, read as dnd5e reads a stack. */
export const pintsOf = (actor) =>
  actor.items
    .filter((item) => item.name === "Waterskin")
    .reduce((sum, { system: { quantity, uses } }) => sum + (quantity - 1) * uses.max + uses.value, 0);
