import { describe, expect, test } from "vitest";
import { addActor, addParty, bryn, hero, items, korga, ogre } from "../../support/cast.js";
import * as dnd5e from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { addHero, advance, run } from "../travel/helpers.js";

const { answerRequest, openRest, rest, setExhaustion, setStatus, vitals } = dnd5e;
const IN_ARMOR = "grit-and-grapple.inArmor";
const HOUR = 3600;
const weary = (options) => bryn({ hp: 20, spent: 5, exhaustion: 1, ...options });

describe.each(["legacy", "modern"])("sleeping in armor (%s rules)", (rules) => {
  const table = useTable({ rules, players: ["Ann"] });
  const owned = (data) => addActor(table, data, { owner: table.player });
  const normal = rules === "legacy" ? 3 : 5;

  test("the dialog shows both outcomes, and the card says what was withheld", async () => {
    const actor = await owned(weary());
    const { dialog } = await openRest(table, table.player, actor);
    expect(text(dialog)).toMatch(/Slept in Plate.*\?/);
    expect(text(dialog)).toContain("In Plate Armor: 1 hit die, exhaustion stays.");
    expect(text(dialog)).toContain(
      `Without armor: ${normal} hit dice, one level of exhaustion less, 10 minutes to don`,
    );
    await table.player.click(dialog, "Rest");
    expect(vitals(actor)).toMatchObject({ hp: 52, hitDice: 2, exhaustion: 1, ac: 18 });
    expect(text(table.player.lastCard())).toContain(`1 hit die back instead of ${normal}`);
    expect(text(table.player.lastCard())).toContain("Exhaustion stays after a night in armor");
  });

  test("a no is remembered, also by a macro, and unequips nothing", async () => {
    const actor = await owned(weary({ exhaustion: 2 }));
    await rest(table, table.player, actor, { answers: { [IN_ARMOR]: false } });
    expect(vitals(actor)).toMatchObject({ hitDice: 1 + normal, exhaustion: 1, ac: 18 });
    await rest(table, table.player, actor, { dialog: false });
    expect(vitals(actor).exhaustion).toBe(0);
  });

  test("level 12 with 4 dice spent gets 1 back, not 3", async () => {
    const actor = await owned(bryn({ level: 12, spent: 4, hp: 5 }));
    await rest(table, table.player, actor, { dialog: false });
    expect(vitals(actor)).toMatchObject({ hp: 52, hitDice: 9 });
  });

  test("an NPC's armor counts although its AC is natural", async () => {
    const actor = await addActor(table, ogre({ level: 8, spent: 8, armor: "medium" }));
    await rest(table, table.gm, actor, { dialog: false });
    expect(vitals(actor).hitDice).toBe(2);
  });

  test("switched off, there is no question and no penalty", async () => {
    await table.set("grit-and-grapple.armorSleep", false);
    const actor = await owned(weary());
    const { dialog } = await openRest(table, table.player, actor);
    expect(text(dialog)).not.toContain("Slept in");
    await table.player.click(dialog, "Rest");
    expect(vitals(actor)).toMatchObject({ hitDice: 1 + normal, exhaustion: 0 });
  });
});

