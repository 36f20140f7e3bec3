/**
 * A world in which every feature has been played, so that it holds every flag and store that the module has. It is left
 * with a journey begun, a camp under way, a fight in it, holds, and armor on its way on.
 *
 * `named` may change each name that a user types. `look` is called whenever something new is on a screen.
 */
import { addActor, addParty, bandit, bryn, goblin, items, korga, ogre, pip } from "./cast.js";
import { adjust, hold, pin, start, useHud } from "./contests.js";
import { addEffect, cast, hurt, openAttack, openRest, setStatus } from "./dnd5e.js";
import { addRegion, addScene, addToken, drag, nextTurn, openHud, startCombat, target, useTool } from "./map.js";

const ID = "grit-and-grapple";
const HOUR = 3600;

async function gather({ table, named }) {
  const { gm, player } = table;
  await table.set(`${ID}.trackSupplies`, true);
  await addScene(table, { name: named("Ford") });
  await addRegion(table, [9, 0, 2, 9], { type: `${ID}.narrowSpace`, system: { size: "sm" } });
  const kit = [
    items.armor("heavy", { name: named("Plate") }),
    items.shield({ name: named("Shield") }),
    items.spell({ name: named("Revivify"), materials: "a diamond worth 300 gp", cost: 300, consumed: true }),
    items.gem({ name: named("Ruby") }),
    items.spell({ name: named("Augury"), materials: "incense worth 25 gp", consumed: true }),
    items.loot({ name: `Incense (${named("old")})` }),
    items.potionOfVitality({ name: named("Potion"), quantity: 2 }),
  ];
  const sources = {
    korga: korga({ name: named("Korga"), items: [items.rations({ name: named("Rations"), quantity: 20 })] }),
    bryn: bryn({ name: named("Bryn"), spent: 4, armor: null, items: kit }),
    pip: pip({ name: named("Pip"), items: [items.water({ quantity: 400 })] }),
    bandit: bandit({ name: named("Bandit") }),
    goblin: goblin({ name: named("Goblin") }),
    ogre: ogre({ name: named("Ogre") }),
  };
  const places = { korga: [3, 3], bryn: [3, 6], pip: [2, 6], bandit: [4, 3], goblin: [1, 6], ogre: [4, 6] };
  const tokens = {};
  for (const [key, source] of Object.entries(sources)) {
    const actor = await addActor(table, source, { owner: source.type === "character" ? player : [] });
    tokens[key] = await addToken(table, actor, places[key]);
  }
  const actors = [tokens.korga, tokens.bryn, tokens.pip].map(({ actor }) => actor);
  const party = await addParty(table, actors, { name: named("Party") });
  const results = [{ name: named("Wolves"), range: [1, 1] }];
  const encounters = await gm.game.tables.documentClass.create({ name: named("Table"), formula: "1d1", results });
  await gm.api.travel.setTerrain("fen", { name: named("Fen").slice(0, 60), chance: 100, table: encounters.uuid });
  return { ...tokens, party, terrain: gm.api.travel.terrains().at(-1).key };
}

/** Looks at the newest dialog, and answers it. */
async function answer({ look }, client, label, values = {}) {
  await look();
  await client.fill(client.app(), values);
  await client.click(client.app(), label);
}

async function rest(play, { bryn, party }) {
  const { table, named } = play;
  const { gm, player } = table;
  await useTool(gm, "gritCampsite");
  await answer(play, gm, "Save", { "scene.campsite": "fortified" });
  await addEffect(table, bryn.actor, {
    name: named("Drain"),
    changes: [{ key: "system.abilities.str.value", value: -1 }],
  });
  await openRest(table, player, bryn.actor);
  await answer(play, player, "Rest", { [`${ID}.inArmor`]: true });
  await gm.game.time.advance(2 * HOUR);
  await table.settle();
  await openRest(table, player, bryn.actor);
  await answer(play, player, "Cancel");
  await party.longRest({ dialog: false, advanceTime: false });
  await gm.game.time.advance(25 * HOUR);
  await table.settle();
  await play.look();
}

/** A day on which the party is lost in the heat, and the forecast from there. */
async function followRoute({ table, look, named }, { korga, party }) {
  const { gm } = table;
  await gm.api.travel.setTerrain("hill", { heat: 100, navigation: 50 });
  const legs = [5, 30].map((miles) => ({ terrain: "hill", miles, place: named("Mill").slice(0, 80), chance: 0 }));
  await gm.api.journey.plan({ name: named("Way").slice(0, 80), legs });
  await gm.api.travel.run({ actors: [party, { actor: korga.actor, task: "navigate" }], waterSource: true });
  await gm.api.travel.open(party);
  const dialog = gm.app("TravelDayDialog");
  for (const label of ["Route", "Forecast", "Show the players", "Today"]) {
    await gm.click(dialog, label);
    await look();
  }
}

