/** The world that every game starts in. Whatever a player must never read holds a marker. */
import { addActor, addParty, bandit, bryn, goblin, items, korga, monster, ogre, pip } from "../support/cast.js";
import { addRegion, addScene, addToken, addWalls } from "../support/map.js";

export const ID = "grit-and-grapple";
export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const SEATS = { gms: 2, players: ["Ann"], settings: { [`${ID}.trackSupplies`]: true } };

/** What a player adds to a sheet, and the stacks that they add to. */
export const KEEPSAKE = "Keepsake";
export const STACKS = /Rations|Pint|Foraged/;

export const FOODS = /Rations|Pint|Foraged|Waterskin|Berries/;

/** How a duplicate's name ends, and what creatures transform into. */
export const COPY = "(Copy)";
export const BEAST = "Wolf";

/** It adds nothing to a roll, and shows in the formula. */
const SECRET_BONUS = "424242 - 424242";
export const MARKERS = /SECRET|424242/;

function disguised(build, name, token, options = {}) {
  const system = { bonuses: { abilities: { check: SECRET_BONUS, save: SECRET_BONUS } } };
  return build({
    ...options,
    name: `SECRET true name of ${name}`,
    data: { system, prototypeToken: { name, ...token } },
  });
}

const healerKit = () => [
  items.greaterRestoration(),
  items.gem({ name: "Diamond Dust", price: 100, quantity: 3 }),
  items.potionOfVitality({ quantity: 20 }),
  items.shield(),
];

export const placeActor = (table, actor, place) =>
  addToken(table, actor, place, { hidden: actor.name.includes("hidden") });

export async function buildWorld(table) {
  const { gm, player } = table;
  await addScene(table, { width: 1000, height: 1000 });
  await addWalls(table, [[0, 6], [3, 6]], [[4, 6], [10, 6]]); // prettier-ignore
  await addRegion(table, [6, 0, 2, 6], { type: `${ID}.narrowSpace`, system: { size: "sm" } });

  const heroes = [];
  for (const data of [
    korga({ hp: 40, spent: 4, items: [items.rations({ quantity: 6 }), items.waterskin({ quantity: 6 })] }),
    bryn({ hp: 30, spent: 5, exhaustion: 1, slots: { 5: 9 }, items: healerKit() }),
    pip({ exhaustion: 4, items: [items.waterskin({ edition: 2024 }), items.berries()] }),
  ]) {
    heroes.push(await addActor(table, data, { owner: player }));
  }
  const guide = await addActor(table, disguised(monster, "Guide", { actorLink: true, disposition: 1 }));
  const stores = [items.rations({ quantity: 20 }), items.water({ quantity: 200 })];
  await addParty(table, [...heroes, guide], { items: stores, owner: player });

  const foes = [disguised(bandit, "Bandit"), disguised(ogre, "Ogre"), disguised(goblin, "SECRET hidden token")];
  const cast = [...heroes, guide];
  for (const data of foes) cast.push(await addActor(table, data));
  // Foundry makes an actor's creator its owner, which would make these a player's once that GM is demoted.
  for (const actor of cast.slice(heroes.length)) await actor.update({ [`ownership.${gm.user.id}`]: 0 });
  const places = [[3, 3], [4, 3], [3, 4], [2, 2], [4, 4], [5, 2], [2, 4]]; // prettier-ignore
  for (const [index, actor] of cast.entries()) await placeActor(table, actor, places[index]);

  await addActor(table, monster({ name: BEAST }));

  const results = [{ name: "SECRET encounter", range: [1, 1] }];
  const encounters = await gm.game.tables.documentClass.create({ name: "SECRET table", formula: "1d1", results });
  await gm.api.travel.setTerrain("forest", { chance: 25, table: encounters.uuid });
  await gm.api.travel.setTerrain("grassland", { chance: 0 });
  await table.settle();
}
