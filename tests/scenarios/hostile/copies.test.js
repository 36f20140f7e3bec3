/** What a duplicate does not take with it. */
import { expect, test } from "vitest";
import { bandit, pip } from "../../support/cast.js";
import { adjust, effectsOn, place, start } from "../../support/contests.js";
import { addScene } from "../../support/map.js";
import { useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });

test("a duplicated actor does not keep its original's way past a foe", async () => {
  await addScene(table);
  const tumbler = await place(table, pip(), [2, 2], { owner: table.player });
  const card = await start(table, table.gm, "tumble", tumbler, await place(table, bandit(), [3, 2]));
  await adjust(table.gm, card, { ruling: "attacker" });
  const actor = await tumbler.actor.clone({}, { save: true });
  await table.settle();
  expect([effectsOn(tumbler), effectsOn({ actor })]).toEqual([["May cross Bandit's space"], []]);
});
