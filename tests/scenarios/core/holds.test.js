import { beforeEach, expect, test } from "vitest";
import { bandit, goblin, items, korga, ogre } from "../../support/cast.js";
import { adjust, effectsOn, has, hold, lastNotice, pin, place, roll, start, useHud } from "../../support/contests.js";
import { addEffect, hurt, setExhaustion, setStatus, vitals } from "../../support/dnd5e.js";
import { addScene, drag, endCombat, nextTurn, startCombat, toggleStatus, undo } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable();
let gm, ann, ben, hero, thug;
const speed = () => vitals(hero.actor).speed;
const settled = (work) => work.then(() => table.settle());

beforeEach(async () => {
  [gm, ann, ben] = [table.gm, ...table.players];
  await addScene(table);
  hero = await place(table, korga({ speed: 30 }), [2, 2], { owner: ann });
  thug = await place(table, bandit(), [3, 2]);
});

test.each([
  ["release", () => useHud(ann, hero, "Release Bandit")],
  ["the holder at 0 HP", () => hurt(table, gm, hero.actor, 65)],
  ["the holder stunned", () => setStatus(table, gm, hero.actor, "stunned")],
  ["the holder paralyzed by a spell", () => addEffect(table, hero.actor, { statuses: ["paralyzed"] })],
  ["the GM clearing Grappled in the HUD", () => toggleStatus(gm, thug, "grappled")],
  ["the GM deleting its effect", () => settled(thug.actor.effects.getName("Grappled by Korga").delete())],
  [
    "the GM disabling its effect",
    () => settled(thug.actor.effects.getName("Grappled by Korga").update({ disabled: true })),
  ],
  ["the holder's token deleted", () => settled(hero.delete())],
  ["a move out of reach", () => drag(gm, thug, [7, 2])],
])("a hold and all its effects end with %s, and a net's Restrained stays", async (_, end) => {
  const holder = hero.actor;
  await pin(table, hero, thug);
  await addEffect(table, thug.actor, { name: "Net", statuses: ["restrained"] });
  expect([has(hero, "restrained"), has(thug, "grappled")]).toEqual([true, true]);
  await end();
  expect(effectsOn(thug)).toEqual(["Net"]);
  expect(holder.effects.filter(({ flags }) => flags["grit-and-grapple"])).toEqual([]);
});

test.each([
  ["token", () => thug.delete()],
  ["scene", () => thug.parent.delete()],
])("deleting the held creature's %s frees the holder", async (_, remove) => {
  const holder = hero.actor;
  await pin(table, hero, thug);
  await settled(remove());
  expect(holder.effects.size).toBe(0);
});

test("a hold that a slip of the mouse broke can be undone, once the two are together again", async () => {
  await hold(table, hero, thug);
  await drag(gm, thug, [7, 2]);
  await gm.click(gm.lastCard(), "Undo");
  expect(has(thug, "grappled")).toBe(false);
  await undo(gm);
  await gm.click(gm.lastCard(), "Undo");
  expect([has(thug, "grappled"), speed()]).toEqual([true, 15]);
});

test("a hold that ended while no GM was online is cleared when one returns", async () => {
  await hold(table, hero, thug);
  await table.disconnect(gm);
  await hurt(table, ann, hero.actor, 65);
  gm = await table.connect("GM");
  expect(has(gm.get(thug), "grappled")).toBe(false);
});

test("holding halves speed once, unless all that is held is two sizes smaller", async () => {
  const rat = await place(table, goblin({ name: "Rat", size: "tiny" }), [1, 2]);
  const small = await place(table, goblin(), [2, 1]);
  await hold(table, hero, rat);
  expect(speed()).toBe(30);
  await hold(table, hero, small);
  await hold(table, hero, thug);
  expect(speed()).toBe(15);
  await useHud(ann, hero, "Release Goblin");
  await useHud(ann, hero, "Release Bandit");
  expect(speed()).toBe(30);
  await settled(rat.actor.update({ "system.traits.size": "med" }));
  expect(speed()).toBe(15);
  await table.set("grit-and-grapple.holdSlows", false);
  expect(speed()).toBe(30);
});

test("the halving comes on top of 2014 exhaustion's", async () => {
  await hold(table, hero, thug);
  await setExhaustion(table, gm, hero.actor, 2);
  expect(speed()).toBe(7.5);
  await setExhaustion(table, gm, hero.actor, 0);
  expect(speed()).toBe(15);
});

test("each of several holds is escaped on its own, and meeting a fixed DC escapes", async () => {
  const brute = await place(table, ogre(), [0, 2]);
  await hold(table, thug, hero, 12);
  await hold(table, brute, hero, 14);
  await roll(table, ann, await start(table, ann, "escape", hero, brute), "attacker", "Athletics", 6);
  await roll(table, ann, await start(table, ann, "escape", hero, thug), "attacker", "Athletics", 5);
  expect(effectsOn(hero)).toEqual(["Grappled", "Grappled by Ogre"]);
  expect(text(ann.lastCard())).toContain("Escape DC ?");
});

test("a Grappled that someone switched on by hand outlasts the hold", async () => {
  await setStatus(table, gm, thug.actor, "grappled");
  await hold(table, hero, thug);
  await useHud(ann, hero, "Release Bandit");
  expect(effectsOn(thug)).toEqual(["Grappled"]);
});

