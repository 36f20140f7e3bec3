/**
 * The cast: plain source data that is valid on real dnd5e and on the double. No Node imports, so a browser can load it.
 *
 *     import { addActor, addParty, bryn, hero, items, ogre } from "../support/cast.js";
 *
 *     const paladin = await addActor(table, bryn({ exhaustion: 1, spent: 5 }), { owner: table.player });
 *     const brute = await addActor(table, ogre({ hp: 1 }));
 *     const cook = await addActor(table, hero({ abilities: { con: 14 }, items: [items.rations({ quantity: 4 })] }));
 *     await addParty(table, [paladin, cook]);
 *
 * Creatures. `hero(options)` and `monster(options)` build actor data; see `CreatureOptions` in creatures.js.
 * With no options every score is 10, so every modifier is 0. The named cast take the same options, as overrides:
 *
 * | Name   | Who                | Size | Speed | HP | AC | Ath | Acr | Con save | Passive | Carries                  |
 * |--------|--------------------|------|-------|----|----|-----|-----|----------|---------|--------------------------|
 * | korga  | barbarian 6, d12   | med  | 40    | 65 | 12 | +7  | +2  | +6       | 10      | greataxe                 |
 * | bryn   | paladin 6, d10     | med  | 30    | 52 | 18 | +6  | +0  | +2       | 11      | plate, longsword         |
 * | sylvi  | elf ranger 6, d10  | med  | 30    | 46 | 15 | +0  | +7  | +1       | 16      | leather, longbow, Trance |
 * | pip    | rogue 6, d8        | sm   | 25    | 33 | 15 | -1  | +7  | +0       | 14      | leather, shortbow        |
 * | bandit | NPC                | med  | 30    | 11 | 12 | +0  | +1  | +1       | 10      | scimitar                 |
 * | ogre   | NPC                | lg   | 40    | 59 | 11 | +4  | -1  | +3       | 8       | greatclub                |
 * | goblin | NPC                | sm   | 30    | 7  | 15 | -1  | +2  | +0       | 9       | scimitar, shortbow       |
 *
 * `crocodile(rules, options)` is Large, with speed 20 and Athletics +2. Its Bite grapples and restrains, with DC 12.
 *
 * Sylvi, the ogre and the goblin have darkvision 60. Heroes' tokens are linked and friendly, monsters' unlinked and
 * hostile. `vehicle(options)` and `group(members)` build the actors that are not creatures.
 *
 * Items. Every builder of `items` takes `{ name, quantity, equipped, price, container, system, flags, effects }` last:
 * - `armor("light" | "medium" | "heavy")`, `shield()`, `meleeWeapon({ reach, type })`, `rangedWeapon()`, `thrownWeapon()`
 * - `rations({ edition })`, `waterskin({ edition, pints })`, `water()`, `berries()`; `edition` is 2014 (default) or 2024
 * - `bite({ edition })`: the 2024 form has an effect to apply, and a check as its second activity
 * - `focus()`, `pouch()`, `gem({ name, price })`, `loot()`, `tool()`, `container({ contents })`
 * - `spell({ level, materials, cost, consumed })`, `greaterRestoration({ edition })`, `potionOfVitality()`
 * - `feat(name)`, `characterClass({ name, levels, hitDie, spent })`, `species({ name, speed, darkvision })`
 *
 * `container` and the 2024 `waterskin` return an array: the container, then its contents. An `items` option and
 * `addItems` flatten these. An item that can be used has one activity: `item.system.activities.contents[0]`.
 *
 * `addActor`, `addItems` and `addParty` write as the GM and return the GM's copy of the document.
 */
import { group } from "./creatures.js";

export { group, hero, monster, vehicle } from "./creatures.js";
export * as items from "./items.js";
export { bandit, bryn, crocodile, goblin, korga, ogre, pip, sylvi } from "./named.js";

const OWNER = 3;

/** Foundry takes only plain objects of its own realm. */
const inRealm = (client, data) => (client.window?.JSON ?? JSON).parse(JSON.stringify(data));

/**
 * Add an actor to the world.
 * @param {object} table
 * @param {object} data  Actor data, from the cast or from the SRD.
 * @param {{ owner?: object | object[] }} [options]  The client, or clients, of the players who own it.
 */
export async function addActor(table, data, { owner = [] } = {}) {
  const ownership = Object.fromEntries([owner].flat().map((client) => [client.game.user.id, OWNER]));
  const source = inRealm(table.gm, { ...data, ownership: { ...data.ownership, ...ownership } });
  const actor = await table.gm.game.actors.documentClass.create(source);
  // dnd5e reads exhaustion from an effect that it writes only on an update.
  const level = data.system?.attributes?.exhaustion;
  if (level) await actor.update(inRealm(table.gm, { "system.attributes.exhaustion": level }), { diff: false });
  await table.settle?.();
  return actor;
}

/** Give an actor more items, and return them. */
export async function addItems(table, actor, ...items) {
  const created = await actor.createEmbeddedDocuments("Item", inRealm(table.gm, items.flat(Infinity)), {
    keepId: true,
  });
  await table.settle?.();
  return created;
}

/** Add a group of these actors, and make it the primary party. Takes the options of `group` and of `addActor`. */
export async function addParty(table, members, { owner, ...options } = {}) {
  const party = await addActor(table, group(members, options), { owner });
  await table.gm.game.settings.set("dnd5e", "primaryParty", inRealm(table.gm, { actor: party.id }));
  await table.settle?.();
  return party;
}
