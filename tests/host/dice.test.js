import { expect, test } from "vitest";
import { useTable } from "../support/table.js";

const table = useTable({ players: [], module: false });

test.each([
  ["1d20 + @mod", [12], "1d20 - 1", 11],
  ["2d20kh + 2 * 3", [4, 15], "2d20kh + 2 * 3", 21],
  ["2d20kl", [4, 15], "2d20kl", 4],
  ["1d20r1=1min10", [1, 3], "1d20r1=1min10", 10],
  ["4d6dl", [1, 2, 3, 4], "4d6dl", 9],
  ["max(1, 1d4[fire] - 3) + @missing", [2], "max(1,1d4[fire] - 3) + 0", 1],
  ["(1 + 1)d6 - floor(5 / 2)", [3, 4], "(1 + 1)d6 - floor(5 / 2)", 5],
])("%s totals, and survives being stored", async (given, faces, formula, total) => {
  const { Roll } = table.gm.window;
  table.dice(faces);
  const roll = await new Roll(given, { mod: -1 }).evaluate();
  const stored = Roll.fromJSON(JSON.stringify(roll));
  expect([roll.formula, roll.total, stored.formula, stored._evaluateTotal()]).toEqual([formula, total, formula, total]);
});

test.each(["1d20 +", "(1", "two", "1 2"])("%s is not a valid formula", (formula) => {
  expect(table.gm.window.Roll.validate(formula)).toBe(false);
});
