import { expect, test } from "vitest";
import { addActor, addParty, bryn, goblin, items, korga, pip, sylvi } from "../../support/cast.js";
import { cast, hurt, openRest, vitals } from "../../support/dnd5e.js";
import { addScene, addToken, endCombat, nextTurn, select, startCombat, useTool } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";
import { ASLEEP, cardOf, gather, hoursIn, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"] });

test("a night in camp, with an ambush", async () => {
  const { gm, player } = table;
  const spell = () => items.spell({ name: "Cure Wounds" });
  const paladin = bryn({ hp: 30, exhaustion: 1, spent: 5, items: [spell()] });
  const actors = await gather(table, korga({ hp: 50 }), paladin, sylvi({ items: [spell()] }), pip());
  const [Korga, Bryn, Sylvi, Pip] = actors;
  await addParty(table, actors);
  await addScene(table);
  const tokens = [];
  for (const [row, actor] of actors.entries()) tokens.push(await addToken(table, actor, [2, row]));
  const raider = await addToken(table, await addActor(table, goblin()), [5, 1], { hidden: true });

  // 22:00: the watches cover the night.
  await useTool(gm, "gritCamp");
  const app = gm.app("CampWindow");
  expect(text(app)).toContain("No gaps.");
  await gm.click(app, "Begin the night");
  const evening = cardOf(player, "campNight");
  expect(text(evening)).toContain("22:00–00:00 Korga 00:00–02:00 Pip 02:00–06:00 Sylvi");

  // Bryn weighs up her plate, and keeps it on.
  expect(text(evening)).toMatch(/In Plate.*: 1 hit die, exhaustion stays/);
  expect(text(evening)).toContain("Without armor: 3 hit dice, one level of exhaustion less, 10 minutes to don");
  await player.click(evening, /^In Plate/);

  // 01:25: a whisper from 15 ft.
  await gm.fill(app, { time: "01:25" });
  await gm.click(app, "Go to");
  await select(gm, raider);
  const seen = player.chat().length;
  await gm.click(app, "Whisper");
  expect(text(gm.lastCard())).toMatch(/Nobody wakes\. Korga does not wake: not within 10 ft/);
  expect(player.chat()).toHaveLength(seen);
  expect(actors.map(sleepOf)).toEqual([ASLEEP, ASLEEP, [], []]);

  // 01:30: initiative, an arrow and a yell.
  await gm.fill(app, { time: "01:30" });
  await gm.click(app, "Go to");
  await startCombat(table, [raider, ...tokens]);
  expect(sleepOf(Korga)).toEqual(ASLEEP);
  await hurt(table, gm, Korga, 6);
  expect([sleepOf(Korga), vitals(Korga).hp, sleepOf(Bryn)]).toEqual([["prone"], 44, ASLEEP]);
  await gm.click(app, "Loud noise");
  expect(sleepOf(Bryn)).toEqual(["prone"]);
  expect(text(player.lastCard())).toContain("Bryn wakes, still Prone: a loud noise.");

  // The rest of the fight.
  for (const [actor, damage] of [
    [Pip, 4],
    [Korga, 20],
    [Bryn, 5],
    [Sylvi, 3],
    [Korga, 30],
  ]) {
    await hurt(table, gm, actor, damage);
    await nextTurn(table);
  }
  for (const caster of [Sylvi, Bryn, Sylvi]) await cast(table, player, caster, "Cure Wounds");
  expect(gm.api.camp.status().campers.map(({ interruptions }) => interruptions)).toEqual([1, 1, 1, 1]);
  await gm.click(app, "Loud noise");
  expect(text(gm.lastCard())).toContain("Korga does not wake: at 0 hit points.");

  // She is healed, and the night goes on.
  await endCombat(table);
  await cast(table, player, Bryn, "Cure Wounds");
  await hurt(table, gm, Korga, -8);
  await gm.click(app, "Resume");
  expect(actors.map(sleepOf)).toEqual([ASLEEP, ASLEEP, [], []]);
  const cards = player.chat().length;
  await gm.click(app, "Run to dawn");
  expect(hoursIn(table)).toBe(9);

  // One summary.
  expect(player.chat()).toHaveLength(cards + 1);
  const summary = text(player.lastCard());
  expect(summary).toMatch(/Korga [^:]*07:00 Bryn [^:]*07:00 .* Sylvi [^:]*03:00 Pip [^:]*07:00/);
  expect(summary).toContain("Long rest, +27 HP, 1 hit die, exhaustion stays at 1 until 07:00 Slept in Plate");
  expect(vitals(Bryn)).toMatchObject({ hp: 52, hitDice: 2, exhaustion: 1 });
  expect(actors.map((actor) => vitals(actor).hp)).toEqual([65, 52, 46, 33]);
  expect(actors.flatMap(sleepOf)).toEqual([]);

  // Nobody rests twice.
  expect((await openRest(table, player, Bryn)).dialog).toBeUndefined();
  expect(text(player.app())).toMatch(/Bryn .*just rested/);
  expect(vitals(Bryn).hitDice).toBe(2);
});
