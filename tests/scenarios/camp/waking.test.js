import { expect, test } from "vitest";
import { bryn, hero, korga, pip } from "../../support/cast.js";
import { addEffect, hurt, setStatus } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { ASLEEP, camp, cardOf, done, gather, pass, sleepOf } from "./camp.js";

const table = useTable();

async function sleepers(...creatures) {
  const actors = await gather(table, ...creatures);
  await camp(table, "begin", { actors, watches: [] });
  return actors;
}

test("speech wakes passive Perception 15, and only in a silent place", async () => {
  const actors = await sleepers(hero({ name: "Keen", abilities: { wis: 20 } }), pip());
  await camp(table, "noise", { kind: "speech", silent: false });
  expect(actors.map(sleepOf)).toEqual([ASLEEP, ASLEEP]);
  const results = await camp(table, "noise", { kind: " Speech ", silent: true });
  expect(results.map(({ actor, woke }) => [actor.name, woke]).flat()).toEqual(["Keen", true, "Pip", false]);
  expect(actors.map(sleepOf)).toEqual([["prone"], ASLEEP]);
  expect(text(table.gm.lastCard())).toContain("Pip does not wake: passive Perception 14, and it takes 15.");
  expect(text(table.player.lastCard())).toContain("Keen wakes, still Prone: voices.");
  expect(text(table.player.lastCard())).not.toContain("Perception");
});

test("nothing wakes magical sleep, and dawn leaves it and an earlier Prone alone", async () => {
  const [charmed, shoved] = await gather(table, korga(), pip());
  await addEffect(table, charmed, { name: "Sleep", statuses: ["sleeping", "unconscious", "incapacitated"] });
  await setStatus(table, table.gm, shoved, "prone");
  await camp(table, "begin", { actors: [charmed, shoved], watches: [] });
  await camp(table, "noise", { kind: "loud" });
  expect(text(table.gm.lastCard())).toContain("Korga does not wake: this is no natural sleep.");
  await expect(camp(table, "shake", { actors: charmed })).rejects.toThrow("no natural sleep");
  await hurt(table, table.gm, charmed, 1);
  await camp(table, "finish");
  expect([sleepOf(charmed), sleepOf(shoved)]).toEqual([ASLEEP, ["prone"]]);
});

test("a sleeper knocked to 0 HP stays Unconscious until healed", async () => {
  const [actor] = await sleepers(pip());
  await hurt(table, table.gm, actor, 99);
  expect(sleepOf(actor)).toEqual(ASLEEP);
  await hurt(table, table.gm, actor, -3);
  expect(sleepOf(actor)).toEqual(["prone"]);
});

test("a player shakes a friend awake, but only with someone who is awake", async () => {
  const [ann, ben] = table.players;
  const actors = await gather(table, korga(), bryn());
  await camp(table, "begin", { actors, watches: [actors[0]] });
  await expect(done(table, ben.api.camp.shake({ actors: ben.get(actors[1]), by: ben.get(actors[0]) }))).rejects.toThrow(
    "You do not own",
  );
  const card = cardOf(ann, "campNight");
  await ann.click(card, "Shake Bryn awake");
  expect(sleepOf(actors[1])).toEqual(["prone"]);
  expect(text(ben.lastCard())).toContain("Bryn wakes, still Prone: shaken by Korga");
  await ann.click(card, "Shake Bryn awake");
  expect(ann.notifications.at(-1).message).toBe("Bryn is awake.");

  await camp(table, "next");
  expect(actors.map(sleepOf)).toEqual([ASLEEP, ASLEEP]);
  expect(buttons(cardOf(ann, "campNight"))).toEqual(["Read the rule"]);
});

test("switching Unconscious off wakes a sleeper until the night resumes", async () => {
  const [actor] = await sleepers(korga());
  await setStatus(table, table.player, actor, "unconscious", false);
  await pass(table, 0.1);
  expect(sleepOf(actor)).toEqual(["prone"]);
  await camp(table, "resume");
  expect(sleepOf(actor)).toEqual(ASLEEP);
  await done(table, actor.effects.getName("Asleep in camp").delete());
  expect(sleepOf(actor)).toEqual(["prone"]);
});

test("with waking switched off, neither damage nor noise wakes", async () => {
  await table.set("grit-and-grapple.waking", false);
  const [actor] = await sleepers(korga());
  await hurt(table, table.gm, actor, 1);
  await expect(camp(table, "noise", { kind: "loud" })).rejects.toThrow("switched off");
  expect(sleepOf(actor)).toEqual(ASLEEP);
});

test("switching the condition off takes it from those who have it", async () => {
  const [actor] = await sleepers(korga());
  await table.set("grit-and-grapple.sleepersUnconscious", false);
  await camp(table, "next");
  expect(actor.effects.size).toBe(0);
});
