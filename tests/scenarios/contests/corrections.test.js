import { beforeEach, describe, expect, test } from "vitest";
import { bandit, korga, pip } from "../../support/cast.js";
import { adjust, effectsOn, has, hold, lastNotice, place, roll, start, useHud } from "../../support/contests.js";
import { setStatus } from "../../support/dnd5e.js";
import { addDoor, addScene, cellOf, drag, nextTurn, startCombat } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable();
let gm, ann, ben, hero, thug;

beforeEach(async () => {
  [gm, ann, ben] = [table.gm, ...table.players];
  await addScene(table);
  hero = await place(table, korga(), [2, 2], { owner: ann });
  thug = await place(table, bandit(), [3, 2]);
});

const settled = (work) => work.then(() => table.settle());
const newest = () => gm.game.messages.contents.at(-1);
const undo = (card) => gm.click(gm.card(card), "Undo");
const mayUndo = (...cards) => cards.map((card) => buttons(gm.card(card)).includes("Undo"));
const offered = (client, card) => buttons(client.card(card)).slice(1);
const CORRECTIONS = [
  ["Undo", undo],
  ["an override", (card) => adjust(gm, card, { ruling: "defender" })],
];
const LATE_WINS = [
  ["a bonus", { attacker: 5 }],
  ["a ruling", { ruling: "attacker" }],
];

/** Korga's 10 against the bandit's 10 or 11. */
async function lost(maneuver) {
  table.dice(10);
  const card = await start(table, ann, maneuver, hero, thug);
  await roll(table, ann, card, "attacker", "Athletics", 3);
  return card;
}

async function won(maneuver, attacker = hero, defender = thug) {
  const card = await start(table, gm, maneuver, attacker, defender);
  await adjust(gm, card, { ruling: "attacker" });
  return card;
}

async function shoved(choice) {
  const card = await won("shove");
  await ann.click(ann.card(card), choice);
  return card;
}

test("a bonus for the holder raises a fixed DC, which the player still does not see", async () => {
  await hold(table, thug, hero, 13);
  const card = await start(table, ann, "escape", hero, thug);
  await roll(table, ann, card, "attacker", "Athletics", 6);
  expect(has(hero, "grappled")).toBe(false);
  await adjust(gm, card, { defender: 5 });
  expect(has(hero, "grappled")).toBe(true);
  expect(text(gm.card(card))).toContain("Escape DC, +5 from the GM 18 Korga is still held.");
  expect(text(ann.card(card))).not.toContain("18");
  await adjust(gm, card, { attacker: 5 });
  expect(has(hero, "grappled")).toBe(false);
});

describe("a push", () => {
  test.each(CORRECTIONS)("is not taken back into an occupied space by %s", async (_, correct) => {
    const card = await shoved(/^Push/);
    await drag(ann, hero, [3, 2]);
    await correct(card);
    expect([cellOf(hero), cellOf(thug)]).toEqual([
      [3, 2],
      [4, 2],
    ]);
    expect(text(gm.card(card))).toContain("Bandit, whose old space is occupied");
    expect(text(ann.card(card))).toContain("The push cannot be taken back");
  });

  test("is taken back onto the larger ally that it was pushed off", async () => {
    await place(table, bandit({ name: "Horse", size: "lg" }), [2, 2], {
      width: 2,
      height: 2,
      disposition: thug.disposition,
    });
    await undo(await shoved(/^Push/));
    expect(cellOf(thug)).toEqual([3, 2]);
  });

  test("that could not be taken back is not made a second time", async () => {
    const card = await shoved(/^Push/);
    await drag(gm, thug, [3, 3]);
    await adjust(gm, card, { ruling: "defender" });
    expect(text(ben.card(card))).toContain("The push cannot be taken back");
    await adjust(gm, card, { ruling: "attacker" });
    expect([cellOf(thug), offered(ann, card)]).toEqual([[3, 3], []]);
    expect(text(gm.card(card))).toContain("Bandit is pushed 5 ft");
    expect(text(gm.card(card))).not.toMatch(/cannot be taken back|Left where/);
    await undo(card);
    expect([text(ann.card(card)), offered(gm, card)]).toEqual([expect.stringContaining("cannot be taken back"), []]);
  });

  test("that was taken back can be chosen again", async () => {
    const card = await shoved(/^Push/);
    await adjust(gm, card, { ruling: "defender" });
    await adjust(gm, card, { ruling: "attacker" });
    expect([cellOf(thug), offered(ann, card)]).toEqual([
      [3, 2],
      ["Knock Prone", "Push 5 ft"],
    ]);
  });
});

