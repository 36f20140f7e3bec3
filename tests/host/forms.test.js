import { expect, test } from "vitest";
import { useTable } from "../support/table.js";

const table = useTable({ players: [], module: false });

const content = `
  <select name="pace"><option>a</option><option>b</option><option>c</option><option selected>d</option><option>e</option></select>
  <select name="first"><option value="1">One</option><option value="2">Two</option></select>
  <input type="radio" name="night" value="rest"><input type="radio" name="night" value="poor" checked>
  <input type="number" name="day.hours" value="8" min="1"><input type="number" name="speed">
  <input type="checkbox" name="hot" checked><input name="off" value="x" disabled>
  <textarea name="note">Dry</textarea>`;

async function submit(values) {
  const answer = table.gm.window.foundry.applications.api.DialogV2.input({ content });
  await table.settle();
  await table.gm.fill(table.gm.app(), values);
  await table.gm.click(table.gm.app(), "Confirm");
  return answer;
}

test("an untouched form gives what its markup says, typed", async () => {
  expect(await submit({})).toEqual({
    pace: "d",
    first: "1",
    night: "poor",
    "day.hours": 8,
    speed: null,
    hot: true,
    note: "Dry",
  });
});

test("a filled form gives what was entered", async () => {
  const values = { pace: "a", night: "rest", "day.hours": 10, speed: 60, hot: false, note: "Wet" };
  expect(await submit({ ...values, first: "Two" })).toEqual({ ...values, first: "2" });
});

test("a dialog's callback runs once, and a dismissed dialog gives null", async () => {
  const { gm } = table;
  let calls = 0;
  const ask = () => gm.window.foundry.applications.api.DialogV2.prompt({ ok: { callback: () => ++calls } });
  const answers = [ask(), ask()];
  await table.settle();
  await gm.click(gm.windows()[0], "Confirm");
  await gm.close(gm.app());
  expect([await Promise.all(answers), calls]).toEqual([[1, null], 1]);
});