describe("a long rest", () => {
  const table = useTable({ players: ["Ann"] });
  const owned = (data) => addActor(table, data, { owner: table.player });
  const advance = (hours) => table.gm.game.time.advance(hours * HOUR).then(() => table.settle());

  /** dnd5e 6 lets a group's rest move the clock only where the calendar is on. */
  const keepTime = () => table.systemVersion >= 6 && table.set("dnd5e.calendarConfig", { enabled: true });

  test("needs no GM, and a player never sets the clock", async () => {
    const actor = await owned(weary());
    await table.disconnect(table.gm);
    await rest(table, table.player, actor, { advanceTime: true });
    expect(vitals(table.player.get(actor))).toMatchObject({ hp: 52, hitDice: 2 });
    expect([table.player.game.time.worldTime, table.player.notifications]).toEqual([0, []]);
  });

  test("from exhaustion 4 heals to the whole maximum", async () => {
    const actor = await owned(korga({ exhaustion: 4, hp: 10 }));
    const result = await rest(table, table.player, actor);
    expect(vitals(actor)).toMatchObject({ exhaustion: 3, hp: 65, maxHp: 65 });
    expect(result.dhp).toBe(55);
  });

  test("starts from the level as it is when the dialog closes", async () => {
    const actor = await owned(korga({ exhaustion: 1 }));
    const { dialog } = await openRest(table, table.player, actor);
    await setExhaustion(table, table.gm, actor, 3);
    await table.player.click(dialog, "Rest");
    expect(vitals(actor).exhaustion).toBe(2);
  });

  test("removes no exhaustion from the thirsty, until they have eaten and drunk", async () => {
    const actor = await owned(korga({ exhaustion: 2 }));
    await setStatus(table, table.gm, actor, "dehydration");
    await rest(table, table.player, actor);
    expect([vitals(actor).exhaustion, text(table.player.lastCard())]).toEqual([
      2,
      expect.stringContaining("full day's water"),
    ]);
    await rest(table, table.player, actor, { answers: { "grit-and-grapple.fed": true } });
    expect([vitals(actor).exhaustion, actor.statuses.has("dehydration")]).toEqual([1, false]);
  });

  test("ends a pure ability drain, and lists the others for the GM alone", async () => {
    const drain = [{ key: "system.abilities.str.value", value: -2 }];
    const actor = await owned(korga());
    await dnd5e.addEffect(table, actor, { name: "Shadow's <b>drain</b>", changes: drain });
    await dnd5e.addEffect(table, actor, { name: "Secret curse", changes: drain, statuses: ["poisoned"] });
    await dnd5e.addEffect(table, actor, { name: "Blessing", changes: [{ ...drain[0], value: 1 }] });
    await rest(table, table.player, actor);
    expect(actor.effects.map(({ name }) => name)).toEqual(["Secret curse", "Blessing"]);
    expect(text(table.player.lastCard())).toContain("Shadow's <b>drain</b> ended");
    expect(text(table.player.lastCard())).not.toContain("Secret curse");
    expect(text(table.gm.lastCard())).toContain("Secret curse");
  });

  test("stops at 0 HP; Rest anyway goes on and is noted", async () => {
    const actor = await owned(korga({ hp: 0 }));
    expect((await openRest(table, table.player, actor)).dialog).toBeUndefined();
    await table.player.click(table.player.app("at least 1 hit point"), "Rest anyway");
    await table.player.click(table.player.app("LongRestDialog"), "Rest");
    expect(vitals(actor).hp).toBe(65);
    expect(text(table.gm.lastCard())).toContain("Rested anyway");
  });

  test("is dnd5e's own with the hit point and ability rules switched off", async () => {
    for (const rule of ["restNeedsHitPoint", "fullHitPoints", "abilityRecovery"]) {
      await table.set(`grit-and-grapple.${rule}`, false);
    }
    const actor = await owned(korga({ hp: 0, exhaustion: 4 }));
    await dnd5e.addEffect(table, actor, { name: "Drain", changes: [{ key: "system.abilities.str.value", value: -2 }] });
    await rest(table, table.player, actor);
    expect(vitals(actor)).toMatchObject({ hp: 32, maxHp: 65, exhaustion: 3 });
    expect(actor.effects.map(({ name }) => name)).toContain("Drain");
  });

  test("waits 16 hours after a rest that moved the clock", async () => {
    const actor = await owned(korga({ exhaustion: 3 }));
    await rest(table, table.gm, actor, { advanceTime: true });
    await advance(15);
    await rest(table, table.player, actor, { dialog: false });
    const stop = table.player.app("1 hour to go");
    expect(buttons(stop)).not.toContain("We don't keep time: stop asking");
    await table.player.click(stop, "Cancel");
    expect(vitals(actor).exhaustion).toBe(2);
    await advance(1);
    await rest(table, table.player, actor, { dialog: false });
    expect(vitals(actor).exhaustion).toBe(1);
  });

  test("does not wait at a table that keeps no time, or whose GM says so", async () => {
    const actor = await owned(korga({ exhaustion: 3 }));
    await rest(table, table.player, actor);
    await rest(table, table.player, actor);
    expect(vitals(actor).exhaustion).toBe(1);
    await advance(2);
    await rest(table, table.gm, actor, { dialog: false });
    await table.gm.click(table.gm.app("14 hours to go"), "We don't keep time: stop asking");
    expect([vitals(actor).exhaustion, table.gm.game.settings.get("grit-and-grapple", "restWait")]).toEqual([0, false]);
  });

  test("asked for by the group carries the campsite, and the time at which it began", async () => {
    const actor = await owned(weary({ armor: null, items: [items.shield()] }));
    const party = await addParty(table, [actor]);
    await rest(table, table.gm, party, { answers: { "grit-and-grapple.campsite": "poor" } });
    await answerRequest(table.player, actor);
    expect(text(table.player.app("ShortRestDialog"))).toContain("A poor camp");
    await table.player.click(table.player.app("ShortRestDialog"), "Rest");
    expect(vitals(actor)).toMatchObject({ hp: 20, hitDice: 1, exhaustion: 1 });
    expect(text(table.gm.lastCard())).toContain("only the benefit of a short rest");

    await keepTime();
    await rest(table, table.gm, party, { advanceTime: true });
    await answerRequest(table.player, actor);
    await table.player.click(table.player.app("LongRestDialog"), "Rest");
    expect(vitals(actor)).toMatchObject({ hp: 52, hitDice: 4, exhaustion: 0 });
    await rest(table, table.player, actor, { dialog: false });
    expect(text(table.player.app())).toContain("16 hours to go");
  });

  test("taken by the whole group at once asks one question for all", async () => {
    const members = [await owned(weary()), await owned(hero({ name: "Fallen", hp: 0 }))];
    const party = await addParty(table, members);
    await keepTime();
    await rest(table, table.gm, party, { advanceTime: true, answers: { autoRest: true } });
    expect([vitals(members[0]).hp, table.gm.game.time.worldTime]).toEqual([20, 0]);
    await table.gm.click(table.gm.app("Fallen needs at least 1"), "Rest anyway");
    expect(vitals(members[0])).toMatchObject({ hp: 52, hitDice: 2, exhaustion: 1 });
    expect(table.gm.game.time.worldTime).toBe(8 * HOUR);
    await rest(table, table.player, members[0], { dialog: false });
    expect(text(table.player.app())).toContain("16 hours to go");
  });
});