describe("a correction is judged at the roll, and the usual endings apply at once", () => {
  test.each(LATE_WINS)("%s begins no hold on one who has walked away", async (_, correction) => {
    const card = await lost("grapple");
    await drag(gm, thug, [13, 2]);
    await adjust(gm, card, correction);
    expect([effectsOn(hero), effectsOn(thug)]).toEqual([[], []]);
    expect(text(ann.card(card))).toContain("Korga wins, but too late. Bandit is out of Korga's reach.");
  });

  test("a ruling begins no hold on one who has become immune", async () => {
    const card = await lost("grapple");
    await settled(thug.actor.update({ "system.traits.ci.value": ["grappled"] }));
    await adjust(gm, card, { ruling: "attacker" });
    expect([effectsOn(thug), text(ann.card(card))]).toEqual([[], expect.stringContaining("Bandit is immune")]);
  });

  test("a ruling neither holds nor pushes through a door that has been shut since", async () => {
    const cards = [await lost("grapple"), await lost("shove")];
    await addDoor(table, [3, 0], [3, 6]);
    for (const card of cards) await adjust(gm, card, { ruling: "attacker" });
    expect([effectsOn(thug), offered(ann, cards[1])]).toEqual([[], ["Knock Prone"]]);
  });

  test("a distance that the GM allowed at the start is no ending", async () => {
    await drag(gm, thug, [5, 2]);
    await adjust(gm, await start(table, gm, "grapple", hero, thug, { override: true }), { ruling: "attacker" });
    expect(has(thug, "grappled")).toBe(true);
  });

  test.each(LATE_WINS)("%s knocks Prone one who has walked away, but does not push", async (_, correction) => {
    const card = await lost("shove");
    await drag(gm, thug, [13, 2]);
    await adjust(gm, card, correction);
    expect([offered(ann, card), text(ann.card(card))]).toEqual([["Knock Prone"], expect.stringContaining("parted")]);
    await ann.click(ann.card(card), "Knock Prone");
    expect(has(thug, "prone")).toBe(true);
  });

  test("a bonus does not win what was out of reach at the roll", async () => {
    table.dice(10);
    const card = await start(table, ann, "grapple", hero, thug);
    await drag(gm, thug, [13, 2]);
    await roll(table, ann, card, "attacker", "Athletics", 3);
    await drag(gm, thug, [3, 2]);
    await adjust(gm, card, { attacker: 5 });
    expect(has(thug, "grappled")).toBe(false);
    await adjust(gm, card, { ruling: "attacker" });
    expect(has(thug, "grappled")).toBe(true);
  });

  test.each(LATE_WINS)("%s opens an Overrun only within its turn", async (_, correction) => {
    await startCombat(table, [hero, thug]);
    const [early, late] = [await lost("overrun"), await lost("overrun")];
    await adjust(gm, early, correction);
    expect(effectsOn(hero)).toEqual(["May cross Bandit's space"]);
    await nextTurn(table);
    await adjust(gm, late, correction);
    expect([effectsOn(hero), text(ann.card(late))]).toEqual([[], expect.stringContaining("That turn is over")]);
  });

  test("nor does a roll that is made after the turn", async () => {
    await startCombat(table, [hero, thug]);
    table.dice(1);
    const card = await start(table, ann, "overrun", hero, thug);
    await nextTurn(table);
    await roll(table, ann, card, "attacker", "Athletics", 15);
    expect([effectsOn(hero), text(ann.card(card))]).toEqual([[], expect.stringContaining("That turn is over")]);
  });
});

