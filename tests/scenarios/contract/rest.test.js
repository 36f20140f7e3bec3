import { describe, expect, test } from "vitest";
import { addActor, addParty, bryn, hero, items, ogre, vehicle } from "../../support/cast.js";
import { answerRequest, openRest, recordHooks, rest, setExhaustion, setStatus, vitals } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";

const STEPS = ["preLongRest", "preShortRest", "longRest", "shortRest", "preRestCompleted", "restCompleted"];
const HOOKS = [...STEPS, "groupRestCompleted"].map((name) => `dnd5e.${name}`);

const steps = (calls) => calls.map(({ name }) => name.replace("dnd5e.", ""));

const weary = (options) => bryn({ hp: 30, spent: 5, exhaustion: 1, ...options });

describe("under the 2014 rules", () => {
  const table = useTable({ module: false, players: ["Ann"] });
  const owned = (data) => addActor(table, data, { owner: table.player });

  test("a long rest gives all hit points, half the hit dice and one level of exhaustion back", async () => {
    const actor = await owned(weary());
    const result = await rest(table, table.player, actor);
    expect(vitals(actor)).toMatchObject({ hp: 52, hitDice: 4, exhaustion: 0 });
    expect(result).toMatchObject({ type: "long", dhp: 22, dhd: 3, longRest: true, newDay: true });
    expect([result.message.type, table.gm.game.time.worldTime]).toEqual(["rest", 0]);
    expect(text(table.gm.lastCard())).toMatch(/Long Rest \(8 hours, new day\)/);
  });

  test("one config passes through the hooks, on the resting client alone", async () => {
    const actor = await owned(weary());
    const [mine, theirs] = [recordHooks(table.player, ...HOOKS), recordHooks(table.gm, ...HOOKS)];
    await rest(table, table.player, actor, { custom: 1 });
    expect([steps(mine), theirs]).toEqual([["preLongRest", "longRest", "preRestCompleted", "restCompleted"], []]);
    const configs = new Set(mine.map(({ args }) => args.at(-1)));
    expect([...configs]).toMatchObject([{ custom: 1, duration: 480, exhaustionDelta: -1, advanceTime: false }]);
  });

  test.each(["preLongRest", "longRest", "preRestCompleted"])("%s can stop the rest", async (hook) => {
    const actor = await owned(weary());
    table.player.window.Hooks.on(`dnd5e.${hook}`, () => false);
    const result = await rest(table, table.player, actor);
    expect([Boolean(result), vitals(actor).hp, table.gm.chat()]).toEqual([hook === "preRestCompleted", 30, []]);
  });

  test("closing the dialog cancels the rest", async () => {
    const actor = await owned(weary());
    const { dialog, pending } = await openRest(table, table.player, actor);
    await table.player.close(dialog);
    expect([await pending, vitals(actor).hp]).toEqual([undefined, 30]);
  });

  test("an input added to the dialog lands in the config", async () => {
    const actor = await owned(weary());
    table.player.window.Hooks.on("renderLongRestDialog", (app, html) => {
      const input = `<input type="checkbox" name="ours.${app.config.type}.${app.actor.name}">`;
      html.querySelector("section.flexcol").insertAdjacentHTML("beforeend", input);
    });
    const calls = recordHooks(table.player, "dnd5e.longRest");
    await rest(table, table.player, actor, { answers: { "ours.long.Bryn": true, newDay: false } });
    expect(calls[0].args[1]).toMatchObject({ ours: { long: { Bryn: true } }, newDay: false, recoverTemp: true });
  });

  test.each([
    [{ fraction: 0 }, 1, 1],
    [{ fraction: 1 }, 5, 5],
    [{ maxHitDice: 0 }, 0, 0],
    [{ maxHitDice: 4 }, 4, 3],
  ])("with %o a character regains %i hit dice and an NPC %i", async (config, ...regained) => {
    const results = [];
    for (const data of [weary(), ogre({ spent: 5 })]) {
      const actor = await addActor(table, data);
      const before = vitals(actor).hitDice;
      await rest(table, table.gm, actor, { dialog: false, ...config });
      results.push(vitals(actor).hitDice - before);
    }
    expect(results).toEqual(regained);
  });

  test("leaving exhaustion 4 leaves half the hit points", async () => {
    const actor = await owned(weary({ exhaustion: 4, hp: 1 }));
    await rest(table, table.player, actor);
    expect(vitals(actor)).toMatchObject({ hp: 26, maxHp: 52, exhaustion: 3 });
  });

  test.each(["dehydration", "malnutrition"])("%s blocks any change of exhaustion", async (status) => {
    const actor = await owned(weary());
    await setStatus(table, table.gm, actor, status);
    await rest(table, table.player, actor);
    await rest(table, table.player, actor, { exhaustionDelta: 2 });
    expect(vitals(actor).exhaustion).toBe(1);
  });

  test("a level gained while the dialog is open is overwritten", async () => {
    const actor = await owned(weary({ exhaustion: 2 }));
    const { dialog } = await openRest(table, table.player, actor);
    await setExhaustion(table, table.gm, actor, 3);
    await table.player.click(dialog, "Rest");
    expect(vitals(actor).exhaustion).toBe(1);
  });

  test("a long rest can be turned into a short one", async () => {
    const actor = await owned(weary());
    const { Hooks, CONFIG } = table.player.window;
    const short = { type: "short", exhaustionDelta: 0, dialogClass: CONFIG.DND5E.restTypes.short.dialogClass };
    Hooks.on("dnd5e.preLongRest", (resting, config) => void Object.assign(config, short));
    const calls = recordHooks(table.player, ...HOOKS);
    await rest(table, table.player, actor);
    expect(steps(calls)).toEqual(["preLongRest", "shortRest", "preRestCompleted", "restCompleted"]);
    expect(vitals(actor)).toMatchObject({ hp: 30, hitDice: 1, exhaustion: 1 });
  });

  test("a hit die rolled in the dialog stays spent when the rest is cancelled", async () => {
    const actor = await owned(weary());
    const { dialog } = await openRest(table, table.player, actor, { type: "short" });
    table.dice(7);
    await table.player.click(dialog, "Roll");
    await table.player.close(dialog);
    expect(vitals(actor)).toMatchObject({ hp: 39, hitDice: 0 });
  });

  test("a short rest can spend hit dice unasked", async () => {
    const actor = await owned(weary({ hp: 40, spent: 0 }));
    table.dice(3, 4);
    const result = await rest(table, table.player, actor, { type: "short", answers: { autoHD: true } });
    expect([result.dhd, result.dhp, vitals(actor).hp]).toEqual([-2, 11, 51]);
  });

  test("slots and item uses come back with the rest that recovers them", async () => {
    const feature = (period) =>
      items.feat(period, { system: { uses: { max: "1", spent: 1, recovery: [{ period }] } } });
    const data = { system: { spells: { spell1: { value: 0 } } } };
    const actor = await owned(bryn({ data, items: ["sr", "lr", "day"].map(feature) }));
    const left = () => [
      ...actor.itemTypes.feat.map(({ system }) => system.uses.value),
      actor.system.spells.spell1.value,
    ];
    await rest(table, table.player, actor, { type: "short" });
    expect(left()).toEqual([1, 0, 0, 0]);
    await rest(table, table.player, actor);
    expect(left()).toEqual([1, 1, 1, 4]);
  });

  test.each([
    ["normal", 480],
    ["gritty", 10080],
    ["epic", 60],
  ])("the %s long rest lasts %i minutes, and only a GM's moves the clock", async (variant, minutes) => {
    await table.set("dnd5e.restVariant", variant);
    const actor = await owned(hero());
    for (const client of [table.player, table.gm]) await rest(table, client, actor, { advanceTime: true });
    expect(table.gm.game.time.worldTime).toBe(minutes * 60);
  });

  test("vehicles do not rest, nor players whom the GM forbids", async () => {
    expect(await rest(table, table.gm, await addActor(table, vehicle()))).toBe(undefined);
    await table.set("dnd5e.allowRests", false);
    expect(await rest(table, table.player, await owned(weary()))).toBe(undefined);
    expect(table.player.notifications).toMatchObject([{ type: "warning" }]);
  });

  test("a group's request is complete before anyone rests, and drops custom keys", async () => {
    const actor = await owned(weary());
    const party = await addParty(table, [actor]);
    const [gm, player] = [recordHooks(table.gm, ...HOOKS), recordHooks(table.player, ...HOOKS)];
    await rest(table, table.gm, party, { custom: 1 });
    expect([steps(gm), vitals(actor).hp]).toEqual([["preLongRest", "longRest", "groupRestCompleted"], 30]);

    const request = table.gm.game.messages.contents.at(-1);
    await answerRequest(table.player, actor);
    await table.player.click(table.player.app("LongRestDialog"), "Rest");
    const config = player.at(-1).args[2];
    expect([config.request.id, config.custom, vitals(actor).hp]).toEqual([request.id, undefined, 52]);
    expect(request.system.targets[0].result.type).toBe("rest");
    await expect(answerRequest(table.player, actor)).rejects.toThrow("no request");
  });

  test("with autoRest the chosen members rest on the GM's client, with the group's config", async () => {
    const [rested, left] = [await owned(weary()), await owned(weary())];
    const party = await addParty(table, [rested, left]);
    const calls = recordHooks(table.gm, "dnd5e.restCompleted");
    await rest(table, table.gm, party, { custom: 1, answers: { autoRest: true, [`targets.${left.id}`]: false } });
    expect([vitals(rested).hp, vitals(left).hp]).toEqual([52, 30]);
    expect(calls.map(({ args }) => args[2])).toMatchObject([{ custom: 1, dialog: false, advanceTime: false }]);
  });
});

describe("under the 2024 rules", () => {
  const table = useTable({ module: false, players: [], rules: "modern" });

  test("a long rest gives every hit die back", async () => {
    const actor = await addActor(table, weary());
    await rest(table, table.gm, actor);
    expect(vitals(actor)).toMatchObject({ hp: 52, hitDice: 6, exhaustion: 0 });
  });
});
