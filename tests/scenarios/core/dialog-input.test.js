import { expect, test } from "vitest";
import { korga } from "../../support/cast.js";
import { text, useTable } from "../../support/table.js";
import { camp, gather, hoursIn } from "../camp/camp.js";

const table = useTable({ players: ["Ann"] });

async function openRelocation() {
  await camp(table, "begin", { actors: await gather(table, korga()) });
  await camp(table, "open");
  await table.gm.click(table.gm.app("CampWindow"), "Relocate");
  return table.gm.app("DialogV2");
}

test("a bad value is named by its label, and the dialog stays open with what was typed", async () => {
  const { gm } = table;
  const dialog = await openRelocation();
  for (const [minutes, problem] of [
    ["2000", "2000 is out of the range 0 – 1440."],
    ["1.000", '"1.000" could be thousands or a fraction.'],
  ]) {
    await gm.fill(dialog, { campsite: "fortified", minutes });
    await gm.click(dialog, "Restart the night");
    expect(text(dialog.element.querySelector("[role=alert]"))).toContain(`Minutes to get there: ${problem}`);
    expect(dialog.element.querySelector("[aria-invalid]").value).toBe(minutes);
    expect([dialog.element.querySelector("select").value, hoursIn(table)]).toEqual(["fortified", 0]);
  }
  await gm.fill(dialog, { minutes: 30 });
  await gm.click(dialog, "Restart the night");
  expect([dialog.rendered, hoursIn(table), gm.notifications]).toEqual([false, 0.5, []]);
});

test("a bad value does not hold up Cancel", async () => {
  const dialog = await openRelocation();
  await table.gm.fill(dialog, { minutes: -1 });
  await table.gm.click(dialog, "Cancel");
  expect([dialog.rendered, hoursIn(table), table.gm.notifications]).toEqual([false, 0, []]);
});

test("a blank time in the camp's window gives the field's label and the night's range", async () => {
  await camp(table, "begin", { actors: await gather(table, korga()) });
  await camp(table, "open");
  await table.gm.click(table.gm.app("CampWindow"), "Go to");
  expect(table.gm.notifications.at(-1).message).toMatch(/^Time to go to: Pick a time from 22:00 to just before 06:00/);
});
