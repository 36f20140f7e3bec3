import fc from "fast-check";
import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { judgeComponents } from "./components";
import { readMaterials } from "./materials";
import { isSafeToSuggest } from "./offers";

/** For each thing: how lines name it, and how sheets do. Model-written, in the manner of spell lists and translations. */
const THINGS = {
  diamond: {
    lines: [
      "a diamond worth # gp",
      "diamonds worth # gp",
      "un diamant de # po",
      "diamanti da # mo",
      "Diamanten für # GM",
    ],
    names: ["Diamond", "diamonds", "Gem: Diamond", "Diamant", "Diamante", "Алмаз", "ダイヤモンド"],
  },
  diamondDust: {
    lines: [
      "# gp worth of diamond dust",
      "powdered diamond worth #+ GP",
      "poudre de diamant pour # po",
      "polvere di diamante (# gp)",
      "Diamantstaub (# GM)",
      "#gpのダイヤモンドの粉末",
    ],
    names: ["Diamond Dust", "Dust of diamonds", "Poudre de diamant", "Diamantstaub"],
    isSplit: true,
  },
  blackPearl: { lines: ["a black pearl worth # gp"], names: ["Black Pearl"] },
  ruby: { lines: ["a ruby worth # gp", "un rubis valant # po"], names: ["Ruby", "Rubis", "Rubin"] },
  goldDust: { lines: ["a sprinkling of gold dust worth # gp"], names: ["Gold Dust", "Powdered gold"], isSplit: true },
  trollBlood: { lines: ["a dram of troll blood worth # gp"], names: ["Troll Blood", "Vial of Troll's Blood"] },
  dragonBlood: { lines: ["dragon blood worth # gp"], names: ["Dragon Blood", "Blood of a dragon"] },
  sulfur: { lines: ["a wax candle and # gp worth of sulfur"], names: ["Sulfur", "Lump of sulfur"], isSplit: true },
  unknown: { lines: ["", "an object worth # gp", "a focus worth # gp, such as a diamond ring or a candle"], names: [] },
  other: {
    lines: [],
    names: [
      "Diamond Ring",
      "Crown of Rubies",
      "Gold Ring",
      "Wax Candle",
      "Dust of Dryness",
      "Spellbook",
      "Gold ring set with a diamond",
      "Tiara with diamonds",
      "Fake Diamond",
      "Diamond of the Lich Queen",
      "Blood",
      "White Pearl",
    ],
  },
};

const all = (part) => Object.entries(THINGS).flatMap(([thing, entry]) => entry[part].map((text) => ({ thing, text })));
const gp = fc.constantFrom(10, 50, 100, 300, 601, 1000, 5000);

const carried = fc.record({
  named: fc.constantFrom(...all("names")),
  gp: fc.oneof(gp, fc.constant(0)),
  quantity: fc.integer({ min: 1, max: 4 }),
  valued: fc.constantFrom(false, false, false, true),
  isWorn: fc.constantFrom(false, false, false, true),
  // A copy of a gem that was then renamed.
  identifier: fc.constantFrom("", "diamond", "ruby"),
  aliases: fc.constantFrom([], [], ["Diamond"]),
});

test("no item is used up unasked, or on Enter, unless it is the thing named, and not far too costly", () => {
  let used = 0;
  const line = fc.constantFrom(...all("lines"));
  const property = fc.property(line, gp, gp, fc.array(carried, { maxLength: 12 }), (line, price, cost, items) => {
    const inventory = items.map(({ named, gp, ...rest }, id) => ({
      ...rest,
      id: String(id),
      name: named.text,
      thing: named.thing,
      copper: gp * 100,
      filedAsGem: ["diamond", "ruby"].includes(named.thing),
    }));
    const needs = readMaterials({ text: line.text.replace("#", String(price)), cost, consumed: true });
    expect(needs.flat().map(({ copper }) => copper)).toEqual([(line.text ? price : cost) * 100]);
    for (const item of inventory.filter((each) => isSafeToSuggest(needs[0][0], each, STANDARD_FIGURES)))
      expect(item.thing).toBe(line.thing);
    for (const { stack } of judgeComponents(needs, inventory, STANDARD_FIGURES).supplied.flatMap(
      ({ shares }) => shares,
    )) {
      const { thing, valued, isWorn, copper } = inventory[Number(stack.id)];
      expect({ thing, valued, isWorn }).toEqual({ thing: line.thing, valued: false, isWorn: false });
      if (!THINGS[thing].isSplit) expect(copper).toBeLessThanOrEqual(price * 200);
      used++;
    }
  });
  fc.assert(property, { seed: 13, numRuns: 5000 });
  expect(used).toBeGreaterThan(50);
});
