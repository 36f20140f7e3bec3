import { describe, expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { judgeComponents } from "./components";
import { focusKindOf } from "./focus";
import { readMaterials } from "./materials";
import { standInsFor } from "./offers";

const kindOf = (name, clues = {}) => focusKindOf({ name, identifier: "", marked: false, instrument: false, ...clues });
const item = (name, gp, more = {}) => ({
  id: `${name} ${gp}`,
  name,
  copper: gp * 100,
  quantity: 1,
  valued: false,
  filedAsGem: false,
  focus: kindOf(name),
  ...more,
});
const needs = (text, cost = 0) => readMaterials({ text, cost, consumed: false });
const judge = (text, inventory, choices = []) =>
  judgeComponents(needs(text), inventory, STANDARD_FIGURES, { choices, vouched: [] });
const isMet = (text, ...inventory) => judge(text, inventory).missing.length === 0;
const used = (verdict) => verdict.supplied.flatMap(({ shares }) => shares.map(({ stack, units }) => [stack.id, units]));

const DIAMOND = "one diamond costing 200 gp, consumed in casting";
const DUST = "200 gp worth of diamond dust, consumed in casting";

describe("names", () => {
  test.each([
    "Diamond",
    "diamond (flawless)",
    "Component: Diamond",
    "Diamonds",
    " DIAMOND ",
    "Flawless Diamond",
    "Diamond, blue",
    "Gem: Diamond",
    "Diamond 200gp",
    "Diamond - for emergencies",
    "Bag of Diamonds",
    "Díamond",
  ])("%j is a diamond", (name) => {
    expect(isMet(DIAMOND, item(name, 200))).toBe(true);
  });

  test.each(["Ruby", "Diamond Dust", "Diamond Ring", "Crown of Diamonds", "Gem", "Almond"])(
    "%j is not, however costly",
    (name) => {
      expect(isMet(DIAMOND, item(name, 5000))).toBe(false);
    },
  );

  test.each([
    [DUST, "Powdered Diamond", true],
    [DUST, "Dust of diamonds", true],
    [DUST, "Diamond (crushed)", true],
    [DUST, "Diamond", false],
    [DUST, "Ruby Dust", false],
    ["crushed rubies worth 200 gp", "Ruby powder", true],
    ["any jewel worth 200 gp", "Star Sapphire", true],
    ["any jewel worth 200 gp", "Spyglass", false],
    ["a jade cup worth 200 gp", "Cup of Jade", true],
    ["a jade cup worth 200 gp", "Gold Cup", false],
    ["green ink worth 200 gp", "Ink Bottle", true],
    ["green ink worth 200 gp", "Ink Pen", false],
    ["wax and powdered opal worth 200 gp", "Wax", false],
    ["wax or powdered opal worth 200 gp", "Wax", true],
    ["a focus costing 200 gp, like a lens or a basin", "Silver Basin", true],
    ["a focus costing 200 gp, like a lens or a basin", "Spyglass", false],
  ])("%j, met by %j: %j", (text, name, met) => {
    expect(isMet(text, item(name, 200))).toBe(met);
  });

  test("a magic item is never used up unasked", () => {
    const magic = item("Singing Diamond", 5000, { valued: true });
    expect(isMet(DIAMOND, magic)).toBe(false);
    expect(isMet("a diamond costing 200 gp", magic)).toBe(true);
  });
});

describe("worth", () => {
  test("one diamond must be worth the price alone, and the cheapest that is goes", () => {
    expect(isMet(DIAMOND, item("Diamond", 199, { quantity: 9 }))).toBe(false);
    expect(isMet(DIAMOND, item("Diamond", 200, { quantity: 0 }))).toBe(false);
    expect(used(judge(DIAMOND, [item("Diamond", 900), item("Diamond", 250), item("Diamond", 50)]))).toEqual([
      ["Diamond 250", 1],
    ]);
  });

  test("dust and plurals add up over stacks", () => {
    expect(isMet(DUST, item("Diamond Dust", 50, { quantity: 3 }), item("diamond dust", 25, { quantity: 2 }))).toBe(
      true,
    );
    expect(isMet(DUST, item("Diamond Dust", 50, { quantity: 3 }), item("diamond dust", 25))).toBe(false);
    expect(isMet("opals worth 200 gp", item("Opal", 50, { quantity: 4 }))).toBe(true);
  });

  test("each of several must be worth the price", () => {
    const text = "three jet beads worth 30 gp each";
    expect(isMet(text, item("Jet Bead", 30, { quantity: 3 }))).toBe(true);
    expect(isMet(text, item("Jet Beads", 90))).toBe(true);
    expect(isMet(text, item("Jet Bead", 90))).toBe(false);
    expect(isMet(text, item("Jet Bead", 15, { quantity: 6 }))).toBe(false);
  });

  test("one item does not serve as two materials", () => {
    expect(judge("an opal worth 90 gp and a gem worth 50 gp", [item("Opal", 90)]).missing).toHaveLength(1);
  });

  test("a line that was not read still finds an item that it names", () => {
    const verdict = judgeComponents(
      needs("Ein Topas im Wert von 90 GM", 90),
      [item("Rubin", 90), item("Topas", 90)],
      STANDARD_FIGURES,
    );
    expect(used(verdict)).toEqual([["Topas 90", 1]]);
  });
});

describe("focuses", () => {
  test.each([
    ["Holy Symbol (Varies)", {}, "holy"],
    ["Amulet (silver)", {}, "holy"],
    ["Grandmother's charm", { identifier: "emblem" }, "holy"],
    ["Druidic Focus: Acorn", {}, "druidic"],
    ["Sprig of mistletoe", {}, "druidic"],
    ["ORB", {}, "arcane"],
    ["Components Pouch", {}, "pouch"],
    ["Fiddle", { instrument: true }, "instrument"],
    ["Shield", { marked: true }, "any"],
    ["Amulet of Luck", {}, undefined],
    ["Pouch", {}, undefined],
    ["Quarterstaff", {}, undefined],
  ])("%j with %j is %j", (name, clues, kind) => {
    expect(kindOf(name, clues)).toBe(kind);
  });

  test.each(["a knot of twine", "a nail worth 9 sp, consumed in casting"])(
    "a focus stands in for %j, and none is only noted",
    (text) => {
      expect(judge(text, [item("Wand", 10)])).toMatchObject({ supplied: [], missing: [], lacksFocus: false });
      expect(judge(text, [])).toMatchObject({ supplied: [], missing: [], lacksFocus: true });
    },
  );

  test("no focus stands in for 1 gp", () => {
    expect(isMet("a nail worth 1 gp", item("Component Pouch", 25))).toBe(false);
  });

  test("any holy symbol is a priced holy symbol, but a costly reliquary must be worth its price", () => {
    const text = "your holy symbol, worth 8 gp";
    expect(isMet(text, item("Holy Symbol", 0))).toBe(true);
    expect(isMet(text, item("Emblem", 5))).toBe(true);
    expect(isMet(text, item("Component Pouch", 25), item("Wand", 10))).toBe(false);
    expect(isMet("a gilded reliquary worth 700 gp", item("Reliquary", 5))).toBe(false);
  });
});

describe("chosen items", () => {
  const choose = (name) => [{ material: "one diamond", item: name }];

  test("must be worth the price, unless they have none", () => {
    expect(judge(DIAMOND, [item("Ruby", 200)], choose("Ruby")).supplied[0].chosen).toBe(true);
    expect(judge(DIAMOND, [item("Ruby", 199)], choose("Ruby")).missing).toHaveLength(1);
    expect(judge(DIAMOND, [item("Ruby", 0)], choose("Ruby")).missing).toEqual([]);
  });

  test("are spared once the real thing is at hand", () => {
    expect(used(judge(DIAMOND, [item("Ruby", 200), item("Diamond", 250)], choose("Ruby")))).toEqual([
      ["Diamond 250", 1],
    ]);
  });

  test("are offered with the likeliest first", () => {
    const inventory = [
      item("Plate", 1500, { valued: true }),
      item("Rope", 1),
      item("Letter", 0),
      item("Ruby", 300),
      item("Diamond", 0),
    ];
    expect(
      standInsFor(needs(DIAMOND)[0][0], inventory, STANDARD_FIGURES, { choices: [], vouched: [] }).map(
        ({ name }) => name,
      ),
    ).toEqual(["Diamond", "Ruby", "Letter", "Plate"]);
  });
});

test.each([
  ["Goldstaub für 25 GM, bei Wirken des Zaubers verbraucht", ["Zauberbuch", "Goldstaub"]],
  ["Diamantstaub für 25 GM", ["Diamant", "Diamantstaub"]],
  ["Diamanten für 25 GM", ["Diamantstaub", "Diamant"]],
])("%j offers the second of %j first", (text, names) => {
  const offers = standInsFor(
    needs(text)[0][0],
    names.map((name) => item(name, 50)),
    STANDARD_FIGURES,
    { choices: [], vouched: [] },
  );
  expect(offers.map(({ name }) => name)).toEqual(names.toReversed());
});

test.each(["aged 6 mo. in a jar of brine", "2 GM-chosen gems"])("%j has no price", (text) => {
  expect(needs(text)).toEqual([]);
});
