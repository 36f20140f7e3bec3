import { describe, expect, test } from "vitest";
import { bryn, korga, pip, sylvi } from "../../support/cast.js";
import { vitals } from "../../support/dnd5e.js";
import { addScene, addToken, openHud } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { armorOf, camp, cardOf, done, DUSK, gather, HOUR, hoursIn, pass } from "./camp.js";

const table = useTable({ players: ["Ann"] });

const setFigures = (figures) => done(table, table.gm.api.figures.set(figures));
const setSwitch = (rule, value) => table.set(`grit-and-grapple.${rule}`, value);
const ends = () => table.gm.api.camp.status().campers.map(({ restEndsAt }) => (restEndsAt - DUSK) / HOUR);
const summary = () => text(cardOf(table.gm, "campSummary"));

async function planner(actors) {
  await camp(table, "open", { actors });
  return table.gm.app("CampWindow");
}

const watchesIn = (app) =>
  [...app.element.querySelectorAll("tbody")].map((row) =>
    [...row.querySelectorAll('[data-action="slot"][aria-pressed="true"]')].map(({ dataset }) => dataset.value).join(""),
  );

describe("a table's own figures", () => {
  test.each([
    [{ watchHours: 1 }, ["0", "1", "4567"]],
    [{ watchHours: 3, tranceHours: 6 }, ["012", "345", "67"]],
    [{ watchHours: 7 }, ["0123456", "7", ""]],
  ])("with %j the planner proposes %j, and all get a long rest", async (figures, watches) => {
    await setFigures(figures);
    const actors = await gather(table, korga(), pip(), sylvi());
    const app = await planner(actors);
    expect(watchesIn(app)).toEqual(watches);
    await table.gm.click(app, "Begin the night");
    await camp(table, "finish");
    expect(summary().match(/long rest/gi)).toHaveLength(3);
  });

  test("last night's order is not kept once it would cost the watchers their rest", async () => {
    const actors = await gather(table, korga(), pip());
    await camp(table, "begin", { actors });
    await camp(table, "finish");
    await setFigures({ watchHours: 1 });
    expect(watchesIn(await planner(actors))).toEqual(["0", "1"]);
  });

  test("an open planner follows a change", async () => {
    const app = await planner(await gather(table, korga()));
    expect(text(app)).not.toContain("Allow the full rest");
    await setFigures({ watchHours: 1 });
    expect(text(app)).toContain("Allow the full rest");
  });

  test("a trance and an interruption take the table's hours", async () => {
    await setFigures({ tranceHours: 2, interruptionHours: 3 });
    const actors = await gather(table, korga(), sylvi());
    await camp(table, "begin", { actors, watches: [] });
    await table.gm.click(await planner(), "Add exertion");
    expect(text(table.gm.app("Add the hours"))).toContain("It takes 3 hours longer.");
    await table.gm.click(table.gm.app("Add the hours"), "Add the hours");
    expect(ends()).toEqual([11, 5]);
    expect(text(cardOf(table.gm, "campNote"))).toContain("3 hours more for Korga and Sylvi");
  });

  test("noises and shaking go by the table's Perception and distances", async () => {
    await setFigures({ whisperPerception: 14, whisperFeet: 15, speechPerception: 10, reachFeet: 10 });
    const actors = await gather(table, bryn(), korga(), pip(), pip({ name: "Far" }));
    await addScene(table);
    const tokens = [];
    for (const [index, column] of [0, 2, 3, 4].entries())
      tokens.push(await addToken(table, actors[index], [column, 0]));
    await camp(table, "begin", { actors, watches: [actors[0]] });
    const shakes = buttons(await openHud(table.player, tokens[0])).filter((label) => label.startsWith("Shake"));
    expect(shakes).toEqual([expect.stringContaining("Korga")]);
    const hint = (await planner()).element.querySelector("#grit-camp-whisper").dataset.tooltip;
    expect(hint).toMatch(/Perception 14 or more, within 15 ?ft/);

    const whispered = await camp(table, "noise", { kind: "whisper", origin: tokens[0] });
    expect(whispered.map(({ woke }) => woke)).toEqual([false, true, false]);
    expect(whispered[2].reason).toMatch(/not within 15 ?ft/);
    const spoken = await camp(table, "noise", { kind: "speech", silent: true });
    expect(spoken.map(({ woke }) => woke)).toEqual([true, true]);
  });

  test.each([
    [1, 2],
    [3, 4],
  ])("with a grace of %i hours, two hours asleep in plate leave %i hit dice", async (armorGraceHours, hitDice) => {
    await table.set("grit-and-grapple.figures", [1, { armorGraceHours }]);
    const [actor] = await gather(table, bryn({ spent: 5 }));
    await camp(table, "begin", { actors: [actor], watches: [] });
    await pass(table, 2);
    await done(table, armorOf(actor).update({ "system.equipped": false }));
    await camp(table, "finish");
    expect(vitals(actor).hitDice).toBe(hitDice);
  });
});

