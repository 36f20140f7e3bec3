import { expect, test } from "vitest";
import { addActor, addParty, bandit, bryn, hero, korga, ogre } from "../../support/cast.js";
import { adjust, place, start } from "../../support/contests.js";
import { addScene, addToken, openHud, target } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { ask, cardsOf, roll, run, savesCard, settled } from "../travel/helpers.js";

const table = useTable({ players: ["Ann"] });

const BLANK = "icons/svg/mystery-man.svg";
const facesOn = (root) => [...root.querySelectorAll(".grit-face")].map((face) => face.getAttribute("src"));
const pictured = (source, token) => ({
  ...source,
  img: `${source.name}-portrait.webp`,
  prototypeToken: { ...source.prototypeToken, texture: { src: token } },
});

async function pair() {
  await addScene(table);
  const hers = await addActor(table, pictured(korga(), "korga-token.webp"), { owner: table.player });
  const spy = await addActor(table, pictured(bandit({ name: "Spy" }), "hood.webm"));
  return [await addToken(table, hers, [1, 1]), await addToken(table, spy, [2, 1])];
}

test("a contest shows a character's portrait, an NPC's token, and no picture of a token that is hidden", async () => {
  const [hers, spy] = await pair();
  const card = await start(table, table.player, "shove", hers, spy);
  expect(facesOn(table.player.card(card))).toEqual(["Korga-portrait.webp", "hood.webm"]);
  expect(table.player.card(card).querySelector("video").getAttribute("src")).toBe("hood.webm");
  await settled(table, spy.update({ hidden: true }));
  expect([table.player, table.gm].map((client) => facesOn(client.card(card))[1])).toEqual([BLANK, "hood.webm"]);
});

test("a contest shows the d20 that counted and its modifier, to those who may see them", async () => {
  const [hers, spy] = await pair();
  table.dice(7, 12, 15);
  const card = await start(table, table.player, "shove", hers, spy);
  await table.player.click(table.player.card(card), "Athletics");
  await table.player.click(table.player.app(), "Advantage");
  const sums = (client) => [...client.card(card).querySelectorAll(".grit-sum")].map(text);
  expect([sums(table.player), sums(table.gm)]).toEqual([["15 +7"], ["15 +7", "7 +1"]]);
});

test("the HUD names its maneuvers, says why one is not possible, and follows the target", async () => {
  const { player } = table;
  const [hers, spy] = await pair();
  const giant = await place(table, ogre({ size: "huge" }), [1, 2]);
  await openHud(player, hers);
  const hud = () => text(player.window.document.querySelector(".grit-hud"));
  expect(hud()).toMatch(/^Grapple Shove Overrun Tumble .*Target one token first/);
  await target(player, giant);
  expect(hud()).toContain("Grapple and Shove: Ogre is 2 or more sizes larger than Korga.");
  await target(player, spy);
  expect(hud()).not.toContain(":");
});

test("a bad day is one row for each creature, and a routine night in armor is folded away", async () => {
  const [thirsty, knight] = [await addActor(table, hero({ name: "Ash" })), await addActor(table, bryn())];
  await run(table, [{ actor: thirsty, water: 0, food: 0 }, knight]);
  const rows = [...table.player.lastCard().querySelectorAll(".grit-row")];
  expect(rows.map((row) => text(row.firstElementChild))).toEqual([
    "Ash thirst hungry no recovery exhaustion 0 → 1",
    "No hardship for the others.",
  ]);
  expect(rows.map((row) => [row.open, text(row.lastElementChild)])).toEqual([
    [false, expect.stringContaining("Less than half the water needed: 1 level")],
    [false, "Bryn: Slept in Plate Armor."],
  ]);
});

test("a row gives away nothing from an NPC's sheet", async () => {
  await run(table, [{ actor: await addActor(table, bandit()), food: 0 }]);
  expect([table.gm, table.player].map((client) => text(client.lastCard()).includes("hungry"))).toEqual([true, false]);
});

