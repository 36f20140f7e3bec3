import { describe, expect, test } from "vitest";
import { addActor, korga } from "../../support/cast.js";
import { buttons, expectErrors, text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });

const ID = "grit-and-grapple";
const open = (client = table.gm) => client.openMenu(`${ID}.houseRules`);
const row = (app, name) => app.element.querySelector(`div[data-rule=${name}]`);
const shown = (app) => [...app.element.querySelectorAll("div[data-rule]")].map(({ dataset }) => dataset.rule);
const isOn = (key) => table.player.game.settings.get(ID, key);
const figure = (name) => table.player.api.figures.get()[name];
const told = () => table.gm.notifications.at(-1).message;

test("Configure Settings has the window's button and no rows, and a macro's switch shows in the window", async () => {
  const own = [...table.gm.game.settings.settings.values()].filter(({ namespace }) => namespace === ID);
  expect([own.length > 50, own.filter(({ config }) => config)]).toEqual([true, []]);
  const app = await open();
  await table.set(`${ID}.shove`, false);
  expect(text(row(app, "shove"))).toMatch(/^Shove Off Changed/);
});

test("a sentence follows what is typed, and nothing changes until it is saved, which can be undone", async () => {
  const { gm } = table;
  const app = await open();
  await gm.fill(app, { "figure.waterDc": " 12 ", "figure.armorHitDiceShare": "50%", "switch.tumble": false });
  expect(text(row(app, "water"))).toMatch(/Changed .* at DC 12, .* DC default 15/);
  expect(text(row(app, "armorSleep"))).toContain("gives back 1/2 of the spent");
  expect([figure("waterDc"), text(app)]).toEqual([15, expect.stringContaining("3 changes are not saved")]);
  await gm.click(app, "Save");
  expect([figure("waterDc"), figure("armorHitDiceShare"), isOn("tumble")]).toEqual([12, 0.5, false]);
  expect([text(gm.lastCard()), table.player.chat()]).toEqual([
    expect.stringContaining("DC (Water): from 15 to 12"),
    [],
  ]);
  await gm.click(gm.lastCard(), "Undo");
  expect([figure("waterDc"), isOn("tumble"), text(row(app, "water"))]).toEqual([
    15,
    true,
    expect.stringContaining("DC 15"),
  ]);
});

test.each([
  ["99", "99 is out of the range 1 – 40"],
  ["12,5", "not a whole number"],
  ["", "a number in the range 1 – 40 is needed"],
  ["<b>", "is not a number"],
])("a DC of %j is named, and nothing is saved", async (typed, cause) => {
  const app = await open();
  await table.gm.fill(app, { "figure.foodPounds": "2", "figure.waterDc": typed });
  expect(text(row(app, "water"))).toContain(cause);
  await table.gm.click(app, "Save");
  expect([told(), figure("foodPounds")]).toEqual([expect.stringContaining("DC (Water)"), 1]);
});

test("a rule is reset, and a change that someone else made meanwhile stays", async () => {
  const { gm } = table;
  await gm.api.figures.set({ waterDc: 12 });
  const app = await open();
  await gm.click(app, "Reset Water");
  await gm.api.figures.set({ stormDc: 14 });
  await gm.click(app, "Save");
  expect([figure("waterDc"), figure("stormDc")]).toEqual([15, 14]);
});

test("an earlier save is undone figure by figure, under a later one", async () => {
  const { gm } = table;
  const app = await open();
  for (const values of [
    { "figure.waterDc": "12", "figure.stormDc": "11" },
    { "figure.foodPounds": "2", "figure.stormDc": "13" },
  ]) {
    await gm.fill(app, values);
    await gm.click(app, "Save");
  }
  await gm.click(gm.chat().at(-2), "Undo");
  expect(["waterDc", "foodPounds", "stormDc"].map(figure)).toEqual([15, 2, 13]);
  expect(text(gm.chat().at(-2))).toContain("Left as it is");
});

test("a figure that was typed back as it was does not overwrite a later change", async () => {
  const app = await open();
  for (const dc of ["14", "15"]) await table.gm.fill(app, { "figure.waterDc": dc, "figure.foodPounds": "2" });
  await table.gm.api.figures.set({ waterDc: 12 });
  await table.gm.click(app, "Save");
  expect(figure("waterDc")).toBe(12);
});

test("closing it with edits asks about them", async () => {
  const { gm } = table;
  const app = await open();
  await gm.fill(app, { "figure.waterDc": "12" });
  await gm.close(app);
  await gm.click(gm.app("before these were saved"), "Apply");
  expect(figure("waterDc")).toBe(12);
});

test("is searched by any words, by topic, and for what has changed", async () => {
  const { gm } = table;
  await gm.api.figures.set({ watchHours: 3 });
  const app = await open();
  await gm.fill(app, { "filter.search": " HUNGRY  constitution" });
  expect(shown(app)).toEqual(["food"]);
  await gm.fill(app, { "filter.search": "", "filter.topic": "Gear" });
  expect(shown(app)).toEqual(["components", "castAnywayForGm", "basicAttacks", "donning"]);
  await gm.fill(app, { "filter.topic": "", "filter.onlyChanged": true });
  expect(shown(app)).toEqual(["watchLimit"]);
});