test("a player cannot switch their own hold off", async () => {
  await hold(table, thug, hero);
  await toggleStatus(ann, hero, "grappled");
  expect([effectsOn(hero), lastNotice(ann)]).toEqual([
    ["Grappled", "Grappled by Bandit"],
    expect.stringContaining("Escape"),
  ]);
});

test("a copy of a held token is not held", async () => {
  await hold(table, hero, thug);
  const [copy] = await thug.parent.createEmbeddedDocuments("Token", [{ ...thug.toObject(), y: 300 }]);
  await table.settle();
  expect([effectsOn(copy), has(thug, "grappled")]).toEqual([[], true]);
});

test("a natural reach of 10 ft grapples at 10 ft", async () => {
  const vine = await place(table, bandit({ items: [items.meleeWeapon({ type: "natural", reach: 10 })] }), [0, 2]);
  expect(await start(table, gm, "grapple", vine, hero)).not.toBeNull();
});

test("the GM starts a hold from the HUD, and can undo it", async () => {
  await useHud(gm, thug, "Hold with no roll", hero);
  await gm.fill(gm.app("Escape DC"), { escapeDc: 13 });
  await gm.click(gm.app("Escape DC"), "Start the hold");
  expect(gm.api.holds(hero)).toMatchObject([{ escapeDc: 13, restrained: false }]);
  await gm.click(gm.lastCard(), "Undo");
  expect([effectsOn(hero), effectsOn(thug)]).toEqual([[], []]);
});

test("a held creature's owner gets one Escape button at its turn, and the hold outlasts the combat", async () => {
  await hold(table, thug, hero);
  const combat = await startCombat(table, [thug, hero]);
  await nextTurn(table);
  await settled(combat.previousTurn());
  await nextTurn(table);
  const reminders = (client) => client.chat().filter((card) => text(card).includes("Korga is held"));
  expect([reminders(ann).length, reminders(ben).length]).toEqual([1, 0]);
  await ann.click(reminders(ann)[0], "Escape from Bandit");
  expect(text(ann.lastCard())).toContain("Korga struggles against Bandit");
  await endCombat(table);
  expect(has(hero, "grappled")).toBe(true);
});

test("the reminder offers only the escapes that can be tried now", async () => {
  const brute = await place(table, ogre(), [0, 2]);
  await hold(table, thug, hero);
  await hold(table, brute, hero);
  await startCombat(table, [thug, hero]);
  await nextTurn(table);
  const reminder = gm.game.messages.contents.at(-1);
  const escapes = () => buttons(ann.card(reminder)).slice(1);
  await useHud(gm, brute, "Release Korga");
  expect(escapes()).toEqual(["Escape from Bandit"]);
  await setStatus(table, gm, hero.actor, "stunned");
  expect(escapes()).toEqual([]);
  await setStatus(table, gm, hero.actor, "stunned", false);
  await settled(thug.update({ hidden: true }));
  expect(escapes()).toEqual(["Escape from Unseen creature"]);
  await useHud(gm, thug, "Release Korga");
  await hold(table, thug, hero);
  expect([text(ann.card(reminder)), escapes()]).toEqual([
    expect.stringMatching(/Escape Over That hold has ended\.$/),
    [],
  ]);
});

test("only the held creature's owner hears that a hidden holder lets go, and not who it was", async () => {
  await settled(thug.update({ hidden: true }));
  await hold(table, thug, hero);
  await useHud(gm, thug, "Release Korga");
  expect(text(ann.lastCard())).toContain("Unseen creature lets go of Korga.");
  expect([ann.chat().map(text).join().includes("Bandit"), ben.chat()]).toEqual([false, []]);
});

test("the API tells a player of no hidden token, and no escape DC but their own creature's", async () => {
  const seen = (client, token) =>
    client.api
      .holds(client.get(token))
      .map(({ holder, held, escapeDc }) => [holder && holder.name, held && held.name, escapeDc]);
  await hold(table, thug, hero, 13);
  await hold(table, hero, thug, 15);
  expect(seen(ann, hero)).toEqual([
    ["Bandit", "Korga", undefined],
    ["Korga", "Bandit", 15],
  ]);
  await settled(thug.update({ hidden: true }));
  expect(seen(ben, hero)).toEqual([
    [null, "Korga", undefined],
    ["Korga", null, undefined],
  ]);
  expect(seen(ann, thug)).toEqual([]);
  expect(seen(gm, hero)).toEqual([
    ["Bandit", "Korga", 13],
    ["Korga", "Bandit", 15],
  ]);
});

test("a hold ends when its creature becomes immune, but not one that the GM allowed despite immunity", async () => {
  const ghost = await place(table, bandit({ name: "Ghost", immunities: ["grappled"] }), [2, 3]);
  await hold(table, hero, thug);
  await adjust(gm, await start(table, gm, "grapple", hero, ghost, { override: true }), { ruling: "attacker" });
  await settled(thug.actor.update({ "system.traits.ci.value": ["grappled"] }));
  expect(gm.api.holds(hero).map(({ held }) => held.name)).toEqual(["Ghost"]);
});

test("undoing a release brings the hold back, unless the two have moved apart", async () => {
  await hold(table, hero, thug);
  await useHud(ann, hero, "Release Bandit");
  await gm.click(gm.lastCard(), "Undo");
  expect([has(thug, "grappled"), speed()]).toEqual([true, 15]);
  await useHud(ann, hero, "Release Bandit");
  await drag(gm, thug, [8, 2]);
  await gm.click(gm.lastCard(), "Undo");
  expect([effectsOn(thug), speed()]).toEqual([[], 30]);
});
