import { describe, expect, test } from "vitest";
import { addActor, bandit, hero, items } from "../../support/cast.js";
import { addScene, addToken, endCombat, nextTurn, startCombat } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable({ gms: 2, players: ["Ann"] });

const knight = (...carried) => addActor(table, hero({ name: "Tam", items: carried }), { owner: table.player });
const off = (kind) => items.armor(kind, { equipped: false });
const ac = (actor) => actor.system.attributes.ac.value;
const effects = (actor) => actor.effects.map(({ name }) => name);
const told = (client) => client.notifications.at(-1).message;

async function fighting(...carried) {
  const tam = await knight(...carried);
  await addScene(table);
  await startCombat(table, [await addToken(table, tam, [1, 1])]);
  return tam;
}

async function equip(actor, name, equipped, { client = table.player, more = {}, options } = {}) {
  await client
    .get(actor)
    .items.getName(name)
    .update({ "system.equipped": equipped, ...more }, options);
  await table.settle();
}

async function wait(seconds) {
  await table.gm.game.time.advance(seconds);
  await table.settle();
}

const TIMES = [
  ["light", "Leather Armor", 1, 1],
  ["medium", "Breastplate", 5, 1],
  ["heavy", "Plate Armor", 10, 5],
];

describe("out of combat", () => {
  test.each(TIMES)("%s armor changes at once, and the time is shown", async (kind, name, don, doff) => {
    const tam = await knight(off(kind));
    await equip(tam, name, true);
    expect(ac(tam)).toBeGreaterThan(10);
    expect(told(table.player)).toContain(`Putting on ${name} takes ${don} minute`);
    await equip(tam, name, false);
    expect(told(table.player)).toContain(`Taking off ${name} takes ${doff} minute`);
    expect([ac(tam), effects(tam), table.gm.notifications]).toEqual([10, [], []]);
  });

  test("another's combat is not one's own", async () => {
    await fighting();
    const bystander = await knight(off("heavy"));
    await equip(bystander, "Plate Armor", true);
    expect(ac(bystander)).toBe(18);
  });
});

