import { describe, expect, test } from "vitest";
import { FIGURE_TABLE } from "../../../src/rules/figures";
import { addScene, useTool } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });

const OFF = "Switched off at this table";
const setFigures = (figures) => table.set("grit-and-grapple.figures", [1, figures]);
const switchOff = (rule) => table.set(`grit-and-grapple.${rule}`, false);

const screenOf = (client) => client.app("DmScreen");
const article = (client) => screenOf(client).element.querySelector("article");
const titles = (client) => buttons(screenOf(client).element.querySelector("nav"));

async function read(client, page) {
  if (client.windows().length === 0) {
    await addScene(table);
    await useTool(client, "gritScreen");
  }
  await client.click(screenOf(client), page);
  return text(article(client));
}

async function readAll(client) {
  const pages = [await read(client, "Contests")];
  for (const title of titles(client).slice(1)) pages.push(await read(client, title));
  return pages.join("\n");
}

const terrain = (fields) => ({
  ...{ key: "forest", name: "", maxPace: "normal", skis: false, distance: "2d8 * 10" },
  ...{ forage: 10, navigation: 15, search: 15, chance: 0, table: "", ...fields },
});
const setTerrains = (...rows) => table.set("grit-and-grapple.terrains", [1, rows.map(terrain)]);

test.each([
  ["Contests", "Tumble An action or a bonus action Acrobatics; advantage if smaller"],
  ["Conditions on rolls", "Prone Disadvantage Advantage within 5 ft, disadvantage beyond"],
  ["Rests", "within 16 hours"],
  ["Exhaustion", "DC 15, or 20 at a Fast pace"],
  ["Travel", "Mountain Slow 4d10 × 10 ft 20 15 20"],
  ["Travel", "Fast 30 mi 4 mi 32 mi 42 mi 64 mi"],
  ["Food and water", "First level on no food Day 3 Day 4 Day 5 Day 6 Day 7 First level on 0.5 lb Day 6 Day 8"],
  ["Food and water", "Poisoned on Day 3 Day 4"],
  ["Camp", "within 10 ft whose passive Perception is 20"],
  ["Camp", "Of a night's 8 hours, each camper must sleep 6 hours and may watch for 2 hours. It takes 4 of them"],
  ["Gear", "Heavy 10 minutes 5 minutes"],
])("in a new world, %s says %j, and credits the SRD", async (page, figures) => {
  const shown = await read(table.player, page);
  expect(shown).toContain(figures);
  expect(shown).toMatch(/SRD 5\.2.*CC-BY-4\.0/);
});

describe.each(["gm", "player"])("for the %s", (who) => {
  test("it shows the table's own figures, and what follows from them", async () => {
    await setFigures({ waterDc: 12, armorHitDiceShare: 0.5, foodPounds: 2, hungerGraceDays: 1, marchAfterHours: 10 });
    const shown = await readAll(table[who]);
    for (const line of [
      "A DC 12 Constitution save, or DC 17 after a Fast pace",
      "DC 12, or 17 at a Fast pace",
      "1/2 of the spent hit dice",
      "Hit dice spent 1 4 8 12 16 20 Regained 1 2 4 6 8 10",
      "Up to Medium 2 lb 1 gal 2 gal Large 8 lb",
      "Anyone can bear 1 day of hunger",
      "First level on no food Day 2 Day 2 Day 3 Day 4 Day 5 First level on 1 lb Day 4 Day 4 Day 6",
      "10 hours on foot",
      "Normal 24 mi 3 mi 30 mi 40 mi 60 mi",
      "Hour 11 12 13 14 DC 11 12 13 14",
      "Each hour of travel after 10 hours",
    ])
      expect(shown).toContain(line);
    expect(shown).not.toMatch(/[{}]|GRIT\.|undefined|NaN/);
  });

  test("an open page follows a figure, a terrain and a switch", async () => {
    const client = table[who];
    await read(client, "Travel");
    await setFigures({ stormDc: 13 });
    expect(text(article(client))).toContain("a DC 13 Constitution save");
    await setTerrains({ name: "Mirkwood", forage: 17 });
    expect(text(article(client))).toContain("Search DC Mirkwood Normal 2d8 × 10 ft 17 15 15");
    await switchOff("torrential");
    expect(text(article(client))).toContain(`Torrential weather ${OFF}`);
    expect(text(article(client))).not.toContain("DC 13");
  });
});

