import { beforeAll, expect, test } from "vitest";
import { playBusyWorld, storedIn } from "../../support/busy-world.js";
import { hold } from "../../support/contests.js";
import { answerRequest, cast, hurt, rest } from "../../support/dnd5e.js";
import { drag, nextTurn, step } from "../../support/map.js";
import { MODULE_ID } from "../../support/packages.js";
import { useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });
let world;
beforeAll(async () => void (world = await playBusyWorld(table)));

const DAMAGE = {
  "not ours at all": (_, mark) => mark,
  "of the wrong shape": ([, data], mark) => [1, data?.constructor === Object ? mark : [[mark]]],
  "from a newer version": ([, data], mark) => [99, data, mark],
};

/** Damages what is stored under these keys while nobody is logged in. Gives each damaged value, as JSON. */
async function reopenWith(damage, isChosen = () => true) {
  for (const client of table.clients) await table.disconnect(client);
  const damaged = storedIn(table.server.world).flatMap(({ key, value, holder, isStore }, index) => {
    if (!isChosen(key)) return [];
    const broken = damage(value, `damaged ${key} ${index}`);
    if (isStore) holder.value = JSON.stringify(broken);
    else holder.flags[MODULE_ID][key] = broken;
    return { key, json: JSON.stringify(broken) };
  });
  for (const client of table.clients) await table.connect(client);
  return damaged;
}

/** Whatever was damaged is where it was, or has been set aside. */
function expectKept(damaged) {
  const stored = JSON.stringify(storedIn(table.server.world).map(({ value }) => value));
  expect(damaged.filter(({ json }) => !stored.includes(json)).map(({ key }) => key)).toEqual([]);
}

const reports = (client) =>
  client.notifications.map(({ message }) => message).filter((message) => /cannot read its/.test(message));
const faults = () => table.gm.notifications.filter(({ message }) => /could not finish/.test(message));

async function playOn() {
  const { gm, player } = table;
  const { korga, bryn, bandit, party } = world;
  await nextTurn(table);
  await hurt(table, gm, bryn.actor, 1);
  await drag(gm, bandit, [6, 3]);
  await drag(gm, korga, [5, 3]);
  await hold(table, korga, bandit);
  await step(gm, korga, "left");
  await cast(table, gm, bryn.actor, "Revivify");
  await answerRequest(gm, korga.actor);
  await gm.api.camp.cancel().catch(() => "There may be no camp to break.");
  await rest(table, player, bryn.actor, { dialog: false, [MODULE_ID]: { anyway: true } });
  await gm.api.travel.open(gm.get(party));
  await gm.api.camp.begin({ terrain: "forest" });
  await gm.api.camp.finish();
  await gm.api.travel.run({ terrain: "forest", food: "goodberries" });
  await table.settle();
}

test.for(Object.keys(DAMAGE))(
  "every flag and store that is %s is reported and kept, and play goes on",
  async (kind) => {
    const damaged = await reopenWith(DAMAGE[kind]);
    await playOn();

    expectKept(damaged);
    const told = reports(table.gm);
    const untold = damaged.filter(({ key }) => !told.some((message) => message.includes(`"${key}"`)));
    // Nothing reads the drags of a hold that cannot itself be read. Nor is any icon drawn here.
    expect(new Set(untold.map(({ key }) => key))).toEqual(new Set(["drags", "icon"]));
    expect(new Set(told).size).toBe(told.length);
    expect(reports(table.player)).toEqual([]);
    expect(faults()).toEqual([]);
    expect(table.gm.api.holds(table.gm.get(world.korga))).toHaveLength(1);
  },
);

/** These lean on one another, or have an effect with a fixed id, so one alone is the harder case. */
const ALONE = [
  ["held"],
  ["grip"],
  ["pin", "slowed", "sleep", "berryPoison", "donning", "passage"],
  ["mirror", "nightInCamp"],
];

test.for(ALONE)("damage to %s, with the rest sound, is kept and breaks nothing", async (keys) => {
  const damaged = await reopenWith(DAMAGE["from a newer version"], (key) => keys.includes(key));
  await playOn();

  expect(damaged.length).toBeGreaterThanOrEqual(keys.length);
  expectKept(damaged);
  expect(faults()).toEqual([]);
});
