import { describe, expect, test } from "vitest";
import { addActor, addParty, bryn, korga, ogre } from "../../support/cast.js";
import { answerRequest, openRest, rest, vitals } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";
import { camp, done, pass } from "../camp/camp.js";
import { run } from "../travel/helpers.js";

const IN_ARMOR = "grit-and-grapple.inArmor";
const setFigures = (table, figures) => done(table, table.gm.api.figures.set(figures));
const spentOut = () => bryn({ level: 12, spent: 12, hp: 5 });

describe.each(["legacy", "modern"])("hit dice by a table's own figures (%s rules)", (rules) => {
  const table = useTable({ rules, players: ["Ann"] });
  const owned = (data) => addActor(table, data, { owner: table.player });

  const ROUTES = {
    "the sheet": (actor) => rest(table, table.player, actor),
    "a macro": (actor) => rest(table, table.player, actor, { dialog: false }),
    async "a group's request"(actor) {
      await rest(table, table.gm, await addParty(table, [actor]));
      await answerRequest(table.player, actor);
      await table.player.click(table.player.app("LongRestDialog"), "Rest");
    },
    "a group's own rest": async (actor) =>
      rest(table, table.gm, await addParty(table, [actor]), { answers: { autoRest: true } }),
    "a travel day": (actor) => run(table, actor),
    async "a camp"(actor) {
      await camp(table, "begin", { actors: [actor] });
      await camp(table, "finish");
    },
  };

  test.each(Object.keys(ROUTES))("half of those spent come back in armor, by %s", async (route) => {
    await setFigures(table, { armorHitDiceShare: 0.5 });
    const actor = await owned(bryn({ level: 12, spent: 8, hp: 5 }));
    await ROUTES[route](actor);
    expect(vitals(actor).hitDice).toBe(8);
    expect(table.player.chat().map(text).join()).toContain("Armor allows 1/2 of the 8 spent");
  });

  test.each(Object.keys(ROUTES))("the other edition's hit dice come back, by %s", async (route) => {
    await setFigures(table, { longRestHitDice: rules === "legacy" ? "all" : "half" });
    const actor = await owned(korga({ level: 12, spent: 12, hp: 5 }));
    await ROUTES[route](actor);
    expect(vitals(actor).hitDice).toBe(rules === "legacy" ? 12 : 6);
  });

  test.each([
    [{ longRestHitDice: "half" }, undefined, 4],
    [{ longRestHitDice: "all" }, undefined, 8],
    [{ longRestHitDice: "all", armorHitDiceShare: 0.75 }, "medium", 6],
    [{ longRestHitDice: "half", armorHitDiceShare: 0.75 }, "medium", 4],
  ])("with %j, an NPC in %s armor gets %i of 8", async (figures, armor, back) => {
    await setFigures(table, figures);
    const actor = await addActor(table, ogre({ level: 8, spent: 8, armor }));
    await rest(table, table.gm, actor, { dialog: false });
    expect(vitals(actor).hitDice).toBe(back);
  });

  test.each([
    ["all", 0.5, 6, 12],
    ["half", 1, 6, 6],
  ])("with %s, and %d in armor, the dialog's %i and %i are what a rest gives", async (choice, share, on, off) => {
    await setFigures(table, { longRestHitDice: choice, armorHitDiceShare: share, heavyDonMinutes: 1 });
    const [first, second] = [await owned(spentOut()), await owned(spentOut())];
    const { dialog } = await openRest(table, table.player, first);
    expect(text(dialog)).toContain(`In Plate Armor: ${on} hit dice`);
    expect(text(dialog)).toContain(`Without armor: ${off} hit dice, 1 minute to don`);
    expect(text(dialog)).toMatch(new RegExp(`At this table a long rest gives back (up to )?${choice}`));
    await table.player.click(dialog, "Rest");
    await rest(table, table.player, second, { answers: { [IN_ARMOR]: false } });
    expect([first, second].map((actor) => vitals(actor).hitDice)).toEqual([on, off]);
  });
});

describe("the wait between long rests", () => {
  const table = useTable({ players: ["Ann"] });

  test("is the table's own, from the sheet and in camp", async () => {
    await setFigures(table, { restWaitHours: 20 });
    const actor = await addActor(table, korga(), { owner: table.player });
    await rest(table, table.player, actor, { dialog: false });
    await pass(table, 17);
    await rest(table, table.player, actor, { dialog: false });
    expect(text(table.player.app())).toContain("Long rests are 20 hours apart: 3 hours to go");
    expect(await camp(table, "begin", { actors: [actor] })).toMatchObject({ waited: 3 * 3600 });
    await setFigures(table, { restWaitHours: 0 });
    expect(table.gm.chat().map(text).join()).toContain("waits 3 hours, as long rests are 20 hours apart");
  });
});

describe("with Rest Recovery", () => {
  const table = useTable({ players: ["Ann"], modules: ["rest-recovery"] });

  test.each([
    [{ armorHitDiceShare: 0.5 }, spentOut, 12, 6],
    [{ armorHitDiceShare: 0.5 }, spentOut, 2, 2],
    [{ longRestHitDice: "half" }, () => korga({ level: 12, spent: 12 }), 12, 6],
    [{ longRestHitDice: "all" }, () => korga({ level: 12, spent: 12 }), 6, 12],
  ])("%j decides, whatever it gave (%#)", async (figures, data, given, back) => {
    await setFigures(table, figures);
    const actor = await addActor(table, data(), { owner: table.player });
    const { Hooks } = table.player.window;
    Hooks.on("dnd5e.preRestCompleted", (rested, result, config) => {
      void rested.itemTypes.class[0]
        .update({ "system.hd.spent": 12 - given })
        .then(() => Hooks.callAll("dnd5e.restCompleted", rested, result, config));
      return false;
    });
    await rest(table, table.player, actor, { dialog: false });
    expect(vitals(actor).hitDice).toBe(back);
  });
});
