import { expect, test } from "vitest";
import { addActor, hero as heroData } from "../../support/cast.js";
import { text, useTable } from "../../support/table.js";
import { cardsOf, clockOf, DAY, run, settled } from "../travel/helpers.js";
import { camp } from "./camp.js";

const table = useTable({ players: [] });

test("the last 30 days and nights can be undone, and older cards still tell their story", async () => {
  const { gm } = table;
  const hero = await addActor(table, heroData());
  for (let day = 0; day < 31; day++) {
    await run(table, hero, { camp: true });
    await camp(table, "begin", { watches: [] });
    await camp(table, "finish");
  }
  for (let day = 0; day < 30; day++) {
    await camp(table, "undo");
    await settled(table, gm.api.travel.undo());
  }
  expect(clockOf(table)).toBe(DAY);
  await expect(gm.api.camp.undo()).rejects.toThrow("cannot be undone any more");
  expect(text(cardsOf(gm, "campSummary")[0])).toMatch(/Long rest(?!.*Undo)/);
}, 180_000);
