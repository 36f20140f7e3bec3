import { describe, expect, test } from "vitest";
import { addActor, bandit, bryn, korga, ogre, pip, sylvi } from "../../support/cast.js";
import * as map from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { addCorridor, addWall, FORCED, has, place, speedOf, warnings } from "./stage.js";

const { cellOf, drag, preview } = map;

describe.each(["legacy", "modern"])("under the %s rules", (rules) => {
  const table = useTable({ rules });

  /** The NPC rolls first, as soon as the contest starts. Gives the label of the roll dialog's default button. */
  async function contest(client, attacker, button, defender, ...faces) {
    table.dice(...faces);
    await map.target(client, defender);
    await client.click(await map.openHud(client, attacker), button);
    return rollDefault(client);
  }

  async function rollDefault(client) {
    const button = client.app().element.querySelector("button[autofocus]");
    const label = text(button);
    await client.click(button);
    return label;
  }

  async function attack(client, attacker, defender) {
    await map.select(client, attacker);
    await map.target(client, defender);
    const weapon = client.get(attacker).actor.items.find(({ type }) => type === "weapon");
    void weapon.system.activities.contents[0].rollAttack();
    await table.settle();
    return rollDefault(client);
  }

  const totals = (client) => [...client.lastCard().querySelectorAll(".grit-total")].map((total) => Number(text(total)));

  test("a brawl in a corridor", async () => {
    const { gm } = table;
    const [ann, ben] = table.players;
    await map.addScene(table);
    await addCorridor(table);
    await addWall(table, 3, 0, 3, 3);
    const door = await map.addDoor(table, [14, 5], [14, 6], { open: true });
    const barbarian = await place(table, korga(), [2, 1], { owner: ann });
    const paladin = await place(table, bryn(), [7, 8], { owner: ann });
    const ranger = await place(table, sylvi(), [7, 7], { owner: ann });
    const rogue = await place(table, pip(), [1, 6], { owner: ben });
    const gang = await addActor(table, bandit());
    const bandits = [];
    for (const row of [1, 9, 10]) bandits.push(await map.addToken(table, gang, [1, row]));
    const [victim] = bandits;
    const brute = await place(table, ogre(), [8, 4], { hidden: true });
    await map.startCombat(table, [barbarian, brute, ranger, paladin, rogue, ...bandits]);

    // A tie is nothing; a win holds that bandit alone.
    await contest(ann, barbarian, "Grapple", victim, 13, 7);
    expect([totals(gm), has(victim, "grappled")]).toEqual([[14, 14], false]);
    await contest(ann, barbarian, "Grapple", victim, 7, 12);
    expect(totals(gm)).toEqual([19, 8]);
    expect(bandits.map((each) => has(each, "grappled"))).toEqual([true, false, false]);

    // She drags him round a corner, and takes it back.
    expect([speedOf(barbarian), preview(ann, barbarian, [2, 3], [4, 3]).cost]).toEqual([20, 20]);
    await drag(ann, barbarian, [2, 3], [4, 3]);
    expect([cellOf(barbarian), cellOf(victim)]).toEqual([
      [4, 3],
      [3, 3],
    ]);
    await ann.get(barbarian).revertRecordedMovement();
    await table.settle();
    expect([cellOf(barbarian), cellOf(victim), has(victim, "grappled")]).toEqual([[2, 1], [1, 1], true]);

    // A tied escape fails.
    table.dice(11, 5);
    await gm.click(await map.openHud(gm, victim), "Escape from Korga");
    await ann.click(ann.lastCard(), /Athletics/);
    await rollDefault(ann);
    expect([totals(gm), has(victim, "grappled")]).toEqual([[12, 12], true]);
    expect(text(gm.lastCard())).toContain("Acrobatics");

    // Restrained, she cannot move, and he is easy to hit.
    await contest(ann, barbarian, "Restrain Bandit", victim, 8, 14);
    expect([totals(gm), has(barbarian, "restrained"), has(victim, "restrained")]).toEqual([[21, 9], true, true]);
    await drag(ann, barbarian, [2, 3]);
    expect([cellOf(barbarian), warnings(ann)]).toEqual([[2, 1], ["Korga is Restrained, and cannot move."]]);
    expect(await attack(ben, rogue, victim)).toBe("Advantage");

    // A forced move ends the hold, and not the net.
    await victim.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Net", statuses: ["restrained"] }]);
    await drag(gm, barbarian, [2, 3], { action: FORCED });
    expect([cellOf(victim), has(barbarian, "restrained"), speedOf(barbarian)]).toEqual([[1, 1], false, 40]);
    expect(victim.actor.effects.map(({ name }) => name)).toEqual(["Net"]);

    // The hidden ogre squeezes in, unheard.
    const heard = () => [ann, ben].map((client) => [client.chat().length, client.notifications.length]);
    const before = heard();
    expect(preview(gm, brute, [12, 4])).toMatchObject({ distance: 20, cost: 40 });
    await drag(gm, brute, [12, 4]);
    expect([cellOf(brute), has(brute, "squeezing"), heard()]).toEqual([[12, 4.5], true, before]);

    await brute.update({ hidden: false });
    await drag(ben, rogue, [9, 5], [11, 5]);
    expect([await attack(gm, brute, rogue), await attack(ann, paladin, brute)]).toEqual(["Disadvantage", "Advantage"]);

    // It is too large for Pip to grapple.
    const rolled = table.server.dice.rolled.length;
    await map.target(ben, brute);
    await ben.click(await map.openHud(ben, rogue), "Grapple");
    expect(warnings(ben)).toEqual(["Ogre is 2 or more sizes larger than Pip."]);
    expect(table.server.dice.rolled).toHaveLength(rolled);
    await drag(ben, rogue, [9, 5], [9, 3]);

    // Sylvi tumbles through, at double cost; Bryn cannot.
    await drag(ann, ranger, [9, 5], [11, 5]);
    expect(preview(ann, ranger, [15, 5]).blocked).toBe(true);
    expect(await contest(ann, ranger, "Tumble", brute, 10, 2, 15)).toBe("Advantage");
    expect(totals(gm)).toEqual([22, 9]);
    expect(preview(ann, ranger, [15, 5])).toMatchObject({ distance: 20, cost: 30, blocked: false });
    await drag(ann, ranger, [15, 5]);
    expect(cellOf(ranger)).toEqual([15, 5]);
    await drag(ann, paladin, [9, 5], [11, 5]);
    expect(await contest(ann, paladin, "Overrun", brute, 10, 19, 3)).toBe("Disadvantage");
    expect([totals(gm), preview(ann, paladin, [14, 5]).blocked]).toEqual([[9, 14], true]);

    // With the door shut behind it, a shove can only knock it down.
    await map.setDoor(gm, door, false);
    await contest(ann, paladin, "Shove", brute, 2, 18);
    expect(buttons(ann.lastCard().querySelector(".grit-buttons"))).toEqual(["Knock Prone"]);
    await drag(ann, paladin, [8, 5]);

    // It grabs Pip, whose player has left.
    await drag(ben, rogue, [9, 5], [11, 5]);
    await table.disconnect(ben);
    table.dice(18, 3);
    await map.target(gm, rogue);
    await gm.click(await map.openHud(gm, brute), "Grapple");
    await gm.click(gm.lastCard(), /Acrobatics/);
    await rollDefault(gm);
    expect([totals(gm), has(rogue, "grappled"), speedOf(brute)]).toEqual([[22, 10], true, 40]);

    await brute.actor.applyDamage(100);
    await table.settle();
    expect(has(rogue, "grappled")).toBe(false);
  });
});
