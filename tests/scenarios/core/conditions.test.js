import { beforeEach, describe, expect, test } from "vitest";
import { bandit, korga, sylvi } from "../../support/cast.js";
import { place } from "../../support/contests.js";
import { addEffect, attack, deathSave, openAttack, save, setStatus, suggestedMode } from "../../support/dnd5e.js";
import { addScene, target } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";

describe.each(["legacy", "modern"])("conditions on rolls (%s rules)", (rules) => {
  const table = useTable({ rules, players: ["Ann"] });
  let archer, near, far;
  const give = (token, status) => setStatus(table, table.gm, token.actor, status);

  async function modeAgainst(...targets) {
    await target(table.player, ...targets);
    return (await attack(table, table.player, archer.actor)).mode;
  }

  beforeEach(async () => {
    await addScene(table);
    archer = await place(table, sylvi(), [2, 2], { owner: table.player });
    near = await place(table, bandit(), [3, 3]);
    far = await place(table, bandit(), [8, 2]);
  });

  test.each(["restrained", "squeezing", "prone", "poisoned"])("its own attacks: %s", async (status) => {
    await give(archer, status);
    expect(await modeAgainst(near)).toBe("disadvantage");
  });

  test.each([
    ["restrained", "advantage", "advantage"],
    ["squeezing", "advantage", "advantage"],
    ["prone", "advantage", "disadvantage"],
    // The Unconscious are also Prone.
    ["unconscious", "advantage", "normal"],
    ["poisoned", "normal", "normal"],
  ])("against the %s: %s from next to it, %s from afar", async (status, nearMode, farMode) => {
    for (const token of [near, far]) await give(token, status);
    expect([await modeAgainst(near), await modeAgainst(far)]).toEqual([nearMode, farMode]);
  });

  test("the dialog names each reason, and they cancel", async () => {
    await give(archer, "poisoned");
    await give(near, "restrained");
    await target(table.player, near);
    const { dialog } = await openAttack(table, table.player, archer.actor);
    expect(text(dialog)).toContain("Disadvantage: you are Poisoned Advantage: the target is Restrained");
    expect(suggestedMode(dialog)).toBe("normal");
  });

  test("targets that disagree give nothing, and nor does a rule that is off", async () => {
    await give(near, "restrained");
    expect(await modeAgainst(near, far)).toBe("normal");
    await table.set("grit-and-grapple.restrainedRolls", false);
    expect(await modeAgainst(near)).toBe("normal");
  });

  test("each row of the table has its own switch", async () => {
    await give(archer, "poisoned");
    await give(near, "unconscious");
    await table.set("grit-and-grapple.proneRolls", false);
    await table.set("grit-and-grapple.poisonedRolls", false);
    expect(await modeAgainst(near)).toBe("advantage");
    await table.set("grit-and-grapple.unconsciousRolls", false);
    expect(await modeAgainst(near)).toBe("normal");
  });

  test("squeezing hinders Dexterity saves, and never outweighs an advantage", async () => {
    const mode = async (ability) => (await save(table, table.player, archer.actor, { ability })).mode;
    await give(archer, "squeezing");
    expect([await mode("dex"), await mode("con")]).toEqual(["disadvantage", "normal"]);
    await addEffect(table, archer.actor, { changes: [{ key: "system.abilities.dex.save.roll.mode", value: 1 }] });
    expect(await mode("dex")).toBe("normal");
    await give(archer, "restrained");
    expect(await mode("dex")).toBe("normal");
  });

  test("exhaustion 3 hinders attacks and death saves under the 2014 rules alone", async () => {
    const { actor } = await place(table, korga({ exhaustion: 3, hp: 0 }), [0, 0], { owner: table.player });
    const expected = rules === "legacy" ? "disadvantage" : "normal";
    expect((await attack(table, table.player, actor)).mode).toBe(expected);
    expect((await deathSave(table, table.player, actor)).mode).toBe(expected);
    await table.set("grit-and-grapple.exhaustionRolls", false);
    expect((await attack(table, table.player, actor)).mode).toBe("normal");
    expect((await deathSave(table, table.player, actor)).mode).toBe("normal");
  });
});
