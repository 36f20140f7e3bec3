import { describe, expect, test } from "vitest";
import { confirmRoll, has, place, roll, useHud } from "../support/contests.js";
import { attack, rest, setExhaustion, vitals } from "../support/dnd5e.js";
import { addScene, target } from "../support/map.js";
import * as srd from "../support/srd.js";
import { text, useTable } from "../support/table.js";

describe.each([
  ["legacy", 2014],
  ["modern", 2024],
])("the SRD's own creatures (%s rules)", (rules, edition) => {
  const table = useTable({ rules, players: ["Ann"] });

  test("a fighter grapples and restrains a bandit, which escapes; then he sleeps in his armor", async () => {
    const { gm, player } = table;
    await addScene(table);
    const fighter = await place(table, srd.hero("Randal", { edition }), [2, 2], { owner: player });
    const bandit = await place(table, srd.monster("Bandit", { edition }), [3, 2]);
    const { speed } = vitals(fighter.actor);

    table.dice(1);
    await useHud(player, fighter, "Grapple", bandit);
    await confirmRoll(table, player, 19, 19);
    expect([vitals(bandit.actor).speed, vitals(fighter.actor).speed]).toEqual([0, speed / 2]);

    table.server.dice.reset(1);
    table.dice(1);
    await player.click(player.lastCard(), "Restrain");
    await confirmRoll(table, player, 19);
    await target(gm, fighter);
    expect((await attack(table, gm, bandit.actor)).mode).toBe("normal");
    await target(gm);
    expect((await attack(table, gm, bandit.actor)).mode).toBe("disadvantage");

    table.dice(20);
    await useHud(gm, bandit, /^Escape/);
    await roll(table, player, player.game.messages.contents.at(-1), "defender", "Athletics", 1);
    expect([has(bandit, "grappled"), has(fighter, "restrained"), vitals(fighter.actor).speed]).toEqual([
      false,
      false,
      speed,
    ]);

    await setExhaustion(table, gm, fighter.actor, 1);
    await rest(table, player, fighter.actor);
    expect(vitals(fighter.actor).exhaustion).toBe(1);
    expect(text(player.lastCard())).toContain("Slept in Chain Mail");
    await rest(table, player, fighter.actor, { answers: { "grit-and-grapple.inArmor": false } });
    expect(player.api.exhaustion.history(player.get(fighter.actor))[0]).toMatchObject({
      from: 1,
      to: 0,
      cause: "Rest",
    });
  });

  test("a ghost cannot be grappled, and an aboleth reaches 10 ft", async () => {
    await addScene(table);
    const fighter = await place(table, srd.hero("Randal", { edition }), [2, 2], { owner: table.player });
    const ghost = await place(table, srd.monster("Ghost", { edition }), [3, 2]);
    const aboleth = await place(table, srd.monster("Aboleth", { edition }), [2, 4]);
    await useHud(table.player, fighter, "Grapple", ghost);
    expect(table.player.notifications.at(-1).message).toContain("immune");
    await useHud(table.gm, aboleth, "Grapple", fighter);
    expect(text(table.player.lastCard())).toContain("Large v Medium, within 10 ft");
  });
});