test("every figure shows on some page", async () => {
  await table.set("grit-and-grapple.trackSupplies", true);
  await setTerrains({ chance: 40 });
  const standard = await readAll(table.gm);
  const unseen = [];
  for (const [name, { choices, standard: usual, least, most }] of Object.entries(FIGURE_TABLE)) {
    await setFigures({ [name]: choices?.at(-1) ?? (usual === most ? least : most) });
    if ((await readAll(table.gm)) === standard) unseen.push(name);
  }
  expect(unseen).toEqual([]);
}, 60_000);

describe("encounter chances and tables", () => {
  async function setEncounters() {
    const { uuid } = await table.gm.window.RollTable.create({ name: "<i>Wolves</i>" });
    await setTerrains({ chance: 37, table: uuid }, { key: "hill" });
    return uuid;
  }

  test("are the GM's alone", async () => {
    await setEncounters();
    expect(await read(table.gm, "Travel")).toContain("Roll table Forest 37% 18% <i>Wolves</i> Forced march");
    await read(table.player, "Travel");
    expect(screenOf(table.player).element.innerHTML).not.toMatch(/37|%|Wolves|RollTable|GM only/);
  });

  test("name a roll table that has been deleted as missing", async () => {
    const uuid = await setEncounters();
    await read(table.gm, "Travel");
    await table.gm.get(uuid).delete();
    await table.settle();
    expect(text(article(table.gm))).toContain("Forest 37% 18% Missing");
  });
});

test("a terrain's name is text, whatever it looks like", async () => {
  const names = ['<img src=x onerror="boom()"> & <b>Bog</b>', "{waterDc}", "Screen.Off"];
  await setTerrains(...names.map((name, index) => ({ key: `own${index}`, name, chance: 5 })));
  for (const client of [table.gm, table.player]) {
    const shown = await read(client, "Travel");
    for (const name of names) expect(shown).toContain(`${name} Normal`);
    expect(article(client).querySelector("img, b")).toBeNull();
  }
});

test("a metric world reads metric units, on an open page too", async () => {
  await setTerrains({}, { key: "hill", distance: "2d6 * 10 + 30" });
  expect(await read(table.player, "Travel")).toContain("(2d6 × 10 + 30) ft");
  for (const kind of ["Length", "Weight", "Volume"]) await table.set(`dnd5e.metric${kind}Units`, true);
  expect(text(article(table.player))).toMatch(/Normal 40 km 5 km.*2d8 × 3 m.*\(2d6 × 10 \+ 30\) × 0.3 m/);
  const shown = await readAll(table.player);
  for (const line of ["pushed 1.5 m", "Up to Medium 0.4 kg 4 L 8 L", "(1d6 + Wisdom) × 0.4 kg", "6 m / 18 m"])
    expect(shown).toContain(line);
  expect(shown).not.toMatch(/\b(ft|feet|mi|miles?|lb|pounds?|gal|gallons?|pints?)\b/);
});

test("a rule that is off is left out, or marked under its heading", async () => {
  for (const rule of ["shove", "proneRolls", "water", "armorSleep", "camp"]) await switchOff(rule);
  const shown = await readAll(table.player);
  for (const title of ["Thirst", "Sleeping in armor", "Watches", "Waking"]) expect(shown).toContain(`${title} ${OFF}`);
  expect(shown).not.toMatch(/Shove One attack|Prone Disadvantage|at a Fast pace|Regained|whisper/);
  expect(shown).toContain("Grapple One attack");
});

test("only the world's edition is stated", async () => {
  const legacy = await readAll(table.player);
  expect(legacy).toMatch(/cannot forage/);
  expect(legacy).toMatch(/hit dice: half the maximum.*From level Penalty 1 Checks/s);
  expect(legacy).not.toMatch(/every d20 test|anyone but its holder/);
  await table.set("dnd5e.rulesVersion", "modern");
  const modern = await readAll(table.player);
  expect(modern).toMatch(/anyone but its holder.*hit dice: all of them.*2 off every d20 test and 5 ft off speed/s);
  expect(modern).not.toMatch(/cannot forage|From level/);
});

test("there is one screen, and the tool leaves it at its page", async () => {
  await read(table.player, "Camp");
  await useTool(table.player, "gritScreen");
  expect(table.player.windows()).toHaveLength(1);
  expect(text(article(table.player))).toMatch(/^Camp/);
});
