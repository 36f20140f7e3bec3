import { expect, test, vi } from "vitest";
import { text, useTable } from "../../support/table.js";

const table = useTable({ players: [] });

const ID = "grit-and-grapple";
const open = () => table.gm.openMenu(`${ID}.houseRules`);
const rules = (more) => JSON.stringify({ module: ID, version: 1, ...more });
const terrain = (name) => table.gm.api.travel.terrains().find((each) => each.name === name);

async function exported(app) {
  const save = vi.spyOn(table.gm.window.foundry.utils, "saveDataToFile").mockImplementation(() => {});
  await table.gm.click(app, "Export");
  const [[data]] = save.mock.calls;
  save.mockRestore();
  return data;
}

/** Gives the question, or else the refusal. */
async function choose(app, content) {
  const { File, Event } = table.gm.window;
  const field = app.element.querySelector("input[type=file]");
  const before = table.gm.notifications.length;
  Object.defineProperty(field, "files", { value: [new File([content], "mine.json")], configurable: true });
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await vi.waitFor(async () => {
    await table.settle();
    expect(table.gm.windows().length + table.gm.notifications.length - before).toBe(2);
  });
  return table.gm.windows().length > 1 ? text(table.gm.app()) : table.gm.notifications.at(-1).message;
}

test.each([
  ["as it was exported", (json) => json],
  ["with a byte-order mark and CRLF", (json) => `\uFEFF${json.replaceAll("\n", "\r\n")}\r\n`],
  [
    "on one line, in another order",
    (json) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(json)).reverse())),
  ],
])("a file %s brings back the switches, the figures and the terrains", async (_, resave) => {
  const { gm } = table;
  await gm.api.figures.set({ waterDc: 12, slowSpeedShare: 0.5 });
  await table.set(`${ID}.shove`, false);
  await gm.api.travel.setTerrain("<i>Salt</i> flats", { chance: 15 });
  const app = await open();
  const json = await exported(app);
  for (const key of ["figures", "terrains"]) await table.set(`${ID}.${key}`, []);
  await table.set(`${ID}.shove`, true);
  expect(await choose(app, resave(json))).toMatch(/4 changes: Shove: off .* Terrain added: <i>Salt<\/i> flats/);
  await gm.click(gm.app("Rules from a file"), "Apply");
  expect([await exported(app), terrain("<i>Salt</i> flats").chance]).toEqual([json, 15]);
});

test("what a file does not name has its default, but the terrains stay", async () => {
  await table.gm.api.figures.set({ stormDc: 14 });
  await table.gm.api.travel.setTerrain("Tundra", {});
  expect(await choose(await open(), rules({ version: "1", figures: { waterDc: "12" } }))).toMatch(
    /2 changes: .*from 14 to 10 .*from 15 to 12 Apply/,
  );
});

const hill = {
  key: "hill",
  name: "",
  maxPace: "normal",
  skis: false,
  distance: "2d6",
  forage: 5,
  navigation: 5,
  search: 5,
  chance: 0,
  table: "",
};

test.each([
  ["empty", "", "not valid JSON"],
  ["cut short", rules({ figures: { waterDc: 12 } }).slice(0, -5), "not valid JSON"],
  ["an actor", JSON.stringify({ name: "Bryn", type: "character" }), "not a file of"],
  ["a list", "[]", "not a file of"],
  ["newer", rules({ version: 2, spells: {} }), "newer version"],
  ["oversized", rules({}) + " ".repeat(200_000), "larger than 200 kB"],
  [
    "out of range",
    rules({ figures: { foodPounds: 2, waterDc: 99 } }),
    "figures.waterDc: 99 is out of the range 1 – 40",
  ],
  ["misspelt", rules({ switches: { shoove: false } }), "switches.shoove: there is no such option"],
  ["wrong in a terrain", rules({ terrains: [{ ...hill, chance: 101 }] }), "terrains.0.chance: 101 is out of the range"],
  ["a second Forest", rules({ terrains: [{ ...hill, key: "wood", name: "Forest" }] }), "two terrains called Forest"],
  ["doubled in a terrain", rules({ terrains: [hill, hill] }), "two terrains called Hill"],
])("a file that is %s is refused with its cause, and changes nothing", async (_, content, cause) => {
  const refusal = await choose(await open(), content);
  expect([refusal, table.server.writes]).toEqual([expect.stringContaining(cause), []]);
  expect(refusal).toContain("mine.json was not imported");
});

test("a terrain's key may be typed in any case", async () => {
  await choose(await open(), rules({ terrains: [{ ...hill, key: " SaltFlats", name: "Salt flats" }] }));
  await table.gm.click(table.gm.app("Rules from a file"), "Apply");
  expect(terrain("Salt flats").key).toBe("saltflats");
});
