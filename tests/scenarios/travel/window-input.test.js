import { expect, test } from "vitest";
import { addParty, items } from "../../support/cast.js";
import { buttons, text, useTable } from "../../support/table.js";
import { addHero, clockOf, DAY, editNeeds, openDialog } from "./helpers.js";

const table = useTable({ players: ["Ann"] });

async function openForBryn() {
  await addParty(table, [await addHero(table, { name: "Bryn" })]);
  return openDialog(table);
}

const problemIn = (dialog) => text(dialog.element.querySelector("[role=status]"));
const lastWarning = () => table.gm.notifications.at(-1).message;

test.each([
  [{ "stages.0.hours": "" }, "Hours: a number in the range 0 – 16 is needed."],
  [{ night: "none", "stages.0.hours": 25 }, "Hours: 25 is out of the range 0 – 24."],
  [{ night: "safe", "stages.0.hours": 1 }, "Hours: a safe day has no hours of travel."],
  [{ "stages.0.speed": -5 }, "Speed: -5 is out of the range 1 – 10000 ft."],
  [{ "stages.0.terrain": "waterborne" }, "Speed: the speed of the vessel or vehicle is needed."],
  [{ "actors.0.by": "mount", "actors.0.speed": 20000 }, "Speed (Bryn): 20000 is out of the range 1 – 10000 ft."],
  [{ distance: "1.000" }, 'Journey length: "1.000" could be thousands or a fraction.'],
  [{ "actors.0.going": false }, "Traveller: nobody is travelling."],
])("%j is refused under the field's label", async (values, problem) => {
  const dialog = await openForBryn();
  await table.gm.fill(dialog, values);
  expect(problemIn(dialog)).toContain(problem);
  expect(buttons(dialog)).not.toContain("Apply");
});

test("a range is in the world's units, and names its stage", async () => {
  await table.set("dnd5e.metricLengthUnits", true);
  const dialog = await openForBryn();
  await table.gm.click(dialog, "Add stage");
  await table.gm.fill(dialog, { "stages.1.speed": 4000 });
  expect(problemIn(dialog)).toBe("Speed (stage 2): 4000 is out of the range 0.3 – 3000 m.");
});

test("a bad speed that is no longer on show holds nothing up", async () => {
  const dialog = await openForBryn();
  await table.gm.fill(dialog, { "actors.0.by": "mount", "actors.0.speed": -1 });
  await table.gm.fill(dialog, { "actors.0.by": "foot" });
  expect(buttons(dialog)).toContain("Apply");
});

test("Days and the terrain table's fields go by their labels", async () => {
  const { gm } = table;
  const dialog = await openForBryn();
  await gm.fill(dialog, { days: "" });
  await gm.click(dialog, "Downtime");
  expect(lastWarning()).toBe("Days: a number in the range 1 – 365 is needed.");
  await gm.click(dialog, "Edit terrains");
  const editor = gm.app("TerrainEditor");
  await gm.fill(editor, { "2.forage": 2.5 });
  await gm.click(editor, "Save");
  expect(lastWarning()).toBe("Forage DC (Desert): 2.5 is not a whole number in the range 0 – 50.");
  await gm.fill(editor, { "2.forage": 2 });
  await gm.click(editor, "Add terrain");
  await gm.click(editor, "Save");
  expect(lastWarning()).toBe("Terrain (New terrain): a value is needed.");
});

test("the needs dialog stays open on a blank worth", async () => {
  const actor = await addHero(table, { items: [items.loot({ name: "Cheese" })] });
  await editNeeds(table, table.player, actor, { [`worth-${actor.items.getName("Cheese").id}`]: "" });
  expect(text(table.player.app())).toContain("Each use (Cheese): a number in the range 0.001 – 10000 is needed.");
});

test("while an action runs the window follows edits, and only a button marked for it works", async () => {
  const { gm } = table;
  const [dialog, start] = [await openForBryn(), clockOf(table)];
  let finish;
  const working = dialog.act(() => new Promise((resolve) => (finish = resolve)));
  await gm.fill(dialog, { "stages.0.hours": 4 });
  expect(text(dialog)).toContain("+12 mi today");
  await gm.click(dialog, "Apply");
  dialog.element.querySelector("[data-action=addStage]").toggleAttribute("data-meanwhile");
  await gm.click(dialog, "Add stage");
  expect([clockOf(table) - start, dialog.element.querySelectorAll(".grit-stage").length]).toEqual([0, 2]);
  finish();
  await working;
  await gm.click(dialog, "Apply", { detail: 1 });
  await gm.click(dialog, "Apply", { detail: 2 });
  expect(clockOf(table) - start).toBe(DAY);
});

test("a forced march and its weather do not carry over when the window is drawn while the day is applied", async () => {
  const dialog = await openForBryn();
  await table.gm.fill(dialog, { "stages.0.hours": 10, hot: true });
  await table.gm.click(dialog, "Roll for all");
  // At a real table each write takes long enough for a redraw to come between it and the next.
  table.gm.window.Hooks.on("updateSetting", dialog.redraw);
  table.gm.window.Hooks.on("createChatMessage", dialog.redraw);
  await table.gm.click(dialog, "Apply");
  const field = (name) => dialog.element.querySelector(`[name="${name}"]`);
  expect([field("stages.0.hours").value, field("hot").checked]).toEqual(["8", false]);
});