test("a card that is spent shrinks to a line, and keeps what it said", async () => {
  await addParty(table, [await addActor(table, hero(), { owner: table.player })]);
  await ask(table, table.gm.game.actors.party, { hours: 9 });
  const lineOf = (kind) => cardsOf(table.player, kind)[0].querySelector(".grit-spent > details:not([open]) > summary");
  expect(lineOf("saves")).toBe(null);
  await table.gm.click(table.gm.lastCard(), "Apply");
  expect([text(lineOf("saves")), lineOf("day")]).toEqual(["Day 1: on the way Applied", null]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect(text(lineOf("day"))).toBe("Day 1: 27 mi Undone");
  expect([text(table.gm.lastCard()), buttons(table.gm.lastCard())]).toEqual([
    expect.stringContaining("9 hours"),
    ["Read the rule"],
  ]);
});

test("a disguise shows its token's picture, which the card keeps when the token is gone", async () => {
  const [hers] = await pair();
  const villain = await addActor(table, pictured(hero({ name: "Lord Vile" }), "beggar.webp"));
  const beggar = await addToken(table, villain, [1, 2]);
  await settled(table, beggar.update({ name: "Old beggar" }));
  await settled(table, hers.update({ name: "Guard" }));
  const card = await start(table, table.player, "shove", hers, beggar);
  expect(facesOn(table.player.card(card))).toEqual(["korga-token.webp", "beggar.webp"]);
  await settled(table, beggar.delete());
  expect(facesOn(table.player.card(card))).toEqual(["korga-token.webp", "beggar.webp"]);
});

test("a late bonus is part of the sum that a contest shows", async () => {
  const [hers, spy] = await pair();
  table.dice(7, 12);
  const card = await start(table, table.player, "grapple", hers, spy);
  await table.player.click(table.player.card(card), "Athletics");
  await table.player.click(table.player.app(), "Normal");
  await adjust(table.gm, card, { attacker: 4 });
  expect(text(table.player.card(card).querySelector(".grit-score"))).toBe("23 12 +7 +4");
});

test("the HUD tells a player no secret, and follows a target that moves", async () => {
  const { player, gm } = table;
  const [hers, spy] = await pair();
  const hud = (client) => text(client.window.document.querySelector(".grit-hud"));
  await settled(table, spy.actor.update({ "system.traits.ci.value": ["grappled"] }));
  for (const client of [player, gm]) {
    await target(client, spy);
    await openHud(client, hers);
  }
  expect([hud(player), hud(gm)]).toEqual([expect.not.stringContaining(":"), expect.stringContaining("is immune")]);
  await settled(table, spy.actor.update({ "system.traits.size": "huge" }));
  await settled(table, spy.update({ x: 900, width: 1, height: 1 }));
  expect([hud(player), hud(gm)]).toEqual([expect.stringContaining("reach"), expect.stringContaining("sizes larger")]);
  await settled(table, spy.update({ hidden: true }));
  expect(hud(player)).not.toContain("reach");
});

test("a row does not say that every save was passed when one was rolled blind", async () => {
  const ash = await addActor(table, hero({ name: "Ash" }), { owner: table.player });
  await ask(table, ash, { hours: 10 });
  await roll(table, table.player, "Ash", 20);
  const [key, blind] = table.generation >= 14 ? ["messageMode", "blind"] : ["rollMode", "blindroll"];
  await table.player.game.settings.set("core", key, blind);
  await roll(table, table.player, "Ash", 1);
  await table.gm.click(table.gm.lastCard(), "Apply");
  expect(text(table.player.lastCard())).not.toContain("passed every save");
});

test("a saves card folds its decided rounds, and one that the GM has opened stays open", async () => {
  await ask(table, await addActor(table, hero({ name: "Ash" }), { owner: table.player }), { hours: 11 });
  const folds = () => [...savesCard(table.gm).querySelectorAll("details.grit-round")];
  await roll(table, table.player, "Ash", 20);
  folds()[0].firstElementChild.click();
  await roll(table, table.player, "Ash", 1);
  expect(folds().map((fold) => [text(fold.firstElementChild), fold.open])).toEqual([
    ["Forced march, hour 9 no failures", true],
    ["Forced march, hour 10 Ash fails", false],
  ]);
});