describe("a rest after a day's hunger", () => {
  const table = useTable({ players: ["Ann"] });

  test("removes no level on two travel days with no food", async () => {
    const actor = await addHero(table, { exhaustion: 2 });
    for (let day = 0; day < 2; day++) await run(table, actor, { food: 0 });
    expect([vitals(actor).exhaustion, text(table.gm.lastCard())]).toEqual([
      2,
      expect.stringContaining("full day's food"),
    ]);
  });

  test("removes none from the sheet with an empty pack, and notes a claim to have eaten", async () => {
    await table.set("grit-and-grapple.trackSupplies", true);
    const actor = await addHero(table, { exhaustion: 3 });
    for (let day = 0; day < 3; day++) {
      await rest(table, table.gm, actor, { advanceTime: true });
      await advance(table, 16 * HOUR);
    }
    // The first rest starts the count.
    expect(vitals(actor).exhaustion).toBe(2);
    await rest(table, table.player, actor, { answers: { "grit-and-grapple.fed": true } });
    expect([vitals(actor).exhaustion, text(table.gm.lastCard())]).toEqual([1, expect.stringContaining("Said to have")]);
  });

  test("removes none while goodberries poison, even on a safe day", async () => {
    const actor = await addHero(table);
    for (let day = 0; day < 9 && !actor.statuses.has("poisoned"); day++)
      await run(table, actor, { food: "goodberries" });
    expect([vitals(actor).exhaustion, text(table.gm.lastCard())]).toEqual([1, expect.stringContaining("poison does")]);
    await run(table, actor, { food: "goodberries", night: "safe", hours: 0 });
    expect(table.gm.api.exhaustion.history(actor).map(({ cause }) => cause)).not.toContain("Rest");
    const level = vitals(actor).exhaustion;
    await run(table, actor);
    expect([vitals(actor).exhaustion, actor.statuses.has("poisoned")]).toEqual([level - 1, false]);
  });
});
