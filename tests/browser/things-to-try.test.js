import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice({ viewport: { width: 1366, height: 768 } });
const { gm, player } = practice;

const guide = () => practice.page.locator("#guide");
const panel = (seat) => seat.locator("#panel");
const bryn = (path) => gm.evaluate((path) => foundry.utils.getProperty(game.actors.getName("Bryn").system, path), path);
const travelled = (seat) => seat.evaluate(() => game.modules.get("grit-and-grapple").api.journey.status().travelled);

/** Clicks a button that the instruction names. `label` is its accessible name, where that says more. */
async function follow(seat, root, name, label = name) {
  expect(await guide().locator("b").allTextContents()).toContain(name);
  await seat.click(root, label);
}

async function expectSeat(seat) {
  expect(await practice.page.locator('[data-seat][aria-pressed="true"]').getAttribute("data-seat")).toBe(seat.name);
}

async function logPages(seat) {
  await seat.click(await seat.tab("Journal"), "To Redwater");
  return seat.window().locator("nav button").count();
}

/** Each instruction, carried out. */
const PLAYS = {
  async "Grapple and drag"() {
    await expectSeat(player);
    await follow(player, await player.openHud("Korga"), "Grapple");
    await follow(player, player.window(), "Normal");
    await player.drag("Korga", [3, 6]);
    expect([await gm.cellOf("Bandit 1"), await gm.statuses("Bandit 1")]).toEqual([[3, 5], ["grappled"]]);
  },

  async "Squeeze through"() {
    await expectSeat(gm);
    expect(await gm.drag("Ogre", [11, 4])).toMatch(/^25 ft, costs 4\d ft$/);
    expect(await gm.statuses("Ogre")).toEqual(["squeezing"]);
    await gm.drag("Ogre", [7, 4]);
    expect([await gm.cellOf("Ogre"), await gm.statuses("Ogre")]).toEqual([[7, 4], []]);
  },

  async "A bite that holds"(rules) {
    await expectSeat(gm);
    await follow(gm, panel(gm), "Use", "Use Bite");
    await follow(gm, gm.window(), "Normal");
    await follow(gm, gm.locator("#chat"), rules === "modern" ? "Apply" : "Hold Pip");
    expect(await gm.statuses("Pip")).toEqual(["grappled", "restrained"]);
    await follow(gm, gm.lastCard(), "Escape");
  },

  async "Sleep in plate"() {
    await expectSeat(player);
    await follow(player, panel(player), "Long rest");
    await follow(player, player.window(), "Rest");
    const after = await Promise.all(["hp.value", "hd.value", "exhaustion"].map((path) => bryn(`attributes.${path}`)));
    expect(after).toEqual([52, 2, 1]);
  },

  async "Plan a journey"() {
    await expectSeat(gm);
    await follow(gm, gm.window(), "Route");
    expect(await gm.window().locator('[name="route.legs.1.place"]').inputValue()).toBe("Redwater");
    await follow(gm, gm.window(), "Forecast");
    expect(await gm.text(gm.window().locator("tr", { hasText: "of water" }))).toMatch(/day \d/);
  },

  async "A morning on the road"() {
    await expectSeat(player);
    await follow(player, player.lastCard(), "Forage", "Korga, Task: Forage");
    await follow(gm, gm.locator("#toolbar"), "Travel day");
    expect(await gm.window().locator('[name="actors.0.task"]').inputValue()).toBe("forage");
    await follow(gm, gm.window(), "Apply");
    expect(await travelled(player)).toBe(24);
  },

  async "Get lost"() {
    await expectSeat(gm);
    await follow(gm, gm.window(), "Apply");
    expect([await travelled(gm), await travelled(player)]).toEqual([12, 24]);
    expect([await logPages(gm), await logPages(player)]).toEqual([2, 1]);
  },

  async "An ambush in camp"() {
    await expectSeat(gm);
    await follow(gm, gm.window(), "Run to dawn");
    expect(await gm.text(gm.lastCard())).toMatch(/encounter.*Pip/i);
    expect(await gm.statuses("Korga")).toContain("unconscious");
    await follow(gm, gm.window(), "Loud noise");
    expect(await gm.statuses("Korga")).toEqual(["prone"]);
    await follow(gm, gm.window(), "Run to dawn");
    expect(await gm.text(gm.locator("#clock"))).toBe("Day 2, 06:00");
  },

  async "A costly spell"() {
    await expectSeat(player);
    await follow(player, panel(player), "Cast", "Cast Revivify");
    await follow(player, player.window(), "Cast Spell");
    expect(await player.text(player.lastCard())).toContain("Diamond (300 gp)");
    await follow(player, panel(player), "Cast", "Cast Revivify");
    expect(await player.text(player.window())).toContain("Cast anyway");
  },

  async "Armor in a fight"() {
    await expectSeat(gm);
    await follow(gm, panel(gm), "Equip", "Equip Plate Armor");
    expect(await gm.text(panel(gm))).toMatch(/\(10:00 left\).*AC 10/);
    await follow(gm, await gm.tab("Combat"), "Next round");
    expect(await gm.text(panel(gm))).toContain("(9:54 left)");
    expect(await player.token("Bryn").textContent()).toBe("Bryn 9:54");
    await follow(gm, gm.locator("#toolbar"), "+10 min");
    expect([await bryn("attributes.ac.value"), await gm.locator(".countdown").count()]).toEqual([18, 0]);
  },

  async "Make the rules yours"() {
    await expectSeat(gm);
    await gm.fill(gm.window(), { "filter.search": "water" });
    await gm.act(() => gm.window().getByRole("textbox", { name: "DC (Water)", exact: true }).fill("19"));
    await follow(gm, gm.window(), "Save");
    expect(await gm.text(gm.lastCard())).toMatch(/19.*Undo/);
    await follow(gm, gm.locator("#toolbar"), "DM screen");
    await follow(gm, gm.window().locator("nav"), "Food and water");
    expect(await gm.text(gm.window())).toContain("DC 19");
  },
};

async function play(title, rules) {
  await gm.click(await gm.tab("Try"), title);
  expect(await guide().locator("h2").textContent()).toBe(title);
  await PLAYS[title](rules);
}

it("shows the list first, and each thing does what it says after the one before", async () => {
  expect(await panel(gm).locator(".thing strong").allTextContents()).toEqual(Object.keys(PLAYS));
  await gm.expectAccessible();
  for (const title of Object.keys(PLAYS)) await play(title, "legacy");
  await gm.expectAccessible();
}, 400_000);

it("does so backwards under the 2024 rules, with the player offline at first, and twice", async () => {
  await practice.page.getByLabel("Rules").selectOption("modern");
  await practice.page.waitForURL(/modern/);
  await practice.settle();
  await practice.setPlayerOnline(false);
  for (const title of [...Object.keys(PLAYS).reverse(), "Grapple and drag"]) await play(title, "modern");
}, 400_000);
