import { beforeEach, expect, test } from "vitest";
import { bandit, group, korga, ogre, pip, vehicle } from "../../support/cast.js";
import { adjust, has, hold, lastNotice, place, roll, start, useHud } from "../../support/contests.js";
import { addScene, openHud } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable({ gms: 2 });
let gm, ann, ben, hero, thug;

beforeEach(async () => {
  [gm, ann, ben] = [table.gm, ...table.players];
  await addScene(table);
  hero = await place(table, korga(), [2, 2], { owner: ann });
  thug = await place(table, bandit(), [3, 2]);
});

/** The message that the user gets, once it is clear that nothing was written or rolled. */
async function refusal(client, act) {
  const [writes, dice] = [table.server.writes.length, table.server.dice.rolled.length];
  await act();
  expect([table.server.writes.slice(writes), table.server.dice.rolled.slice(dice)]).toEqual([[], []]);
  return lastNotice(client);
}

test.each([
  ["a vehicle", () => place(table, vehicle(), [2, 3]), "not a creature"],
  ["a group", () => place(table, group([]), [2, 3]), "not a creature"],
  ["oneself", () => hero, "cannot contest itself"],
  ["a creature 30 ft overhead", () => place(table, bandit(), [2, 3, 30]), "out of Korga's reach"],
  ["a creature 10 ft away", () => place(table, bandit(), [4, 2]), "out of Korga's reach"],
  ["a Huge creature", () => place(table, ogre({ size: "huge" }), [2, 3]), "2 or more sizes larger"],
  ["an immune creature", () => place(table, bandit({ immunities: ["grappled"] }), [2, 3]), "immune"],
])("grappling %s is refused", async (_, opponent, reason) => {
  const defender = await opponent();
  expect(await refusal(ann, () => start(table, ann, "grapple", hero, defender))).toContain(reason);
});

test("no target", async () => {
  expect(await refusal(ann, () => useHud(ann, hero, "Grapple"))).toContain("Target one token");
});

test("a creature that one does not own", async () => {
  expect(await refusal(ben, () => start(table, ben, "grapple", hero, thug))).toContain("do not own");
});

test("no GM online", async () => {
  for (const each of [...table.gms]) await table.disconnect(each);
  expect(await refusal(ann, () => start(table, ann, "grapple", hero, thug))).toContain("none is online");
});

test("a deleted token", async () => {
  const card = await start(table, ann, "grapple", hero, thug);
  const stale = ann.card(card);
  await thug.delete();
  await table.settle();
  expect(await refusal(ann, () => ann.click(stale, /^Athletics/))).toContain("tokens is gone");
});

test("a Cancel that comes after the result does not undo it", async () => {
  table.dice(1);
  const card = await start(table, ann, "grapple", hero, thug);
  const stale = gm.card(card);
  await roll(table, ann, card, "attacker", "Athletics", 20);
  expect(await refusal(gm, () => gm.click(stale, "Cancel"))).toBe("That contest is over.");
});

test.each([
  ["contest", () => ({ maneuver: "shove", attacker: hero, defender: thug, overide: true }), "overide"],
  ["contest", () => ({ maneuver: "shove", atacker: hero, defender: thug }), "atacker"],
  ["hold", () => ({ holder: thug, held: hero, dc: 12 }), "dc"],
  ["release", () => ({ holder: hero, held: thug, all: true }), "all"],
])("%s names an unknown option", async (call, options, name) => {
  await hold(table, hero, thug);
  await refusal(gm, () => expect(gm.api[call](options())).rejects.toThrow(`${name}: there is no such option.`));
});

test.each([
  [2.5, "Bonus for Korga: 2.5 is not a whole number in the range -100 – 100."],
  [500, "Bonus for Korga: 500 is out of the range -100 – 100."],
])("a bonus of %s is named, and can be put right", async (attacker, complaint) => {
  const card = await start(table, ann, "grapple", hero, thug);
  await refusal(gm, () => adjust(gm, card, { attacker }));
  expect(text(gm.app("Winner"))).toContain(complaint);
  await gm.fill(gm.app("Winner"), { attacker: "", ruling: "attacker" });
  await gm.click(gm.app("Winner"), "Apply");
  expect(has(thug, "grappled")).toBe(true);
});

test("a bad escape DC is named, and a blank one means a contest", async () => {
  await useHud(gm, thug, "Hold with no roll", hero);
  await gm.fill(gm.app("Escape DC"), { escapeDc: 0 });
  await refusal(gm, () => gm.click(gm.app("Escape DC"), "Start the hold"));
  expect(text(gm.app("Escape DC"))).toContain("Escape DC: 0 is out of the range 1 – 50.");
  await gm.fill(gm.app("Escape DC"), { escapeDc: "" });
  await gm.click(gm.app("Escape DC"), "Start the hold");
  expect(gm.api.holds(hero).map(({ escapeDc }) => escapeDc)).toEqual([undefined]);
});

