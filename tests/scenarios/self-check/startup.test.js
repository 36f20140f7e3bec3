import { expect, test } from "vitest";
import { addActor, bryn } from "../../support/cast.js";
import { addScene, tools } from "../../support/map.js";
import { expectErrors, useTable } from "../../support/table.js";
import { breakStartOf, reloadWith, runChecks, worldOf } from "./helpers.js";

const table = useTable({ players: ["Ann"] });

const OFF = /Camp.* could not start, and is off until you reload/;
/** The last thing that the camp does as it starts. */
const LAST = "gritAndGrapple.campRequested";
const listenersOf = ({ window }, hook) => window.Hooks.events[hook]?.length ?? 0;

async function expectCampOff(gm) {
  expect(gm.notifications).toEqual([{ type: "error", message: expect.stringMatching(OFF) }]);
  expect(listenersOf(gm, "gritAndGrapple.preRest")).toBe(0);
  await expect(async () => gm.api.camp.open()).rejects.toThrow(OFF);
}

test("a feature that throws in init loses its hooks, its rules and its API, and the others go on", async () => {
  const { gm } = table;
  await addScene(table);
  const actor = await addActor(table, bryn());
  expect(listenersOf(gm, "gritAndGrapple.preRest")).toBe(1);
  const before = worldOf(table);
  await breakStartOf(table, gm, LAST);
  await expectCampOff(gm);
  expect(tools(gm)).toContain("gritTravel");
  expect(tools(gm)).not.toContain("gritCamp");
  expect(worldOf(table)).toEqual(before);
  expect(gm.game.settings.get("grit-and-grapple", "camp")).toBe(true);

  // The DM screen starts after the camp, and reads the rules as everything else does.
  gm.window.ui.controls.controls.tokens.tools.gritScreen.onChange();
  await table.settle();
  await gm.click(gm.app().element.querySelector('[data-page="camp"]'));
  expect(gm.app().element.querySelector(".grit-screen-off")).not.toBeNull();
  await gm.api.exhaustion.change({ actor: gm.get(actor), levels: 1, cause: "Cold" });
  expect(gm.get(actor).system.attributes.exhaustion).toBe(1);

  await table.reload(gm);
  expect([gm.notifications, tools(gm).includes("gritCamp")]).toEqual([[], true]);
});

const FAULTS = {
  throws() {
    throw new Error("Not ready.");
  },
  rejects: () => Promise.reject(new Error("Not ready.")),
};

test.each(Object.keys(FAULTS))("so does one whose work at ready %s", async (fault) => {
  expectErrors('The feature "camp" could not start');
  await reloadWith(table, table.gm, ({ Hooks }) => {
    const { once } = Hooks;
    Hooks.once = (hook, work) => once(hook, String(work).includes('isUnderWay("night")') ? FAULTS[fault] : work);
  });
  await expectCampOff(table.gm);
});

test("so does one on a host whose hooks cannot be enumerated", async () => {
  expectErrors('The feature "camp" could not start');
  await reloadWith(table, table.gm, ({ Hooks }) => {
    const { on } = Hooks;
    Hooks.on = (hook, ...more) => {
      if (hook === LAST) throw new Error("No such hook.");
      const id = on(hook, ...more);
      Object.defineProperty(Hooks.events, hook, { enumerable: false });
      return id;
    };
  });
  await expectCampOff(table.gm);
});

test("a player's request is refused with the reason", async () => {
  const { gm, player } = table;
  const actor = await addActor(table, bryn(), { owner: player });
  await breakStartOf(table, gm, "deleteCombatant");
  await expect(player.api.gear.giveBasicAttacks({ actors: [player.get(actor)] })).rejects.toThrow(
    /Gear.* could not start/,
  );
  expect(() => gm.api.rules.materialCosts("a pearl")).toThrow(/Gear.* could not start/);
});

test("so is one that no switch governs", async () => {
  const { gm, player } = table;
  await breakStartOf(table, gm, "gritAndGrapple.historyRequested");
  const actor = player.get(await addActor(table, bryn(), { owner: player }));
  const change = player.api.exhaustion.change({ actor, levels: 1, cause: "Cold" });
  await expect(change).rejects.toThrow(/Exhaustion.* could not start/);
});

test("the GM is told of a feature that fails for a player alone", async () => {
  const { gm, player } = table;
  await breakStartOf(table, player, LAST);
  expect(gm.notifications).toEqual([
    { type: "error", message: expect.stringMatching(/Camp.* could not start for Ann/) },
  ]);
  expect(player.notifications).toEqual([]);
});

test("the checks that need a failed feature are skipped", async () => {
  await breakStartOf(table, table.gm, "dnd5e.groupRestCompleted");
  const { rest, roll } = await runChecks(table);
  expect([rest.text, roll.status]).toEqual([expect.stringContaining('Skipped: "Rests" could not start.'), "pass"]);
});
