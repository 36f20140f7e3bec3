import { expect, test } from "vitest";
import { bryn, goblin, korga, pip, sylvi } from "../../support/cast.js";
import { hurt, rest, setStatus, vitals } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { armorOf, ASLEEP, camp, cardOf, fourHeroes, gather, HOUR, hoursIn, pass, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"] });

test("sleepers follow the watches, and an elf's rest comes when her trance ends", async () => {
  const actors = await gather(table, ...fourHeroes());
  const elf = actors[2];
  await camp(table, "begin", { actors });
  expect(actors.map(sleepOf)).toEqual([[], ASLEEP, [], ASLEEP]);
  await camp(table, "next");
  expect([hoursIn(table), vitals(elf).hp, actors.map(sleepOf)]).toEqual([2, 40, [ASLEEP, ASLEEP, [], []]]);
  await camp(table, "next");
  expect([hoursIn(table), vitals(elf).hp, actors.map(sleepOf)]).toEqual([4, 46, [ASLEEP, ASLEEP, [], ASLEEP]]);
  expect(vitals(actors[0]).hp).toBe(50);

  // Her rest is over, so a wound neither lengthens it nor heals at dawn.
  await hurt(table, table.gm, elf, 6);
  expect(await camp(table, "next")).toBe("dawn");
  expect([hoursIn(table), actors.map((actor) => vitals(actor).hp)]).toEqual([8, [65, 52, 40, 33]]);
  expect(actors.flatMap(sleepOf)).toEqual([]);
});

test("running to dawn moves the clock once and posts one card", async () => {
  const actors = await gather(table, ...fourHeroes());
  await camp(table, "begin", { actors });
  const moves = [];
  table.gm.window.Hooks.on("updateWorldTime", (_, delta) => moves.push(delta));
  const cards = table.gm.chat().length;
  await camp(table, "run");
  expect(moves).toEqual([8 * HOUR]);
  expect(table.gm.chat()).toHaveLength(cards + 1);
  expect(text(cardOf(table.player, "campNight"))).toContain("This night is over.");
});

test("Undo takes back the whole night, and only the latest", async () => {
  const { gm } = table;
  const actors = await gather(table, ...fourHeroes());
  const before = actors.map(vitals);
  await camp(table, "begin", { actors });
  await camp(table, "advance", { minutes: 300 });
  await camp(table, "finish");
  const first = gm.game.messages.contents.at(-1);
  const rested = actors.map(vitals);
  await camp(table, "begin", { actors });
  await camp(table, "finish");
  expect(buttons(gm.card(first))).not.toContain("Undo the night");
  expect(buttons(table.player.lastCard())).not.toContain("Undo the night");

  await gm.click(gm.lastCard(), "Undo the night");
  expect([hoursIn(table), actors.map(vitals)]).toEqual([8, rested]);
  await gm.click(gm.card(first), "Undo the night");
  expect([hoursIn(table), actors.map(vitals), actors.flatMap(sleepOf)]).toEqual([0, before, []]);
  await expect(camp(table, "undo")).rejects.toThrow("There is no night to undo");
  expect(await camp(table, "begin", { actors })).toMatchObject({ waited: 0 });
});

test("the GM can go back into the night, and the lost hit points are no wound", async () => {
  const { gm } = table;
  const actors = await gather(table, bryn({ hp: 30, spent: 5 }), korga({ hp: 1 }));
  await camp(table, "begin", { actors, watches: [] });
  await gm.click(cardOf(gm, "campNight"), /^Without armor/);
  await camp(table, "advance", { minutes: 60 });
  await camp(table, "finish");
  await gm.click(gm.lastCard(), "Back into the night");
  expect([hoursIn(table), actors.map(sleepOf)]).toEqual([1, [ASLEEP, ASLEEP]]);
  expect(vitals(actors[0])).toMatchObject({ hp: 30, hitDice: 1, ac: 10 });
  await gm.click(gm.app("CampWindow"), "Run to dawn");
  expect([hoursIn(table), actors.flatMap(sleepOf)]).toEqual([8, []]);
  expect(vitals(actors[0])).toMatchObject({ hp: 52, hitDice: 4, ac: 18 });
});

test("a camp too soon after a rest waits out the 16 hours, and says so", async () => {
  const [actor] = await gather(table, korga());
  await rest(table, table.gm, actor, { dialog: false });
  await pass(table, 6);
  await camp(table, "begin", { actors: [actor] });
  expect(text(table.player.lastCard())).toContain("The party first waits 10 hours");
  await camp(table, "finish");
  expect(hoursIn(table)).toBe(24);
  expect(text(table.player.lastCard())).toContain("The party first waits 10 hours");
});

test("a rest needs 1 HP at its start, not at its end, and the dead get none", async () => {
  const actors = await gather(table, korga({ hp: 0 }), pip(), bryn({ hp: 5 }));
  await camp(table, "begin", { actors, watches: [] });
  await hurt(table, table.gm, actors[0], -1);
  await hurt(table, table.gm, actors[1], 99);
  await setStatus(table, table.gm, actors[2], "dead");
  await camp(table, "finish");
  expect(actors.map((actor) => vitals(actor).hp)).toEqual([1, 33, 5]);
  expect(text(table.gm.lastCard())).toMatch(/A long rest needs 1 hit point at its start.*No rest: dead/);
});

test("a calendar that passes dawn wakes everyone, and finishing does not move it again", async () => {
  const [actor] = await gather(table, korga({ hp: 9 }));
  await camp(table, "begin", { actors: [actor], watches: [] });
  await pass(table, 10);
  expect([sleepOf(actor), vitals(actor).hp]).toEqual([[], 65]);
  expect(text(table.gm.lastCard())).toContain("The clock has passed the last waking");
  await hurt(table, table.gm, actor, 5);
  await camp(table, "finish");
  expect([hoursIn(table), vitals(actor).hp]).toEqual([10, 60]);
});

test("elves alone are done in four hours", async () => {
  await camp(table, "begin", { actors: await gather(table, sylvi()), watches: [] });
  await camp(table, "finish");
  expect(hoursIn(table)).toBe(4);
});

test.each([
  ["gritty", 8, { hp: 30, hitDice: 1 }, "Short rest"],
  ["epic", 1, { hp: 52, hitDice: 2 }, "Long rest"],
])("the %s night lasts %i h", async (variant, hours, after, words) => {
  await table.set("dnd5e.restVariant", variant);
  const [actor] = await gather(table, bryn({ hp: 30, spent: 5 }));
  await camp(table, "begin", { actors: [actor] });
  await camp(table, "finish");
  expect(hoursIn(table)).toBe(hours);
  expect(vitals(actor)).toMatchObject(after);
  expect(text(table.gm.lastCard())).toContain(words);
  expect(armorOf(actor).system.equipped).toBe(true);
});

test("players read neither an NPC's true name nor its hit points", async () => {
  const actors = await gather(table, korga());
  const spy = goblin({ name: "Queen in disguise", hp: 1, data: { prototypeToken: { name: "Guide" } } });
  actors.push(await table.gm.window.Actor.create(spy));
  await camp(table, "begin", { actors });
  await camp(table, "finish");
  expect(text(table.gm.lastCard())).toContain("+6 HP");
  expect(text(table.player.lastCard())).toContain("Guide");
  expect(table.player.chat().map(text).join()).not.toMatch(/Queen|\+6 HP/);
});

test("a camp broken in the night keeps its time and finished rests, and can be taken up again", async () => {
  const actors = await gather(table, korga({ hp: 9 }), sylvi({ hp: 9 }));
  await camp(table, "begin", { actors });
  await pass(table, 5);
  await camp(table, "cancel");
  expect([hoursIn(table), actors.map((actor) => vitals(actor).hp), sleepOf(actors[0])]).toEqual([5, [9, 46], []]);
  await table.gm.click(table.gm.lastCard(), "Back into the night");
  expect(sleepOf(actors[0])).toEqual(ASLEEP);
});
