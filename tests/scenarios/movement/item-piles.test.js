import { describe, expect, test } from "vitest";
import { addActor, addParty, bandit, korga } from "../../support/cast.js";
import { lastNotice, start } from "../../support/contests.js";
import { rest } from "../../support/dnd5e.js";
import { addScene, cellOf, drag, openHud, preview, startCombat } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { advance, DAY } from "../travel/helpers.js";
import { place, warnings, win } from "./stage.js";

const table = useTable({ modules: ["item-piles"] });

const flagged = (data = {}) => ({ flags: { "item-piles": { data: { enabled: true, type: "pile", ...data } } } });
const blank = (more) => ({ name: "Loot", type: "character", ...more });

/** Korga in a fight at [2, 2], with something on her east. */
async function beside(source, token) {
  await addScene(table);
  const hero = await place(table, korga(), [2, 2], { owner: table.player });
  const thing = await place(table, source, [3, 2], token);
  await startCombat(table, [hero]);
  return { hero, thing };
}

describe.each([
  ["a dropped pile", blank(flagged()), { actorLink: false, disposition: 0, ...flagged() }],
  ["a linked chest", blank(flagged({ type: "container" })), { actorLink: true, disposition: -1 }],
  ["a bandit's token made into a pile", bandit(), { actorLink: false, ...flagged() }],
])("%s", (_, source, token) => {
  test("costs nothing to cross, and can be stood on", async () => {
    const { hero } = await beside(source, token);
    expect(preview(table.player, hero, [5, 2])).toMatchObject({ cost: 15, blocked: false });
    await drag(table.player, hero, [3, 2]);
    expect([cellOf(hero), warnings(table.player)]).toEqual([[3, 2], []]);
  });

  test("is in no contest, and has no buttons for one", async () => {
    const { hero, thing } = await beside(source, token);
    await start(table, table.player, "grapple", hero, thing);
    expect(lastNotice(table.player)).toContain("is not a creature");
    expect(buttons(await openHud(table.gm, hero))).toContain("Grapple");
    expect(buttons(await openHud(table.gm, thing))).not.toContain("Grapple");
  });
});

test.each([
  ["a merchant", { type: "merchant" }],
  ["a token that is a pile no longer", { enabled: false }],
])("%s is a creature", async (_, data) => {
  const { hero } = await beside(bandit(), { actorLink: false, ...flagged(data) });
  expect(preview(table.player, hero, [5, 2]).blocked).toBe(true);
});

test("a pile does not stop a push", async () => {
  const { hero, thing } = await beside(bandit());
  await place(table, blank(flagged()), [4, 2]);
  await win(table, "shove", hero, thing);
  await table.player.click(table.player.lastCard(), /Push/);
  expect(cellOf(thing)).toEqual([4, 2]);
});

describe.each([
  ["in the party", true],
  ["with no party", false],
])("a chest that a player owns, %s", (_, hasParty) => {
  async function company() {
    const owner = table.player;
    const both = [await addActor(table, korga(), { owner }), await addActor(table, blank(flagged()), { owner })];
    if (hasParty) await addParty(table, both);
    return both;
  }

  test("does not camp", async () => {
    await company();
    await table.gm.api.camp.begin({});
    expect(table.gm.api.camp.status().campers.map(({ name }) => name)).toEqual(["Korga"]);
  });

  test("is not followed by the clock, even if it was rested", async () => {
    for (const actor of await company()) await rest(table, table.player, actor, { dialog: false, advanceTime: false });
    await advance(table, DAY);
    expect(text(table.gm.lastCard())).toContain("Korga");
    expect(text(table.gm.lastCard())).not.toContain("Loot");
  });
});

test("a chest does not travel", async () => {
  const chest = await addActor(table, blank(flagged()));
  const hero = await addActor(table, korga());
  const party = await addParty(table, [hero, chest]);
  await expect(table.gm.api.travel.run({ actors: [chest], terrain: "forest" })).rejects.toThrow("Loot");
  const { travellers } = await table.gm.api.travel.run({ actors: [party], terrain: "forest" });
  expect(travellers.map(({ uuid }) => uuid)).toEqual([hero.uuid]);
});
