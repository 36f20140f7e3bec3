import { expect, test } from "vitest";
import { addActor, addParty, bandit, bryn, items } from "../../support/cast.js";
import { effectsOn, hold, place } from "../../support/contests.js";
import { addScene, startCombat } from "../../support/map.js";
import { vitals } from "../../support/dnd5e.js";
import { MODULE_ID } from "../../support/packages.js";
import { useTable } from "../../support/table.js";

const table = useTable({ gms: 2, players: [], settings: { [`${MODULE_ID}.trackSupplies`]: true } });

function standing(actor) {
  const { game } = table.gm;
  const { items, flags } = table.gm.get(actor);
  return {
    ...vitals(table.gm.get(actor)),
    rations: items.getName("Rations").system.quantity,
    rested: flags[MODULE_ID]?.rest,
    clock: game.time.worldTime,
    cards: game.messages.size,
  };
}

/** The GM's tab reloads as a write reaches the server, so that its answer never arrives. */
async function reloadAt(isTheWrite, work) {
  let reloading;
  table.server.failNext((write) => void (isTheWrite(write) && (reloading ??= table.reload(table.gm))));
  void work();
  await table.settle();
  expect(reloading).toBeDefined();
  await reloading;
  await table.settle();
}

const touches = (text) => (write) => JSON.stringify(write.updates ?? write.data ?? "").includes(text);

const MOMENTS = {
  "a level is gained": touches("exhaustion"),
  "a ration is eaten": touches("quantity"),
  "the night's rest heals": touches('"hp"'),
  "the night's rest gives hit dice back": touches('"hd"'),
  "the summary is posted": ({ documentName }) => documentName === "ChatMessage",
};

test.for(Object.keys(MOMENTS))("a day is taken back whole after a reload as %s", async (moment) => {
  const actor = await addActor(
    table,
    bryn({ hp: 20, spent: 5, exhaustion: 1, items: [items.rations({ quantity: 3 })] }),
  );
  await addParty(table, [actor]);
  const before = standing(actor);
  const day = { terrain: "forest", torrential: true };
  await reloadAt(MOMENTS[moment], () => table.gm.api.travel.run(day));

  expect(standing(actor)).toEqual(before);
  expect(table.gm.notifications.at(-1).message).toMatch(/taken back/);
  await table.gm.api.travel.run(day);
  expect(standing(actor)).toMatchObject({ rations: 2, hitDice: 2, clock: 24 * 3600 });
});

test.for(["release", "undo"])(
  "a hold is whole again after a reload in its %s, though another GM stood in",
  async (way) => {
    const { gm } = table;
    await addScene(table);
    const [holder, held] = [await place(table, bryn(), [2, 2]), await place(table, bandit(), [3, 2])];
    await hold(table, holder, held);
    const effects = () => [holder, held].map((token) => effectsOn(gm.get(token)));
    const before = effects();
    const work = () => (way === "undo" ? gm.click(gm.lastCard(), "Undo") : gm.api.release({ holder, held }));
    await reloadAt(({ action }) => action === "delete", work);

    expect(effects()).toEqual(before);
  },
);

test("a countdown goes on after a reload as it is finished, though another GM stood in", async () => {
  const { gm } = table;
  await addScene(table);
  const knight = await place(table, bryn(), [2, 2]);
  await startCombat(table, [knight]);
  await knight.actor.items.getName("Plate Armor").update({ "system.equipped": false });
  await table.settle();
  await reloadAt(touches("equipped"), () => gm.click(gm.lastCard(), "Finish now"));

  expect([vitals(gm.get(knight).actor).ac, effectsOn(gm.get(knight))]).toEqual([18, ["Taking off Plate Armor"]]);
});
