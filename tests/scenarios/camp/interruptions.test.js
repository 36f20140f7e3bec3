import { expect, test } from "vitest";
import { bryn, items, korga, pip } from "../../support/cast.js";
import { cast, hurt, vitals } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { armorOf, ASLEEP, camp, cardOf, done, gather, hoursIn, pass, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"] });

const counts = () => table.gm.api.camp.status().campers.map(({ interruptions }) => interruptions);

async function begin(...creatures) {
  const actors = await gather(table, ...creatures);
  await camp(table, "begin", { actors });
  return actors;
}

test("a cantrip is free, and a spell costs its caster an hour", async () => {
  const spells = [items.spell({ name: "Light", level: 0 }), items.spell({ name: "Alarm" })];
  const [caster] = await begin(bryn({ armor: null, items: spells }), korga());
  await cast(table, table.player, caster, "Light");
  expect(counts()).toEqual([0, 0]);
  await cast(table, table.player, caster, "Alarm");
  expect(counts()).toEqual([1, 0]);
  expect(text(cardOf(table.gm, "campNote"))).toContain("22:00, a spell: 1 hour more for Bryn.");
  const { rests } = await camp(table, "finish");
  expect([hoursIn(table), rests[0].endedAt - rests[1].endedAt]).toEqual([9, 3600]);
});

test("a second ambush after Resume is a second hour, and the GM can strike one out", async () => {
  const { gm } = table;
  const [, sleeper] = await begin(korga(), pip());
  await hurt(table, gm, sleeper, 1);
  const card = cardOf(gm, "campNote");
  await gm.click(card, "Resume");
  expect(sleepOf(sleeper)).toEqual(ASLEEP);
  await hurt(table, gm, sleeper, 1);
  expect(counts()).toEqual([0, 2]);
  await gm.click(card, "Open the camp");
  await gm.click(gm.app("CampWindow").element.querySelector('[data-action="forgive"]'));
  expect(counts()).toEqual([0, 1]);

  const lastNight = cardOf(gm, "campNote");
  await camp(table, "finish");
  await camp(table, "begin", { actors: [sleeper] });
  expect(buttons(cardOf(gm, "campNote"))).not.toContain("Relocate");
  await gm.click(lastNight, "Relocate");
  expect(gm.notifications.at(-1).message).toBe("This night is over.");
});

test("a watcher in a fight does not drop asleep when the watch changes", async () => {
  const [watcher] = await begin(korga(), pip());
  await camp(table, "advance", { minutes: 119 });
  await hurt(table, table.gm, watcher, 1);
  await pass(table, 0.05);
  expect(sleepOf(watcher)).toEqual([]);
});

test("the GM adds an hour of exertion for those ticked", async () => {
  const { gm } = table;
  await begin(korga(), pip());
  await camp(table, "open");
  await gm.click(gm.app("CampWindow"), "Add exertion");
  await gm.fill(gm.app("Add the hour"), { camper0: false });
  await gm.click(gm.app("Add the hour"), "Add the hour");
  expect(counts()).toEqual([0, 1]);
});

test("a short rest needs an hour, and ends the night where it is", async () => {
  const { gm } = table;
  const [actor] = await begin(bryn({ exhaustion: 1 }));
  await hurt(table, gm, actor, 10);
  expect(buttons(cardOf(gm, "campNote"))).not.toContain("Settle for a short rest");
  await expect(gm.api.camp.shortRest()).rejects.toThrow("A short rest takes 1 hour");
  await camp(table, "advance", { minutes: 200 });
  await gm.click(cardOf(gm, "campNote"), "Settle for a short rest");
  expect(vitals(actor)).toMatchObject({ hp: 42, exhaustion: 1 });
  expect([hoursIn(table), sleepOf(actor), gm.api.camp.status()]).toEqual([200 / 60, [], null]);
  expect(text(table.player.lastCard())).toMatch(/The night is cut short.*Short rest/);
});

test("relocating starts the rest again, at the new site", async () => {
  const { gm } = table;
  const [actor] = await gather(table, korga());
  await camp(table, "begin", { actors: [actor], campsite: "Poor" });
  await camp(table, "advance", { minutes: 180 });
  await hurt(table, gm, actor, 10);
  await gm.click(cardOf(gm, "campNote"), "Relocate");
  await gm.fill(gm.app("Restart the night"), { campsite: "fortified", minutes: 30 });
  await gm.click(gm.app("Restart the night"), "Restart the night");
  await camp(table, "finish");
  expect([hoursIn(table), vitals(actor).hp]).toEqual([11.5, 65]);
  await camp(table, "undo");
  expect([hoursIn(table), vitals(actor).hp]).toEqual([0, 55]);
});

test("armor put on for a fight was not slept in", async () => {
  const [paladin] = await begin(bryn({ spent: 5 }));
  await table.player.click(cardOf(table.player, "campNight"), /^Without armor/);
  await hurt(table, table.gm, paladin, 1);
  await done(table, armorOf(paladin).update({ "system.equipped": true }));
  await camp(table, "finish");
  expect(vitals(paladin)).toMatchObject({ hitDice: 4, ac: 18 });
});

test("with interruptions switched off, damage still wakes and costs no time", async () => {
  await table.set("grit-and-grapple.interruptions", false);
  const [, sleeper] = await begin(korga(), pip());
  await hurt(table, table.gm, sleeper, 1);
  expect([counts(), sleepOf(sleeper)]).toEqual([[0, 0], ["prone"]]);
  await expect(camp(table, "exertion", { actors: [sleeper] })).rejects.toThrow("switched off");
});

test("settling for a short rest offers the wounded their hit dice", async () => {
  await begin(korga({ hp: 9 }));
  await pass(table, 2);
  await camp(table, "shortRest");
  expect(buttons(cardOf(table.player, "hitDice")).join()).toContain("d12");
});