describe("in a started combat", () => {
  test.each(TIMES)("%s armor changes only when its time has passed", async (kind, name, don, doff) => {
    const tam = await fighting(off(kind));
    for (const [equipped, minutes] of [
      [true, don],
      [false, doff],
    ]) {
      await equip(tam, name, equipped);
      await wait(minutes * 60 - 1);
      expect([tam.items.getName(name).system.equipped, tam.effects.contents[0].isTemporary]).toEqual([!equipped, true]);
      await wait(1);
      expect([tam.items.getName(name).system.equipped, effects(tam)]).toEqual([equipped, []]);
    }
  });

  test("ten rounds put on leather, once for a double click and two GMs, and the GM can undo it", async () => {
    const { gm, player } = table;
    const tam = await fighting(off("light"));
    await Promise.all([equip(tam, "Leather Armor", true), equip(tam, "Leather Armor", true)]);
    expect(effects(tam)).toEqual(["Putting on Leather Armor"]);
    expect(text(player.lastCard())).toContain("Tam starts to put on Leather Armor, which takes 1 minute");
    for (let round = 1; round < 10; round++) await nextTurn(table);
    expect(ac(tam)).toBe(10);
    await nextTurn(table);
    expect([ac(tam), player.chat().filter((card) => /has put on/.test(text(card))).length]).toEqual([11, 1]);
    await gm.click(gm.lastCard(), "Undo");
    await nextTurn(table);
    expect([ac(tam), effects(tam)]).toEqual([10, []]);
  });

  test("a shield needs no countdown, and a card names the action", async () => {
    const tam = await fighting(off("shield"));
    await equip(tam, "Shield", true);
    expect([ac(tam), effects(tam)]).toEqual([12, []]);
    expect(table.player.chat().map(text)).toEqual([
      expect.stringContaining("Tam puts on Shield. That takes an action."),
    ]);
  });

  test("the rest of the same update goes through", async () => {
    const tam = await fighting(off("heavy"));
    await equip(tam, "Plate Armor", true, { more: { name: "Dented Plate" } });
    expect([ac(tam), tam.items.getName("Dented Plate").system.equipped]).toEqual([10, false]);
  });

  test("a second suit waits for the first", async () => {
    const tam = await fighting(items.armor("heavy"), off("light"));
    await equip(tam, "Plate Armor", false);
    await equip(tam, "Leather Armor", true);
    await wait(300);
    expect(ac(tam)).toBe(10);
    await wait(60);
    expect(ac(tam)).toBe(11);
  });

  test.each([
    ["Finish now", "The countdown is over."],
    ["Stop", "The countdown was stopped."],
  ])("after %s on the first suit, the second starts at once", async (button, ending) => {
    const { gm, player } = table;
    const tam = await fighting(items.armor("heavy"), off("light"));
    await equip(tam, "Plate Armor", false);
    const first = gm.game.messages.contents.at(-1);
    await equip(tam, "Leather Armor", true);
    const second = gm.game.messages.contents.at(-1);
    await wait(30);
    await gm.click(gm.card(first), button);
    expect(text(player.card(first))).toContain(ending);
    expect(text(player.card(second))).toContain("which takes 1 minute.");
    const { duration } = tam.effects.contents[0].toObject();
    expect(duration.value ?? duration.seconds).toBe(60);
    await wait(59);
    expect(tam.items.getName("Leather Armor").system.equipped).toBe(false);
    await wait(1);
    expect(tam.items.getName("Leather Armor").system.equipped).toBe(true);
  });

  test.each([
    ["0 hit points", (tam) => tam.update({ "system.attributes.hp.value": 0 })],
    ["being stunned", (tam) => tam.toggleStatusEffect("stunned")],
    ["death", (tam) => tam.toggleStatusEffect("dead")],
  ])("%s stops every countdown, and then only the GM changes the armor", async (_, fall) => {
    const { gm, player } = table;
    const tam = await fighting(items.armor("heavy"), off("light"));
    const worn = () => ["Plate Armor", "Leather Armor"].map((name) => tam.items.getName(name).system.equipped);
    await equip(tam, "Plate Armor", false);
    await equip(tam, "Leather Armor", true);
    await fall(gm.get(tam));
    await table.settle();
    expect(player.chat().filter((card) => text(card).includes("was stopped")).length).toBe(2);
    await wait(600);
    await equip(tam, "Plate Armor", false);
    expect([worn(), told(player)]).toEqual([[true, false], expect.stringContaining("in no state")]);
    await equip(tam, "Plate Armor", false, { client: gm });
    expect(worn()).toEqual([false, false]);
  });

  test("a player cannot put a shield on someone at 0 hit points", async () => {
    const tam = await fighting(items.shield({ name: "Shield", equipped: false }));
    await tam.update({ "system.attributes.hp.value": 0 });
    await table.settle();
    await equip(tam, "Shield", true);
    expect([ac(tam), told(table.player)]).toEqual([10, expect.stringContaining("in no state")]);
  });

  test("the owner can stop, and only the GM can finish early", async () => {
    const { gm, player } = table;
    const tam = await fighting(off("heavy"));
    await equip(tam, "Plate Armor", true);
    expect(buttons(player.lastCard())).not.toContain("Finish now");
    await player.click(player.lastCard(), "Stop");
    await wait(600);
    expect([ac(tam), effects(tam)]).toEqual([10, []]);
    expect(text(gm.lastCard())).toContain("The countdown was stopped.");

    await equip(tam, "Plate Armor", true);
    await gm.click(gm.lastCard(), "Finish now");
    expect([ac(tam), effects(tam)]).toEqual([18, []]);
  });

  test.each([
    ["the end of the combat", 18, () => endCombat(table)],
    ["leaving the combat", 18, () => table.gm.game.combats.contents[0].combatants.contents[0].delete()],
    ["the switch", 18, () => table.set("grit-and-grapple.donning", false)],
    ["the module's own write", 18, (tam) => equip(tam, "Plate Armor", true, { options: { "grit-and-grapple": true } })],
    ["deleting the armor", 10, (tam) => tam.items.getName("Plate Armor").delete()],
  ])("%s ends the countdown", async (_, armorClass, act) => {
    const tam = await fighting(off("heavy"));
    await equip(tam, "Plate Armor", true);
    await act(tam);
    await table.settle();
    expect([ac(tam), effects(tam)]).toEqual([armorClass, []]);
  });

  test("it outlasts a reload and a failed write", async () => {
    const tam = await fighting(off("heavy"));
    await equip(tam, "Plate Armor", true);
    await table.reload(table.gm);
    table.server.failNext(({ documentName }) => documentName === "ChatMessage");
    await wait(600);
    expect([ac(table.gm.get(tam)), effects(table.gm.get(tam))]).toEqual([18, []]);
  });

  test("one unlinked NPC changes alone, and players hear nothing of it", async () => {
    const thug = await addActor(table, bandit({ items: [off("medium")] }));
    await addScene(table);
    const tokens = [await addToken(table, thug, [1, 1]), await addToken(table, thug, [2, 1])];
    await startCombat(table, tokens);
    await equip(tokens[0].actor, "Breastplate", true, { client: table.gm });
    expect(tokens.map(({ actor }) => effects(actor))).toEqual([["Putting on Breastplate"], []]);
    await wait(300);
    expect(tokens.map(({ actor }) => actor.items.getName("Breastplate").system.equipped)).toEqual([true, false]);
    expect(table.player.chat()).toEqual([]);
  });

  test("a character whose token is hidden changes without the table hearing of it", async () => {
    const spy = await addActor(table, hero({ name: "Spy", items: [off("light")] }));
    await addScene(table);
    await startCombat(table, [await addToken(table, spy, [1, 1], { hidden: true })]);
    await equip(spy, "Leather Armor", true, { client: table.gm });
    await wait(60);
    const reports = table.gm.chat().filter((card) => text(card).includes("Spy"));
    expect([ac(spy), reports.length, table.player.chat()]).toEqual([11, 2, []]);
  });

  test("the card's Stop button follows who owns the creature", async () => {
    const { player } = table;
    const tam = await fighting(off("heavy"));
    await equip(tam, "Plate Armor", true);
    expect(buttons(player.lastCard())).toContain("Stop");
    await tam.update({ [`ownership.${player.user.id}`]: 0 });
    await table.settle();
    expect(buttons(player.lastCard())).toEqual(["Read the rule"]);
  });

  test("with no GM online, the armor stays and the player is told", async () => {
    const tam = await fighting(off("heavy"));
    for (const gm of table.gms) await table.disconnect(gm);
    await equip(tam, "Plate Armor", true);
    expect([ac(table.player.get(tam)), told(table.player)]).toEqual([10, expect.stringContaining("none is online")]);
  });

  test("switched off, armor changes at once and nothing is said", async () => {
    await table.set("grit-and-grapple.donning", false);
    const tam = await fighting(off("heavy"), off("shield"));
    await equip(tam, "Plate Armor", true);
    await equip(tam, "Shield", true);
    expect([ac(tam), table.player.notifications, table.player.chat()]).toEqual([20, [], []]);
  });
});