async function travel(play, { korga, pip, party, terrain }) {
  const { table, look } = play;
  const { gm } = table;
  await gm.click(await gm.openSheet(korga.actor), "Needs");
  const needs = gm.app();
  await gm.click(needs, "Mark items");
  await gm.close(needs);
  const rations = korga.actor.items.find(({ type }) => type === "consumable");
  await answer(play, gm, "Save", { heavyClothing: true, [`worth-${rations.id}`]: 2 });
  const actors = [
    party,
    { actor: pip.actor, food: "goodberries" },
    { actor: korga.actor, food: 0.5, task: "navigate" },
  ];
  await followRoute(play, { korga, party });
  for (let day = 0; day < 3; day++) await gm.api.travel.run({ actors, terrain: "grassland" });
  await gm.api.camp.begin({ terrain });
  await gm.api.camp.finish();
  await gm.api.travel.open(party);
  await gm.openMenu(`${ID}.terrainEditor`);
  await gm.api.travel.ask({ actors, terrain, hours: 9, camp: true });
  await table.settle();
  await look();
  table.dice(20, 20, 20);
  await gm.click(gm.lastCard(), "Apply");
  await look();
}

async function useGear(play, { bryn, pip, ogre }) {
  const { table, named, look } = play;
  const { gm, player } = table;
  await cast(table, player, bryn.actor, named("Revivify"));
  await answer(play, player, "Use this item", { item0: "0" });
  await answer(play, player, "Cast Spell");
  await cast(table, player, bryn.actor, named("Augury"));
  await answer(play, player, "Use this item", { item0: "0" });
  await answer(play, player, "Cast Spell");
  await target(player, pip);
  await cast(table, player, bryn.actor, named("Potion"));
  await look();
  await player.click(player.lastCard().querySelector("[data-grit=one]"));
  await gm.api.figures.set({ waterDc: 12, longRestHitDice: "half" });
  await gm.api.gear.giveBasicAttacks({ actors: [pip.actor] });
  await gm.api.exhaustion.change({ actor: ogre.actor, levels: 6, cause: named("Curse") });
  await gm.api.exhaustion.open(ogre.actor);
  await player.api.exhaustion.open(player.get(pip.actor));
  await table.settle();
  await look();
}

async function fight(play, { korga, bryn, pip, bandit, goblin, ogre }) {
  const { table, named, look } = play;
  const { gm, player } = table;
  const actors = [korga, bryn, pip].map(({ actor }) => actor);
  await gm.api.camp.begin({ actors, watches: [[korga.actor, pip.actor]], terrain: "grassland" });
  await table.settle();
  await look();
  await player.click(player.lastCard().querySelector("[data-worn=false]"));
  await hold(table, korga, bandit, 12);
  await drag(player, korga, [9, 3]);
  await setStatus(table, player, korga.actor, "squeezing", false);
  await drag(gm, bandit, [10, 3]);
  await pin(table, pip, goblin);
  await drag(player, pip, [2, 8]);
  await setStatus(table, gm, korga.actor, "grappled");
  await useHud(player, korga, "Escape");
  await gm.click(gm.lastCard(), "Name the holder or a DC");
  await gm.fill(gm.app("What holds"), { escapeDc: 12 });
  await gm.click(gm.app("What holds"), "Apply");
  await look();
  await startCombat(table, [korga, bandit, bryn, pip, goblin, ogre]);
  await nextTurn(table);
  await adjust(gm, await start(table, gm, "overrun", ogre, bryn, { override: true }), { ruling: "attacker" });
  // Bryn is asleep, so it is Korga who starts a countdown.
  const spare = items.armor("light", { name: named("Leather"), equipped: false });
  const [leather] = await player.get(korga.actor).createEmbeddedDocuments("Item", [spare]);
  await leather.update({ "system.equipped": true });
  await player.get(bryn.actor).items.getName(named("Shield")).update({ "system.equipped": false });
  await hurt(table, gm, korga.actor, 1);
  await target(player, goblin);
  const { dialog } = await openAttack(table, player, pip.actor);
  await openHud(player, pip);
  await gm.api.camp.exertion({ actors: pip.actor });
  await gm.api.camp.noise({ kind: "whisper", origin: korga });
  await table.settle();
  await look();
  await player.close(dialog);
}

/** Gives the tokens by name, and the `party`. */
export async function playBusyWorld(table, { named = (name) => name, look = () => {} } = {}) {
  const play = { table, named, look };
  const world = await gather(play);
  for (const scene of [rest, travel, useGear, fight]) await scene(play, world);
  for (const client of table.clients) for (const app of client.windows()) await client.close(app);
  return world;
}

/** Everything of the module's in a server's world, as `{ key, value, holder }`. A store's holder is its setting. */
export function storedIn(world) {
  const found = [];
  const visit = (node) => {
    if (!node || typeof node !== "object") return;
    for (const [key, value] of Object.entries(node.flags?.[ID] ?? {})) found.push({ key, value, holder: node });
    for (const [key, child] of Object.entries(node)) if (key !== "flags") visit(child);
  };
  visit(world);
  for (const holder of world.Setting.filter(({ key }) => key.startsWith(`${ID}.`))) {
    const value = JSON.parse(holder.value);
    if (typeof value !== "boolean" && value?.length !== 0)
      found.push({ key: holder.key.split(".")[1], value, holder, isStore: true });
  }
  return found;
}
