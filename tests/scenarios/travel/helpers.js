import { addActor, group as groupOf, hero } from "../../support/cast.js";
import { text } from "../../support/table.js";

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

/** An entry in the menu of an actor's sheet. The stand-in has no sheets, so their hook is fired here. */
export function sheetControl(client, actor, name) {
  const controls = [];
  client.window.Hooks.callAll("getHeaderControlsActorSheetV2", { document: client.get(actor) }, controls);
  return controls.find(({ action }) => action === name);
}

/** Sets exemptions or marks items as a user does, from the sheet's menu. */
export async function editNeeds(table, client, actor, values) {
  sheetControl(client, actor, "gritNeeds").onClick();
  await table.settle();
  const window = client.app();
  await client.click(window, "Mark items");
  const dialog = client.app();
  await client.close(window);
  await client.fill(dialog, values);
  await client.click(dialog, "Save");
}

/** What the dialog says is in the packs of the primary party, or else of a party of these actors. */
export async function suppliesOf(table, ...actors) {
  const group = actors.length ? await addActor(table, groupOf(actors)) : undefined;
  await settled(table, table.gm.api.travel.open(group));
  const dialog = table.gm.app("TravelDayDialog");
  const held = (kind) => Number(text(dialog).match(new RegExp(`${kind} ([\\d.]+) \\w+`))?.[1] ?? 0);
  const amounts = { food: held("Food"), water: held("Water"), berries: held("Goodberries") };
  await table.gm.close(dialog);
  return amounts;
}

export const savesCard = (client) => cardsOf(client, "saves").at(-1);

export async function roll(table, client, name, ...faces) {
  table.dice(...faces);
  await client.click(savesCard(client), `Roll for ${name}`);
  await client.click(client.app(), faces.length > 1 ? "Disadvantage" : "Normal");
}
