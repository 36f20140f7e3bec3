import { beforeEach, expect, test } from "vitest";
import { bandit, goblin, hero } from "../../support/cast.js";
import { adjust, hold, place, start } from "../../support/contests.js";
import { addEffect } from "../../support/dnd5e.js";
import { addScene } from "../../support/map.js";
import { useTable } from "../../support/table.js";
import { camp } from "../camp/camp.js";

const table = useTable({ players: ["Ann"] });
let tam;

function iconsOn(token) {
  const { actor } = table.player.get(token);
  const isShown = ({ showIcon, isTemporary }) => showIcon === 2 || (showIcon === 1 && isTemporary);
  return (table.generation === 13 ? actor.temporaryEffects : actor.appliedEffects.filter(isShown)).map(
    ({ name }) => name,
  );
}

beforeEach(async () => {
  await addScene(table);
  tam = await place(table, hero({ name: "Tam", size: "lg" }), [3, 3], { owner: table.player });
});

test("a held creature has one icon, however many hold it", async () => {
  const held = await place(table, goblin(), [2, 3]);
  await hold(table, tam, held);
  await hold(table, await place(table, bandit(), [1, 3]), held);
  expect([iconsOn(held), iconsOn(tam)]).toEqual([["Grappled"], []]);
});

test("a won Overrun has one", async () => {
  const card = await start(table, table.player, "overrun", tam, await place(table, bandit(), [2, 3]));
  await adjust(table.gm, card, { ruling: "attacker" });
  expect(iconsOn(tam)).toEqual(["May cross Bandit's space"]);
});

test("a sleeper has one for each condition", async () => {
  await camp(table, "begin", { actors: [tam.actor], watches: [] });
  expect(iconsOn(tam).sort()).toEqual(["Prone", "Unconscious"]);
});

test("other effects keep theirs", async () => {
  await addEffect(table, tam.actor, { name: "Quiet" });
  await tam.actor.toggleStatusEffect("poisoned");
  await table.settle();
  expect(iconsOn(tam)).toEqual(["Poisoned"]);
});
