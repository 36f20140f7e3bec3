/** Requests as they come off the socket, from a client that has skipped the module's own checks. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { playBusyWorld } from "../../support/busy-world.js";
import { adjust, start } from "../../support/contests.js";
import { cast } from "../../support/dnd5e.js";
import { MODULE_ID, ROOT } from "../../support/packages.js";
import { useTable } from "../../support/table.js";

const table = useTable({ gms: 2 });
/** For each request: input that a GM, or the owner, could send. */
let inputs;

beforeAll(async () => {
  const { gm, player } = table;
  const { korga, bryn, pip, bandit, goblin } = await playBusyWorld(table);
  const shove = await start(table, player, "shove", korga, bandit);
  await adjust(gm, shove, { ruling: "attacker" });
  const open = await start(table, gm, "shove", bandit, korga);
  await cast(table, player, bryn.actor, "Potion");
  const cardOf = (kind) => gm.game.messages.contents.findLast(({ flags }) => flags[MODULE_ID]?.[kind]).id;
  const [actor, roll] = [
    bryn.actor.uuid,
    { total: 30, formula: "1d20", faces: [], mode: "normal", visibility: "public", userId: "" },
  ];
  const holdId = goblin.actor.effects.contents.flatMap(({ flags }) => flags[MODULE_ID]?.held?.[1].id ?? [])[0];
  const plan = { actors: [{ actor }], stages: [{}] };
  const order = (input) => ({ input, seen: { id: cardOf("campNight") } });
  inputs = {
    "card.undo": cardOf("notice"),
    "rest.overrule": cardOf("notice"),
    "rules.change": { switches: { grapple: false }, figures: { waterDc: 12 } },
    "world.clean": "everything",
    "contest.start": { maneuver: "shove", attacker: korga.uuid, defender: bandit.uuid, override: false },
    "contest.roll": { id: open.id, side: "defender", skill: "ath", roll },
    "contest.concede": open.id,
    "contest.choose": { id: shove.id, choice: "prone" },
    "contest.adjust": { id: open.id, attacker: 5, defender: 0 },
    "contest.withdraw": open.id,
    "hold.release": { holder: pip.uuid, held: goblin.uuid },
    "hold.reposition": { id: holdId, held: goblin.uuid, from: { x: 0, y: 0 }, to: { x: 100, y: 100 } },
    "hold.grant": { holder: bandit.uuid, held: korga.uuid },
    "hold.change": { id: "unknown", held: goblin.uuid, escapeDc: 1 },
    "hold.freeLoose": cardOf("looseEscape"),
    "hold.tryLoose": goblin.uuid,
    "hold.looseDc": { id: "unknown", dc: 1 },
    "hold.rollLoose": { id: cardOf("looseEscape"), skill: "ath", roll },
    "exhaustion.death": { id: cardOf("death"), answer: "confirmed" },
    "exhaustion.change": { actor, levels: 1 },
    "exhaustion.undo": { actor, id: "any" },
    "travel.begin": { plan, how: "run" },
    "travel.repeat": { plan, days: 2 },
    "travel.downtime": { actors: [actor], days: 2 },
    "travel.save": { id: cardOf("saves"), save: { step: "march9", uuid: actor, level: 0, roll, bonus: 0 } },
    "travel.bonus": { id: cardOf("saves"), step: "march9", uuid: actor, bonus: 5 },
    "travel.order": { id: cardOf("saves"), order: "cancel" },
    "travel.apply": cardOf("saves"),
    "travel.answer": { id: cardOf("saves"), answer: "slept" },
    "travel.restAnyway": { id: cardOf("day"), uuid: actor },
    "needs.settle": { actors: [actor], waterSource: false, slept: false },
    "travel.cutIn": null,
    "travel.weather": plan,
    "travel.choose": { id: cardOf("saves"), uuids: [actor], choice: "task", value: "search" },
    "travel.check": { id: cardOf("saves"), uuid: actor, task: "search", stage: 0, roll },
    "journey.start": { route: { legs: [{ terrain: "forest", miles: 5 }] } },
    "journey.edit": { route: null, position: 3 },
    "journey.tell": null,
    "journey.show": gm.game.messages.get(cardOf("forecast")).flags[MODULE_ID].forecast[1],
    "camp.task": { id: cardOf("campNight"), uuid: actor, task: "search", roll },
    "travel.terrains": gm.api.travel.terrains(),
    "camp.begin": { campers: [{ uuid: actor, slots: [] }], campsite: "normal", terrain: "forest" },
    "camp.reopen": cardOf("campSummary"),
    "camp.armor": { uuid: actor, value: true },
    "camp.shake": { uuid: actor, by: korga.actor.uuid },
    "camp.spell": actor,
    "camp.noise": order({ kind: "loud", silent: true, origin: null }),
    "camp.resume": order(null),
    "camp.goTo": order(gm.game.time.worldTime + 60),
    "camp.relocate": order({ minutes: 5 }),
    "camp.campsite": order("poor"),
    "camp.watch": order({ uuid: actor, slot: 3, on: true }),
    "camp.allow": order({ uuid: actor, value: true }),
    "camp.leave": order(actor),
    "camp.exertion": order([actor]),
    "camp.forgive": order(cardOf("campNote")),
    "camp.undoStep": order(null),
    "camp.run": order("dawn"),
    "camp.end": order("cancel"),
    "gear.remedy": { id: cardOf("remedy"), patient: "", all: false },
    "gear.don": { actor, item: bryn.actor.items.getName("Plate").id, change: "don" },
    "gear.finish": cardOf("countdown"),
    "gear.basicAttacks": [actor],
  };
});

