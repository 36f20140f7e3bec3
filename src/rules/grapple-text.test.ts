import { expect, test } from "vitest";
import { termsOf, textGrapples } from "./grapple-text";

const read = (html: string, more = {}) => termsOf({ html, statuses: [], ...more });

test.each([
  ["<p>The target is <b>GRAPPLED</b>&nbsp;(escape DC&nbsp;14).</p>", 14],
  ["The beast can grapple the target instead (Escape DC 9).", 9],
  ["It is &Reference[condition=grappled]{held} (escape [[/check ability=str dc=17]]).", 17],
  ["The target is grappled. It takes a DC 16 Strength check to escape the grapple.", 16],
  ["La cible est &amp;Reference[grappled]{agrippée} (évasion DD 12).", 12],
  ["Das Ziel ist &Reference[Grappled apply=false] (Rettungswurf-SG 13).", 13],
  ["The target must make a DC 15 Strength save or be grappled.", undefined],
  ["The target is grappled (escape DC 8 + your Strength modifier).", undefined],
])("%s grapples, with the DC %s", (html, dc) => {
  expect([textGrapples(html), read(html).escapeDc]).toEqual([true, dc]);
});

test.each([
  "It bites one creature that is grappled by it (DC 12 Constitution halves the damage).",
  "If the target is grappled, it takes 7 more damage.",
  "It can't be grappled or restrained.",
  "A creature grappled by the beast must make a DC 13 save. It can escape from the corpse with 5 ft of movement.",
  "The target is restrained by webs (escape DC 12).",
  "",
])("%s does not grapple", (html) => expect(textGrapples(html)).toBe(false));

test("only the conditions that last as long as the grapple count", () => {
  const html = "It is grappled (escape DC 12) and blinded until the grapple ends. It is poisoned for 1 minute.";
  expect(read(html, { statuses: ["grappled", "restrained"] }).conditions).toEqual(["restrained", "blinded"]);
});

test("the DC is the text's, else the check's, else the save's", () => {
  const dcs = { checkDc: 13, saveDc: 15 };
  const found = [read("Grappled (escape DC 11).", dcs), read("", dcs), read("", { saveDc: 15 })];
  expect(found.map(({ escapeDc }) => escapeDc)).toEqual([11, 13, 15]);
});

test("an imported attack's reach may be only in its text", () => {
  expect(read("Melee Weapon Attack: +7 to hit, reach 15 ft., one target.", { reach: 5 }).reach).toBe(15);
});

test.each([
  "The target is grappled (escape DC 13) and restrained.",
  "It has the Grappled condition (escape DC 13) and the Restrained condition.",
  "It's grappled. The grappled target is restrained.",
  "It is grappled. A creature grappled in this way is restrained.",
  "It is grappled. Until this grapple ends, it is restrained and must succeed on a DC 9 save or be poisoned.",
  "It is grappled. While grappled, it is restrained, and it is blinded for 1 minute.",
])("%s restrains, and no more", (html) => {
  expect([textGrapples(html), read(html).conditions]).toEqual([true, ["restrained"]]);
});
