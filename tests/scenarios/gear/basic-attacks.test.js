import { describe, expect, test } from "vitest";
import { addActor, bandit, hero, items, vehicle } from "../../support/cast.js";
import { addScene, addToken, select } from "../../support/map.js";
import { expectErrors, text, useTable } from "../../support/table.js";

const ATTACKS = ["Improvised Weapon", "Improvised Weapon (Thrown)", "Unarmed Strike"];
const weaponsOf = (actor) => actor.itemTypes.weapon.map(({ name }) => name).sort();

describe.each(["legacy", "modern"])("under the %s rules", (rules) => {
  const table = useTable({ rules, players: [] });

  // Strength +2, Dexterity +4 and proficiency +3; the d20 shows 10 and the d4 shows 3.
  test.each([
    ["Unarmed Strike", 15, 3, "mwak"],
    ["Improvised Weapon", 12, 5, "mwak"],
    ["Improvised Weapon (Thrown)", 14, 3, "rwak"],
  ])("%s hits at %i for %i bludgeoning", async (name, toHit, damage, actionType) => {
    const actor = await addActor(table, hero({ level: 5, abilities: { str: 14, dex: 18 } }));
    await table.gm.api.gear.giveBasicAttacks({ actors: [actor] });
    const [attack] = actor.items.getName(name).system.activities.contents;
    table.dice(10, 3);
    const [hit] = await attack.rollAttack({}, { configure: false });
    const rolls = await attack.rollDamage({}, { configure: false });
    await table.settle();
    expect([hit.total, attack.actionType]).toEqual([toHit, actionType]);
    expect(rolls.map((roll) => [roll.total, roll.options.type])).toEqual([[damage, "bludgeoning"]]);
    expect(rolls[0].dice.map(({ faces }) => faces)).toEqual(name === "Unarmed Strike" ? [] : [4]);
    const { quantity, range } = actor.items.getName(name).system;
    expect([quantity, range.value, range.long]).toEqual(actionType === "rwak" ? [1, 20, 60] : [1, null, null]);
  });
});

describe("handing them out", () => {
  const table = useTable({ players: ["Ann"] });
  const give = (client, ...actors) =>
    client.api.gear.giveBasicAttacks({ actors: actors.map((each) => client.get(each)) });

  test("the macro serves the selected characters, spares a monk's strike, and can be undone", async () => {
    const { gm } = table;
    const fist = items.meleeWeapon({ name: "Crane Fist", die: 8, system: { identifier: "unarmed-strike" } });
    const actors = [];
    for (const data of [hero({ name: "Tam" }), hero({ name: "Lio", items: [fist] }), bandit()])
      actors.push(await addActor(table, data));
    await addScene(table);
    const tokens = [];
    for (const [x, actor] of actors.entries()) tokens.push(await addToken(table, actor, [x, 0]));
    await select(gm, ...tokens);
    const [macro] = await gm.game.packs.get("grit-and-grapple.macros").getDocuments({ name: "Give basic attacks" });
    await Promise.all([macro.execute(), macro.execute()]);
    await table.settle();
    const [tam, lio] = actors;
    expect([tam, lio, tokens[2].actor].map(weaponsOf)).toEqual([
      ATTACKS,
      ["Crane Fist", ...ATTACKS.slice(0, 2)],
      ["Scimitar"],
    ]);
    expect(gm.notifications.map(({ message }) => message)).toEqual([
      "5 basic attacks were added.",
      "Nobody lacked a basic attack.",
    ]);
    expect(text(gm.lastCard())).toContain("Lio: Improvised Weapon");
    expect(table.player.chat()).toEqual([]);

    await gm.click(gm.lastCard(), "Undo");
    expect([tam, lio].map(weaponsOf)).toEqual([[], ["Crane Fist"]]);
  });

  test("a player serves only their own characters", async () => {
    const own = await addActor(table, hero(), { owner: table.player });
    const other = await addActor(table, hero());
    await expect(give(table.player, own, other)).rejects.toThrow("You do not own");
    expect(weaponsOf(own)).toEqual([]);
    await give(table.player, own);
    expect(weaponsOf(own)).toEqual(ATTACKS);
  });

  test("each creature gets its attacks in one write, though it is named twice", async () => {
    const [tam, lio] = [await addActor(table, hero()), await addActor(table, hero())];
    expect(await give(table.gm, tam, lio, tam)).toBe(6);
    const writes = table.server.writes.filter(({ documentName }) => documentName === "Item");
    expect(writes.map(({ parentUuid }) => parentUuid)).toEqual([tam.uuid, lio.uuid]);
  });

  test("bad input and the switch change nothing", async () => {
    const { gm } = table;
    const [tam, cart] = [await addActor(table, hero()), await addActor(table, vehicle())];
    await expect(gm.api.gear.giveBasicAttacks()).rejects.toThrow("Select the tokens");
    await expect(give(gm, tam, cart)).rejects.toThrow("actors.1:");
    await expect(gm.api.gear.giveBasicAttacks({ actor: tam })).rejects.toThrow("actor:");
    await table.set("grit-and-grapple.basicAttacks", false);
    await expect(give(gm, tam)).rejects.toThrow("switched off");
    expect(weaponsOf(tam)).toEqual([]);
  });

  test("a failed write takes back the items before it", async () => {
    const tam = await addActor(table, hero(), { owner: table.player });
    expectErrors(/refused|fail/i);
    table.server.failNext(({ documentName }) => documentName === "ChatMessage");
    await expect(give(table.player, tam)).rejects.toThrow("could not finish");
    expect(weaponsOf(tam)).toEqual([]);
  });
});
