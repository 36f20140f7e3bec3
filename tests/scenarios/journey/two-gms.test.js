import { expect, test } from "vitest";
import { useTable } from "../../support/table.js";
import { openDialog } from "../travel/helpers.js";
import { fieldOf, party, plan, REDWATER } from "./helpers.js";

const table = useTable({ players: ["Ann"], gms: 2 });

test("the choices of a day that one GM applies carry over in the other's window", async () => {
  await party(table, {});
  await plan(table, REDWATER);
  const [first, second] = [await openDialog(table), await openDialog(table, table.gms[1])];
  await table.gm.fill(first, { "actors.0.task": "search", "actors.0.food": "Half" });
  await table.gm.click(first, "Apply");
  expect(["task", "food"].map((name) => fieldOf(second, `actors.0.${name}`).value)).toEqual(["search", "0.5"]);
});

test("an edit of a route that has been replaced meanwhile is refused", async () => {
  const other = table.gms[1];
  await party(table, {});
  await plan(table, REDWATER);
  const dialog = await openDialog(table, other);
  await other.click(dialog, "Route");
  await other.fill(dialog, { "route.legs.0.place": "Ford" });
  await plan(table, [{ terrain: "hill", miles: 10 }]);
  await other.click(dialog, "Save to this journey");
  expect([other.notifications.at(-1).message, other.api.journey.status().total]).toEqual([
    expect.stringContaining("has changed"),
    10,
  ]);
});