/** Gives the refusal, or undefined when the request was carried out. */
async function send(client, name, input) {
  const message = { type: "request", body: { id: "asked", name, input } };
  client.game.socket.emit(`module.${MODULE_ID}`, message, { recipients: [table.gm.user.id] });
  await table.settle();
  const { type, body } = table.server.emitted.at(-1).data;
  expect(type).toBe("reply");
  return body.error;
}

async function expectRefusals(client, inputFor, reason) {
  const others = [];
  for (const [name, input] of Object.entries(inputs)) {
    const refusal = await send(client, name, inputFor(input));
    if (!reason.test(refusal) || refusal.length > 300) others.push(`${name}: ${refusal}`);
  }
  expect(others).toEqual([]);
  expect(table.server.writes).toEqual([]);
}

test("these tests know every request", () => {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const names = sources.flatMap((file) =>
    [...readFileSync(join(ROOT, "src", file), "utf8").matchAll(/define(Request|Order|Step)\(\s*"([^"]+)"/g)].map(
      ([, kind, name]) => (kind === "Request" ? name : `camp.${name}`),
    ),
  );
  expect(Object.keys(inputs).sort()).toEqual(names.sort());
});

test("a player who owns nothing is refused every request", async () => {
  await expectRefusals(table.client("Ben"), (input) => input, /Only the GM can|You do not own/);
});

/** The same shape, with every value of the wrong type. */
function garbled(value) {
  if (Array.isArray(value)) return [...value.map(garbled), true];
  if (!value || typeof value !== "object") return typeof value === "boolean" ? "yes" : true;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, garbled(child)]));
}

test.for([
  ["a number", () => 42],
  ["a list of lists", () => [[42]]],
  ["values of the wrong type", garbled],
])("even a GM is refused %s", async ([, inputFor]) => {
  await expectRefusals(table.gms[1], inputFor, /^[^.]+(\.\w+)*: /);
});

test("oversized input is refused before it is read", async () => {
  const padding = "x".repeat(1_000_000);
  const padded = (input) =>
    input?.constructor === Object ? { ...input, padding } : Array.isArray(input) ? [padding] : padding;
  await expectRefusals(table.gms[1], padded, /too large/);
});

test("an unknown request is refused, and a message that is no request is ignored", async () => {
  expect(await send(table.player, "constructor", null)).toMatch(/does not know that request/);
  for (const message of [null, 7, { type: "__proto__", body: {} }, { type: "reply", body: { id: "asked" } }]) {
    table.player.game.socket.emit(`module.${MODULE_ID}`, message);
  }
  await table.settle();
  expect(table.server.writes).toEqual([]);
  expect(await send(table.gms[1], "exhaustion.change", inputs["exhaustion.change"])).toBeUndefined();
});