describe("results that build on each other are taken back newest first", () => {
  test("a grapple and the escape from it", async () => {
    const [grapple, escape] = [await won("grapple"), await won("escape", thug, hero)];
    expect(mayUndo(grapple, escape)).toEqual([false, true]);
    expect(text(ann.card(grapple))).toContain("That hold has ended");
    await adjust(gm, grapple, { ruling: "defender" });
    expect(lastNotice(gm)).toContain('builds on this one: "Bandit struggles against Korga"');
    await undo(escape);
    expect([has(thug, "grappled"), offered(ann, grapple)]).toEqual([true, ["Restrain", "Release", "Move"]]);
    expect(text(ann.card(grapple))).not.toContain("That hold has ended");
    await undo(grapple);
    expect([effectsOn(hero), effectsOn(thug)]).toEqual([[], []]);
  });

  test("a hold with no roll, a Restrain and a release", async () => {
    await hold(table, hero, thug);
    const [granted, restrain] = [newest(), await won("restrain")];
    await useHud(ann, hero, "Release Bandit");
    const release = newest();
    expect(mayUndo(granted, restrain, release)).toEqual([false, false, true]);
    await undo(release);
    expect([has(thug, "restrained"), ...mayUndo(granted, restrain)]).toEqual([true, false, true]);
    await undo(restrain);
    await undo(granted);
    expect([effectsOn(hero), effectsOn(thug)]).toEqual([[], []]);
  });

  test("an escape and a new hold between the same two, even from an older card", async () => {
    const older = await lost("grapple");
    await won("grapple");
    const escape = await won("escape", thug, hero);
    await adjust(gm, older, { attacker: 5 });
    expect(mayUndo(older, escape)).toEqual([true, false]);
    await undo(older);
    await undo(escape);
    expect(gm.api.holds(hero)).toHaveLength(1);
  });

  test("another pair's hold is not in the way", async () => {
    const rogue = await place(table, pip(), [3, 3], { owner: ben });
    expect(mayUndo(await won("grapple"), await won("grapple", rogue, thug))).toEqual([true, true]);
  });

  test("a later card that is deleted is not in the way", async () => {
    const [grapple, restrain] = [await won("grapple"), await won("restrain")];
    await settled(gm.get(restrain).delete());
    await undo(grapple);
    expect([effectsOn(hero), effectsOn(thug)]).toEqual([[], []]);
  });

  test.each([
    ["still down", true],
    ["back on its feet", false],
  ])("two shoves to Prone, the second of one who is %s", async (_, staysDown) => {
    const first = await shoved("Knock Prone");
    if (!staysDown) await setStatus(table, gm, thug.actor, "prone", false);
    const second = await shoved("Knock Prone");
    expect(mayUndo(first, second)).toEqual([false, true]);
    await undo(second);
    expect(has(thug, "prone")).toBe(staysDown);
    await undo(first);
    expect(has(thug, "prone")).toBe(false);
  });

  test.each(CORRECTIONS)("%s leaves a Prone that someone has given since", async (_, correct) => {
    const card = await shoved("Knock Prone");
    await setStatus(table, gm, thug.actor, "prone", false);
    await setStatus(table, gm, thug.actor, "prone");
    await correct(card);
    expect(has(thug, "prone")).toBe(true);
  });
});

test("naming a winner before the player rolls does not show the NPC's total", async () => {
  table.dice(16);
  const card = await start(table, gm, "grapple", thug, hero);
  for (const ruling of ["attacker", "defender", ""]) {
    await adjust(gm, card, { ruling });
    expect([text(ann.card(card)), text(gm.card(card))]).toEqual([
      expect.stringContaining("Bandit Has rolled ?"),
      expect.stringContaining("Athletics 16"),
    ]);
  }
  await roll(table, ann, card, "defender", "Athletics", 2);
  expect([text(ann.card(card)), has(hero, "grappled")]).toEqual([expect.stringContaining("Athletics 16"), true]);
});

describe("cards follow who may know", () => {
  const hide = (hidden) => settled(thug.update({ hidden }));

  test("a notice names a holder only while it is seen, and always to the GM", async () => {
    await hide(true);
    await hold(table, thug, hero);
    await useHud(gm, thug, "Release Korga");
    expect(text(gm.lastCard())).toContain("Bandit lets go of Korga.");
    await hide(false);
    expect(text(ann.lastCard())).toContain("Bandit lets go of Korga.");
    await hide(true);
    expect(text(ann.lastCard())).toContain("Unseen creature lets go of Korga.");
    await settled(thug.delete());
    expect(text(ann.lastCard())).toContain("Unseen creature lets go of Korga.");
  });

  test("so does the reason that a win came to nothing", async () => {
    const card = await lost("grapple");
    await drag(gm, thug, [13, 2]);
    await adjust(gm, card, { attacker: 5 });
    await hide(true);
    expect(text(ben.card(card))).toContain("Unseen creature is out of Korga's reach");
  });

  test("a revealed holder's card reaches the table, but not what was over in secret", async () => {
    await hide(true);
    await adjust(gm, await start(table, gm, "shove", thug, hero), { ruling: "defender" });
    await won("grapple", thug, hero);
    expect(ben.chat()).toEqual([]);
    await hide(false);
    expect(ben.chat().map(text)).toEqual([expect.stringContaining("Bandit wins: Korga is Grappled")]);
  });

  test("a player who takes over a held creature gets its cards", async () => {
    await hide(true);
    await hold(table, thug, hero);
    await startCombat(table, [thug, hero]);
    await nextTurn(table);
    const reminder = newest();
    const contest = await start(table, ann, "escape", hero, thug);
    await settled(hero.actor.update({ [`ownership.${ben.user.id}`]: 3 }));
    expect(offered(ben, reminder)).toEqual(["Escape from Unseen creature"]);
    expect(offered(ben, contest)).toContain("Athletics +7");
  });

  test("a reminder gets its button back with a hold that is restored, also after a reload", async () => {
    await hold(table, thug, hero);
    await startCombat(table, [thug, hero]);
    await nextTurn(table);
    const reminder = newest();
    await useHud(gm, thug, "Release Korga");
    await table.reload(ann);
    expect(offered(ann, reminder)).toEqual([]);
    await undo(newest());
    expect(offered(ann, reminder)).toEqual(["Escape from Bandit"]);
  });
});
