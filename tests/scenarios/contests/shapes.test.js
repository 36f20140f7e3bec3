import { beforeEach, describe, expect, test } from "vitest";
import { addActor, bandit, crocodile, monster, ogre, sylvi } from "../../support/cast.js";
import { effectsOn, has, hold, pin, place } from "../../support/contests.js";
import { applyEffect, revert, transform, useItem } from "../../support/dnd5e.js";
import { addScene, target, toggleStatus } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"], settings: { "dnd5e.allowPolymorphing": true } });
let gm, druid, thug, bear;

beforeEach(async () => {
  gm = table.gm;
  await addScene(table);
  druid = await place(table, sylvi(), [2, 2], { owner: table.player });
  thug = await place(table, bandit(), [1, 2]);
  bear = await addActor(table, ogre({ name: "Bear" }));
});

const pairs = (token) => gm.api.holds(token).map(({ holder, held }) => [holder.id, held.id]);
const anyEffects = () =>
  [...gm.game.actors, ...druid.parent.tokens.map(({ actor }) => actor)].flatMap(({ effects }) =>
    effects.map(({ name }) => name),
  );

describe.each([
  ["keeps its effects", undefined],
  ["leaves its effects behind", []],
])("a change of shape that %s", (_name, effects) => {
  test.each(["held", "holder"])("keeps a hold on or by a druid, there and back: she is the %s", async (end) => {
    const [holder, held] = end === "held" ? [thug, druid] : [druid, thug];
    await hold(table, holder, held, 13);
    const card = gm.game.messages.contents.at(-1);
    const shape = await transform(table, gm, druid.actor, bear, { effects });
    expect([pairs(druid), has(held, "grappled")]).toEqual([[[holder.id, held.id]], true]);
    await revert(table, gm, shape);
    expect([pairs(druid), has(held, "grappled")]).toEqual([[[holder.id, held.id]], true]);
    expect(text(gm.card(card))).toContain("Escape DC 13");
    await gm.click(gm.card(card), "Release");
    expect(anyEffects()).toEqual([]);
  });

  test("keeps a hold on an unlinked token, which dnd5e replaces when it reverts", async () => {
    await hold(table, druid, thug);
    const card = gm.game.messages.contents.at(-1);
    const shape = await transform(table, gm, thug.actor, bear, { effects });
    expect(pairs(druid)).toEqual([[druid.id, thug.id]]);
    const { token } = await revert(table, gm, shape);
    expect([pairs(druid), has(token, "grappled")]).toEqual([[[druid.id, token.id]], true]);
    expect(buttons(gm.card(card))).toContain("Release");
  });
});

test("a hold that ended in one shape does not come back with the other", async () => {
  await hold(table, thug, druid);
  await hold(table, druid, thug);
  const shapes = [await transform(table, gm, druid.actor, bear), await transform(table, gm, thug.actor, bear)];
  for (const token of [druid, thug]) await toggleStatus(gm, token, "grappled");
  for (const shape of shapes) await revert(table, gm, shape);
  expect(anyEffects()).toEqual([]);
});

test("a hold and a Restrain begun as a bear outlast the shrinking that leaves a square between them", async () => {
  const shape = await transform(table, gm, druid.actor, bear);
  const far = await place(table, bandit(), [4, 2]);
  await pin(table, druid, far);
  await revert(table, gm, shape);
  expect([pairs(druid), has(druid, "restrained"), has(far, "restrained")]).toEqual([[[druid.id, far.id]], true, true]);
});

test("a bite keeps its effect and its conditions", async () => {
  const croc = await place(table, crocodile("modern"), [2, 0]);
  await target(gm, druid);
  await applyEffect(gm, (await useItem(table, gm, croc.actor, "Bite", { subsequentActions: false })).card, druid);
  const before = effectsOn(druid);
  const shape = await transform(table, gm, druid.actor, bear);
  expect(effectsOn(druid)).toEqual(before);
  await revert(table, gm, shape);
  expect([pairs(druid).length, has(druid, "restrained")]).toEqual([1, true]);
});

test.each([
  [{ size: "huge" }, "too large"],
  [{ immunities: ["grappled"] }, "cannot be Grappled"],
])("a shape with %o is free, and a card says why", async (traits, why) => {
  await hold(table, thug, druid);
  await transform(table, gm, druid.actor, await addActor(table, monster(traits)));
  expect([anyEffects(), text(gm.lastCard())]).toEqual([[], expect.stringContaining(why)]);
});

test("a held creature that becomes a heap of loot is held no more", async () => {
  await hold(table, druid, thug);
  await thug.update({ "flags.item-piles.data": { enabled: true, type: "pile" } });
  await table.settle();
  expect(anyEffects()).toEqual([]);
});

test("the GM's click on the lit Restrained ends the Restrain for both, and not the hold", async () => {
  await pin(table, druid, thug);
  await toggleStatus(gm, thug, "restrained");
  expect([has(thug, "restrained"), has(druid, "restrained"), has(thug, "grappled")]).toEqual([false, false, true]);
  await gm.click(gm.lastCard(), "Undo");
  expect([has(thug, "restrained"), has(druid, "restrained")]).toEqual([true, true]);
  await gm.api.release({ holder: druid, held: thug });
  await table.settle();
  expect(anyEffects()).toEqual([]);
});
