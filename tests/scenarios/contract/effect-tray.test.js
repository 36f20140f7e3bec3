import { beforeEach, expect, test } from "vitest";
import { addActor, bryn, crocodile, items, korga } from "../../support/cast.js";
import { applyEffect, itemOf, statusesOf, useItem } from "../../support/dnd5e.js";
import { addScene, addToken, target } from "../../support/map.js";
import { buttons, useTable } from "../../support/table.js";

const table = useTable({ module: false, players: ["Ann"] });

const canApply = (client, card) => buttons(client.card(card)).some((label) => label.startsWith("Apply"));
let first, second;

beforeEach(async () => {
  await addScene(table);
  first = await addToken(table, await addActor(table, korga(), { owner: table.player }), [4, 2]);
  second = await addToken(table, await addActor(table, bryn(), { owner: table.player }), [4, 3]);
});

async function use(data, name, ...targets) {
  const { actor } = await addToken(table, await addActor(table, data), [2, 2]);
  await target(table.gm, ...targets);
  const { card } = await useItem(table, table.gm, actor, name, { subsequentActions: false });
  return { card, item: itemOf(table.gm, actor, name) };
}

test("an attack's card names its activity, its item and its targets, and a 2014 bite has nothing to apply", async () => {
  const { card, item } = await use(crocodile("legacy"), "Bite", first);
  const [{ id, uuid }] = item.system.activities;
  expect(card.flags.dnd5e).toMatchObject({
    activity: { type: "attack", id, uuid },
    item: { type: "weapon", id: item.id, uuid: item.uuid },
    targets: [{ name: "Korga", uuid: first.actor.uuid, ac: 12 }],
  });
  expect(card.system.effects).toEqual([]);
  expect(canApply(table.gm, card)).toBe(false);
});

test("a 2024 bite has its effect on the GM's card alone, and its DC in a check", async () => {
  const { card, item } = await use(crocodile("modern"), "Bite", first);
  const [effect] = item.effects;
  expect(card.system.effects).toEqual([`.ActiveEffect.${effect.id}`]);
  expect(card.getAssociatedActivity().effects[0].effect).toBe(effect);
  expect(canApply(table.gm, card)).toBe(true);
  expect(canApply(table.player, card)).toBe(false);
  const [{ check }] = item.system.activities.getByType("check");
  expect([check.dc.value, ...check.associated]).toEqual([12, "acr", "ath"]);
  expect(statusesOf(item.actor)).toEqual([]);
});

test("Apply copies the effect to the ticked target, and a second Apply switches that copy back on", async () => {
  const { card, item } = await use(crocodile("modern"), "Bite", first, second);
  const [{ uuid }] = item.effects;
  const copy = await applyEffect(table.gm, card, first);
  expect(copy).toMatchObject({ origin: uuid, transfer: false, flags: { dnd5e: { dependentOn: uuid, scaling: 0 } } });
  expect([first, second].map(({ actor }) => statusesOf(actor))).toEqual([["grappled", "restrained"], []]);

  await copy.update({ disabled: true });
  await applyEffect(table.gm, card, first);
  expect(first.actor.effects.map(({ id, disabled }) => [id, disabled])).toEqual([[copy.id, false]]);
});

test.each([0, 1])("with %i other targets, Apply reaches a selected token", async (count) => {
  const { card } = await use(crocodile("modern"), "Bite", ...[first].slice(0, count));
  await applyEffect(table.gm, card, second);
  expect([first, second].map(({ actor }) => statusesOf(actor))).toEqual([[], ["grappled", "restrained"]]);
});

test("a save has a DC, targets and effects too", async () => {
  const [_id, effectId] = ["coilActivity0000", "coilEffect000000"];
  const save = { ability: ["str"], dc: { calculation: "str" } };
  const coil = items.feat("Coil", {
    system: { activities: { [_id]: { _id, type: "save", save, effects: [{ _id: effectId }] } } },
    effects: [{ _id: effectId, name: "Coiled", transfer: false, statuses: ["grappled"] }],
  });
  const { card } = await use(crocodile("modern", { items: [coil] }), "Coil", first);
  expect(card.flags.dnd5e).toMatchObject({ activity: { type: "save" }, targets: [{ uuid: first.actor.uuid }] });
  expect(card.getAssociatedActivity().save.dc.value).toBe(12);
  await applyEffect(table.gm, card, first);
  expect(statusesOf(first.actor)).toEqual(["grappled"]);
});
