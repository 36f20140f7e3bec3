/** The party, their enemies and the dungeon that the practice table starts with. Places are in cells. */
import { addActor, addParty, bandit, bryn, crocodile, goblin, items, korga, ogre, pip, sylvi } from "../cast/index.js";
import { MODULE_ID, portrait } from "./page.js";

const CELL = 100;

/** `[x, y, width, height]`: a hall, a 5 ft corridor, the ogre's den and a cellar. */
const FLOORS = ["1,1,8,7", "9,5,6,1", "15,1,4,7", "1,8,12,4"];

/** Each is a line of `x,y` corners. */
const WALLS = ["3,8 1,8 1,1 9,1 9,5 15,5 15,1 19,1 19,8 15,8 15,6 9,6 9,8 4,8", "5,1 5,4", "1,8 1,12 13,12 13,8 9,8"];
const DOOR = "3,8 4,8";

const REGIONS = [
  ["Rubble", "5,9,3,3", "dnd5e.difficultTerrain"],
  ["Low crawlway", "10,8,3,4", `${MODULE_ID}.narrowSpace`],
];

const pixels = (cells) => cells.split(/[ ,]/).map((count) => count * CELL);

function rectangle(cells) {
  const [x, y, width, height] = pixels(cells);
  return { type: "rectangle", x, y, width, height };
}

function walls() {
  const lines = WALLS.map((line) => line.split(" "));
  const segments = lines.flatMap((corners) => corners.slice(1).map((corner, at) => `${corners[at]} ${corner}`));
  return [...segments.map((ends) => ({ c: pixels(ends) })), { c: pixels(DOOR), door: 1 }];
}

function pictured(data) {
  const img = portrait(data.name);
  return { ...data, img, prototypeToken: { ...data.prototypeToken, texture: { src: img } } };
}

function heroes() {
  const edition = game.settings.get("dnd5e", "rulesVersion") === "modern" ? 2024 : 2014;
  const supplies = (...more) => ({
    items: [items.rations({ edition, quantity: 5 }), items.waterskin({ edition }), ...more],
  });
  const revivify = items.spell({
    name: "Revivify",
    level: 3,
    materials: "a diamond worth 300 gp, consumed in the casting",
    cost: 300,
    consumed: true,
  });
  const healing = [revivify, items.gem({ name: "Diamond", price: 300 }), items.potionOfVitality()];
  return [
    [korga(supplies()), "3,3"],
    [bryn({ ...supplies(...healing), exhaustion: 1, spent: 5, slots: { 1: 4, 2: 2, 3: 1 } }), "7,6"],
    [sylvi(supplies(items.berries(), items.focus())), "6,5"],
    [pip(supplies()), "2,6"],
  ];
}

export async function createSampleWorld() {
  const table = { gm: { game } };
  const owner = game.users.players.map((user) => ({ game: { user } }));
  const tokens = [];
  const place = async (actor, cells, data) => {
    const [x, y] = pixels(cells);
    tokens.push((await actor.getTokenDocument({ x, y, ...data })).toObject());
  };

  const party = [];
  for (const [data, cells] of heroes()) {
    party.push(await addActor(table, pictured(data), { owner }));
    await place(party.at(-1), cells);
  }
  const stores = [items.rations({ quantity: 12 }), items.water({ quantity: 160 })];
  await addParty(table, party, { owner, items: stores, data: { img: portrait("party") } });

  const outlaw = await addActor(table, pictured(bandit()));
  for (const [at, cells] of ["3,2", "7,2", "8,3"].entries()) await place(outlaw, cells, { name: `Bandit ${at + 1}` });
  await place(await addActor(table, pictured(ogre())), "16,4", { hidden: true });
  await place(await addActor(table, pictured(goblin())), "9,10");
  await place(await addActor(table, pictured(crocodile(game.settings.get("dnd5e", "rulesVersion")))), "1,10");

  await Scene.create({
    name: "A brawl in a corridor",
    width: 20 * CELL,
    height: 13 * CELL,
    padding: 0,
    tokens,
    walls: walls(),
    regions: REGIONS.map(([name, cells, type]) => ({ name, shapes: [rectangle(cells)], behaviors: [{ name, type }] })),
    flags: { world: { floors: FLOORS.map(rectangle) } },
  });
}
