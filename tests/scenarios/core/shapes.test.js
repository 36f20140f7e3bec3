import { expect, test } from "vitest";
import { addActor, addParty, hero, items, monster } from "../../support/cast.js";
import { rest, revert, setExhaustion, setStatus, transform } from "../../support/dnd5e.js";
import { addScene, addToken } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";
import { addHero, advance, cardsOf, DAY, levelOf, quantityOf, run, settled, turn } from "../travel/helpers.js";

const table = useTable({ players: ["Ann"] });
const causesOf = (actor) => table.gm.api.exhaustion.history(actor).map(({ cause }) => cause);
const tire = (actor, levels) => settled(table, table.gm.api.exhaustion.change({ actor, levels, cause: "Cold" }));
const recordOf = (actor) => ["rest", "hunger", "meals"].map((key) => actor.flags["grit-and-grapple"]?.[key] ?? null);
const addWolf = () => addActor(table, monster({ name: "Wolf" }));

async function druidAndWolf(options, settings) {
  await addScene(table);
  const druid = await addHero(table, { name: "Druid", ...options });
  await addToken(table, druid, [1, 1]);
  return { druid, wolf: await transform(table, table.gm, druid, await addWolf(), settings) };
}

test.each(["gm", "player"])(
  "a thirsty day as a wolf is the druid's when the %s reverts, and can be undone",
  async (who) => {
    const { druid, wolf } = await druidAndWolf({ exhaustion: 1 });
    await run(table, wolf, { water: 0, food: 0 });
    const [record, causes] = [recordOf(wolf), causesOf(wolf)];
    expect(levelOf(wolf)).toBe(3);
    await revert(table, table[who], wolf);
    expect([levelOf(druid), druid.statuses.has("dehydration")]).toEqual([3, true]);
    expect([recordOf(druid), causesOf(druid)]).toEqual([record, causes]);

    await settled(table, table.gm.api.travel.undo());
    expect([levelOf(druid), druid.statuses.has("dehydration")]).toEqual([1, false]);
    expect(recordOf(druid)).toEqual([null, null, null]);
    expect(text(cardsOf(table.gm, "day")[0])).not.toMatch(/Left|Not all/);
  },
);

test("a day before the change of shape is undone in both", async () => {
  const druid = await addHero(table);
  await run(table, druid, { water: 0 });
  const wolf = await transform(table, table.gm, druid, await addWolf());
  await settled(table, table.gm.api.travel.undo());
  expect([levelOf(druid), levelOf(wolf), wolf.statuses.has("dehydration")]).toEqual([0, 0, false]);
});

test("a shape that keeps no effects still has the level and the thirst", async () => {
  const druid = await addHero(table, { exhaustion: 2 });
  await setStatus(table, table.gm, druid, "dehydration");
  const wolf = await transform(table, table.gm, druid, await addWolf(), { effects: [] });
  expect([levelOf(wolf), wolf.statuses.has("dehydration"), causesOf(wolf)]).toEqual([2, true, ["Changed by GM"]]);
});

test("a rest or an edit of either form is the other's too, with no GM", async () => {
  const { druid, wolf } = await druidAndWolf({ exhaustion: 3 });
  const { player } = table;
  await table.disconnect(table.gm);
  await rest(table, player, druid);
  expect(levelOf(player.get(wolf))).toBe(2);
  await setExhaustion(table, player, wolf, 4);
  const history = player.api.exhaustion.history(player.get(druid));
  expect([levelOf(player.get(druid)), history.map(({ to }) => to)]).toEqual([4, [4, 2, 3]]);
});

test("a second shape takes over from the first", async () => {
  const { druid, wolf } = await druidAndWolf();
  await tire(wolf, 1);
  const bear = await transform(table, table.gm, wolf, await addActor(table, monster({ name: "Bear" })));
  await tire(bear, 1);
  await revert(table, table.gm, bear);
  expect([levelOf(druid), causesOf(druid)]).toEqual([2, ["Cold", "Cold"]]);
});

test("the question of a wolf's death is asked once, and answered for the druid", async () => {
  const { druid, wolf } = await druidAndWolf({ exhaustion: 5 });
  await tire(wolf, 1);
  await revert(table, table.gm, wolf);
  expect(cardsOf(table.gm, "death")).toHaveLength(1);
  await table.gm.click(cardsOf(table.gm, "death")[0], "Confirm death");
  expect(levelOf(druid)).toBe(6);
});

test("both forms on one day are one traveller, who eats from the original's pack", async () => {
  await turn(table, "trackSupplies", true);
  const { druid, wolf } = await druidAndWolf({ items: [items.rations({ quantity: 5 })] });
  await addParty(table, [druid]);
  const { travellers } = await run(table, [wolf, druid], { waterSource: true });
  expect([travellers.length, quantityOf(druid, "Rations")]).toEqual([1, 4]);
});

test("the clock asks one save of a character in two forms", async () => {
  const { wolf } = await druidAndWolf();
  await rest(table, table.player, wolf);
  await advance(table, DAY + 60);
  expect(text(table.gm.lastCard())).toContain("Druid");
  expect(text(table.gm.lastCard())).not.toContain("Wolf");
});

test("an unlinked token keeps what happened to its shape, and that can be undone", async () => {
  await addScene(table);
  const token = await addToken(table, await addActor(table, hero()), [1, 1], { actorLink: false });
  await tire(token.actor, 1);
  // The stand-in keeps a delta as plain data, where real dnd5e asks a document for its source.
  Object.defineProperty(token.delta, "toObject", {
    value: () => ({ _id: "aaaaaaaaaaaaaaaa", ...token.toObject().delta }),
    configurable: true,
  });
  const wolf = await transform(table, table.gm, token.actor, await addWolf());
  await run(table, wolf, { water: 0 });
  const heir = await revert(table, table.gm, wolf);
  expect([levelOf(heir), heir.statuses.has("dehydration"), causesOf(heir).length]).toEqual([3, true, 2]);
  await settled(table, table.gm.api.travel.undo());
  expect([levelOf(heir), heir.statuses.has("dehydration")]).toEqual([1, false]);
});

test("a shape follows an Undo once, however many tabs the GM has open", async () => {
  const { druid, wolf } = await druidAndWolf();
  const other = await table.connect(table.gm.name);
  await run(table, druid);
  const record = JSON.stringify(recordOf(druid));
  await run(table, druid);
  const written = table.server.writes.length;
  await other.click(other.lastCard(), "Undo");
  expect([druid, wolf].map((form) => JSON.stringify(recordOf(form)))).toEqual([record, record]);
  const onWolf = table.server.writes.slice(written).filter(({ updates }) => updates?.[0]._id === wolf.id);
  expect(onWolf).toHaveLength(1);
});

test.each(["druid", "wolf"])("the rest of a day that the %s travelled is undone in both forms", async (form) => {
  const forms = await druidAndWolf({ exhaustion: 3 });
  await run(table, forms[form]);
  const record = JSON.stringify(recordOf(forms.druid));
  await run(table, forms[form]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect(Object.values(forms).map((each) => JSON.stringify(recordOf(each)))).toEqual([record, record]);
});
