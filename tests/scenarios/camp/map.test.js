import { expect, test } from "vitest";
import { addActor, goblin, hero, korga, pip } from "../../support/cast.js";
import { hurt } from "../../support/dnd5e.js";
import { addScene, addToken, endCombat, openHud, select, startCombat, toggleStatus } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { ASLEEP, camp, done, gather, hoursIn, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"] });

/** Tokens in a row from the left, and a camp in which the first stands watch. */
async function pitch(...creatures) {
  const actors = await gather(table, ...creatures);
  await addScene(table);
  const tokens = [];
  for (const [column, actor] of actors.entries()) tokens.push(await addToken(table, actor, [column, 0]));
  await camp(table, "begin", { actors: tokens, watches: [tokens[0]] });
  return { actors, tokens };
}

test("a whisper wakes passive Perception 20 within 10 ft, and no further", async () => {
  const keen = (name) => hero({ name, level: 6, abilities: { wis: 18 }, skills: { prc: 2 } });
  const { actors, tokens } = await pitch(korga(), pip(), keen("Near"), keen("Far"));
  await camp(table, "noise", { kind: "whisper", origin: tokens[0].object });
  expect(actors.map(sleepOf)).toEqual([[], ASLEEP, ["prone"], ASLEEP]);
  expect(text(table.player.lastCard())).toContain("Near wakes, still Prone: a whisper.");
  expect(text(table.player.lastCard())).not.toContain("Far");
});

test("the token HUD shakes a neighbour, and its Unconscious toggle is in step", async () => {
  const { actors, tokens } = await pitch(korga(), pip(), hero({ name: "Far" }));
  const hud = await openHud(table.player, tokens[0]);
  expect(buttons(hud).filter((label) => label.startsWith("Shake"))).toEqual(["Shake Pip awake"]);
  await table.player.click(hud, "Shake Pip awake");
  expect(sleepOf(actors[1])).toEqual(["prone"]);

  const toggle = (await openHud(table.gm, tokens[2])).element.querySelector('[data-status-id="unconscious"]');
  expect(toggle.classList.contains("active")).toBe(true);
  await toggleStatus(table.gm, tokens[2], "unconscious");
  expect(sleepOf(actors[2])).toEqual(["prone"]);
});

test("two fights are two hours, and only for those in them", async () => {
  const { tokens } = await pitch(korga(), pip());
  for (const fighters of [tokens, [tokens[0]]]) {
    await startCombat(table, fighters);
    await endCombat(table);
  }
  expect(table.gm.api.camp.status().campers.map(({ interruptions }) => interruptions)).toEqual([2, 1]);
  await camp(table, "finish");
  expect(hoursIn(table)).toBe(10);
});

test("unlinked tokens added from the map sleep and wake each by itself", async () => {
  const { gm } = table;
  await addScene(table);
  const actor = await addActor(table, goblin());
  const tokens = [await addToken(table, actor, [0, 0]), await addToken(table, actor, [1, 0])];
  await camp(table, "open");
  const app = gm.app("CampWindow");
  expect(buttons(app)).not.toContain("Begin the night");
  await select(gm, ...tokens);
  await gm.click(app, "Add selected tokens");
  await gm.click(app, "Begin the night");
  await camp(table, "advance", { minutes: 300 });
  await hurt(table, gm, tokens[0].actor, 1);
  expect([...tokens.map((token) => sleepOf(token.actor)), sleepOf(actor)]).toEqual([["prone"], ASLEEP, []]);

  await done(table, tokens[1].delete());
  await camp(table, "finish");
  expect([sleepOf(tokens[0].actor), tokens[0].actor.system.attributes.hp.value]).toEqual([[], 7]);
});