test("a closed roll dialog leaves the card waiting", async () => {
  const card = await start(table, ann, "grapple", hero, thug);
  await ann.click(ann.card(card), /^Athletics/);
  expect(await refusal(ann, () => ann.close(ann.app()))).toContain("Nothing was rolled");
  expect(buttons(ann.card(card))).toContain("Athletics +7");
});

test("a button for a hold that has ended does not touch a later one", async () => {
  table.dice(1);
  const card = await start(table, ann, "grapple", hero, thug);
  await roll(table, ann, card, "attacker", "Athletics", 20);
  const stale = ann.card(card);
  await useHud(ann, hero, "Release Bandit");
  await hold(table, hero, thug);
  expect(await refusal(ann, () => ann.click(stale, "Release"))).toBe("That hold has ended.");
});

test("a rule that is switched off has no button, and refuses a macro", async () => {
  await table.set("grit-and-grapple.grapple", false);
  expect(buttons(await openHud(ann, hero))).not.toContain("Grapple");
  expect(await refusal(ann, () => start(table, ann, "grapple", hero, thug))).toContain("switched off");
});

test("a hook can cancel a contest", async () => {
  gm.window.Hooks.on("gritAndGrapple.preContest", ({ maneuver }) => maneuver !== "shove");
  expect(await refusal(ann, () => start(table, ann, "shove", hero, thug))).toBeUndefined();
});

test("bad arguments are named, and a maneuver may be written loosely", async () => {
  await expect(start(table, gm, "suplex", hero, thug)).rejects.toThrow(/^maneuver: "suplex" is not one of/);
  await expect(gm.api.contest({ maneuver: "shove", attacker: hero.actor, defender: thug })).rejects.toThrow(
    /^attacker:/,
  );
  await expect(gm.api.contest({ maneuver: "shove", attacker: hero })).rejects.toThrow(/^defender:/);
  await expect(gm.api.contest()).rejects.toThrow(/^arguments:/);
  await expect(gm.api.hold({ holder: thug, held: hero, escapeDc: -3 })).rejects.toThrow(/^escapeDc:/);
  const message = await gm.api.contest({ maneuver: " Grapple ", attacker: hero.object, defender: thug });
  expect(text(gm.card(message))).toContain("Korga grapples Bandit");
});

test("a double click, and two GMs at once, make one card and one result", async () => {
  const rogue = await place(table, pip(), [1, 2], { owner: ben });
  const cards = await Promise.all(
    [ann, ann, ...table.gms].map((client) => start(table, client, "grapple", hero, rogue)),
  );
  expect(new Set(cards.map(({ id }) => id)).size).toBe(1);
  await Promise.all(table.gms.map((each) => each.click(each.card(cards[0]), "Concede")));
  expect(gm.api.holds(rogue)).toHaveLength(1);
  expect(table.gms.map(lastNotice).filter(Boolean)).toEqual(["That contest is over."]);
});

test("a GM with two tabs answers a request once", async () => {
  await table.connect("GM");
  await start(table, ann, "grapple", hero, thug);
  expect([ann.chat().length, table.server.dice.rolled.length]).toEqual([1, 1]);
});

test("a request that names another user as its sender, or is malformed, changes nothing", async () => {
  const input = { holder: hero.uuid, held: thug.uuid, userId: gm.user.id };
  const bodies = [
    { id: "1", name: "hold.grant", input },
    { id: "2", name: "contest.roll", input: 7 },
    { id: "3", name: "nothing" },
  ];
  await refusal(ben, async () => {
    for (const body of bodies) ben.game.socket.emit("module.grit-and-grapple", { type: "request", body });
    ben.game.socket.emit("module.grit-and-grapple", "nonsense");
    await table.settle();
  });
  const errors = table.server.emitted.filter(({ data }) => data.type === "reply").map(({ data }) => data.body.error);
  expect(errors).toEqual([
    "Only the GM can do that.",
    expect.stringContaining("not valid"),
    expect.stringContaining("does not know"),
  ]);
  expect(has(thug, "grappled")).toBe(false);
});

test("a card that a player wrote is not drawn or believed", async () => {
  const real = await start(table, ann, "grapple", hero, thug);
  await ben.window.ChatMessage.create({ content: "Forged", flags: real.toObject().flags });
  await table.settle();
  expect(gm.lastCard().querySelector(".grit-card")).toBeNull();
});