test("a metric world types metres and kilograms", async () => {
  for (const key of ["metricLengthUnits", "metricWeightUnits"]) await table.set(`dnd5e.${key}`, true);
  const app = await open();
  await table.gm.fill(app, { "figure.pushFeet": "3", "figure.foodPounds": "0,8" });
  expect(text(row(app, "shove"))).toContain("a push of 3 m");
  await table.gm.click(app, "Save");
  expect([figure("pushFeet"), figure("foodPounds")]).toEqual([10, 2]);
});

test("a player reads the rules in force, and has nothing to change them with", async () => {
  const app = await open(table.player);
  await table.gm.api.figures.set({ waterDc: 12 });
  await table.settle();
  expect(text(row(app, "water"))).toContain("at DC 12");
  expect(app.element.querySelectorAll("[name]:not([name^=filter]), .grit-body button")).toHaveLength(0);
  await expect(table.player.api.figures.set({ waterDc: 1 })).rejects.toThrow("Only the GM");
});

describe("a preset", () => {
  test("first shows what it will change, and can be declined", async () => {
    const { gm } = table;
    await gm.api.figures.set({ waterDc: 12 });
    await gm.click(await open(), "Harsh");
    const lines = [...gm.app("Preset: Harsh").element.querySelectorAll("li")].map(text);
    expect(lines).toEqual([
      "Lost sleep: a poor camp counts as sleep: off",
      "Exhaustion: safe days only: on",
      "Track supplies: on",
      "DC (Water): from 12 to 15",
    ]);
    await gm.click(gm.app("Preset: Harsh"), "Cancel");
    expect([isOn("trackSupplies"), figure("waterDc")]).toEqual([false, 12]);
  });

  test("warns that it would cancel a night", async () => {
    await table.gm.api.camp.begin({ actors: [await addActor(table, korga())] });
    await table.gm.click(await open(), "Contests and movement only");
    expect(text(table.gm.app("Preset:"))).toContain("cancels the night that is under way");
  });

  test("replaces the one before", async () => {
    const { gm } = table;
    const app = await open();
    const outcomes = [];
    for (const name of ["Contests and movement only", "Travel and rest only", "As written"]) {
      await gm.click(app, name);
      await gm.click(gm.app("Preset:"), "Apply");
      outcomes.push(["grapple", "squeezing", "water", "armorSleep", "components"].filter(isOn));
    }
    expect(outcomes).toEqual([
      ["grapple", "squeezing"],
      ["water", "armorSleep"],
      ["grapple", "squeezing", "water", "armorSleep", "components"],
    ]);
  });

  test("is offered on the first-run card", async () => {
    await table.set(`${ID}.told`, []);
    await table.reload(table.gm);
    const { gm } = table;
    expect(buttons(gm.lastCard())).toEqual(
      expect.arrayContaining(["As written", "Travel and rest only", "Open House rules"]),
    );
    await gm.click(gm.lastCard(), "Harsh");
    await gm.click(gm.app("Preset:"), "Apply");
    expect(isOn("trackSupplies")).toBe(true);
  });
});

describe("figures in a macro", () => {
  test("are set, read and reset", async () => {
    const { figures } = table.gm.api;
    await figures.set({ waterDc: "12", longRestHitDice: " Half", armorHitDiceShare: "1/3" });
    await figures.set({ foodPounds: 2 });
    figures.get().waterDc = 1;
    expect(figures.get()).toMatchObject({
      waterDc: 12,
      longRestHitDice: "half",
      armorHitDiceShare: 1 / 3,
      foodPounds: 2,
    });
    await figures.reset();
    expect(figures.get()).toMatchObject({
      waterDc: 15,
      longRestHitDice: "edition",
      armorHitDiceShare: 0.25,
      foodPounds: 1,
    });
  });

  test.each([
    [{ foodPounds: 2, waterDC: 12 }, "waterDC: there is no such option"],
    [{ foodPounds: 2, marchAfterHours: 30 }, "marchAfterHours: 30 is out of the range 1 – 16"],
    [{ foodPounds: 2, longRestHitDice: "most" }, "longRestHitDice"],
    [{ pushFeet: 7 }, "pushFeet: 7 is not a whole number of squares"],
    [{ foodPounds: NaN }, "foodPounds"],
    [undefined, "a value is needed"],
  ])("refuse %j, and change nothing", async (input, message) => {
    await expect(table.gm.api.figures.set(input)).rejects.toThrow(message);
    expect(table.server.writes).toEqual([]);
  });

  test("are all or nothing when a write fails", async () => {
    const app = await open();
    await table.gm.fill(app, { "figure.waterDc": "12", "switch.tumble": false });
    table.server.failNext(({ documentName }) => documentName === "ChatMessage");
    expectErrors(/./);
    await table.gm.click(app, "Save");
    expect([figure("waterDc"), isOn("tumble")]).toEqual([15, true]);
  });
});