describe("a change during the night", () => {
  test("alters neither its watches, its ends nor its rests, and the next night follows it", async () => {
    const actors = await gather(table, bryn({ level: 12, spent: 8 }), sylvi());
    await camp(table, "begin", { actors });
    await camp(table, "exertion", { actors: actors[0] });
    const before = text(cardOf(table.gm, "campNight"));
    await setFigures({ watchHours: 1, tranceHours: 7, interruptionHours: 4, armorHitDiceShare: 0.5 });
    await table.reload(table.gm);
    expect([ends(), text(cardOf(table.gm, "campNight"))]).toEqual([[9, 4], before]);
    await camp(table, "finish");
    await table.gm.click(cardOf(table.gm, "campSummary"), "Back into the night");
    await camp(table, "finish");
    const own = actors.map((actor) => table.gm.get(actor));
    expect([hoursIn(table), vitals(own[0]).hitDice]).toEqual([9, 6]);
    expect(summary()).toContain("1 hour more for Bryn");

    await camp(table, "begin", { actors: own });
    await camp(table, "finish");
    expect(vitals(own[0]).hitDice).toBe(9);
  });

  const RESTS = [
    ["armorSleep", () => bryn({ spent: 5 }), {}, 2, 4],
    ["poorCamp", () => korga({ level: 6, spent: 5 }), { campsite: "poor" }, 1, 4],
    ["watchLimit", () => korga({ level: 6, spent: 5 }), { hours: 3 }, 1, 4],
  ].flatMap(([rule, data, night, on, off]) => [
    [rule, true, on, data, night],
    [rule, false, off, data, night],
  ]);

  test.each(RESTS)("%s stays %s, and leaves %i hit dice", async (rule, wasOn, hitDice, data, { hours, ...site }) => {
    await setSwitch(rule, wasOn);
    const actors = await gather(table, data());
    await camp(table, "begin", { actors, watches: hours ? [{ actors, hours }] : [], ...site });
    await setSwitch(rule, !wasOn);
    await camp(table, "finish");
    expect(vitals(actors[0]).hitDice).toBe(hitDice);
  });

  test("safe days only, switched on at midnight, keeps nobody exhausted that night", async () => {
    const actors = await gather(table, korga({ exhaustion: 1 }));
    await camp(table, "begin", { actors });
    await setSwitch("safeDaysOnly", true);
    await camp(table, "finish");
    expect(vitals(actors[0]).exhaustion).toBe(0);
  });

  test("interruptions that are switched off stop, and those so far stand", async () => {
    const actors = await gather(table, korga());
    await camp(table, "begin", { actors });
    await camp(table, "exertion", { actors });
    await setSwitch("interruptions", false);
    await expect(camp(table, "exertion", { actors })).rejects.toThrow("switched off");
    expect(ends()).toEqual([9]);
  });

  test("interruptions that are switched on wait for the next night", async () => {
    await setSwitch("interruptions", false);
    const actors = await gather(table, korga());
    await camp(table, "begin", { actors });
    await setSwitch("interruptions", true);
    await expect(camp(table, "exertion", { actors })).rejects.toThrow("from the next one");
    expect(buttons(await planner())).not.toContain("Add exertion");
  });
});
