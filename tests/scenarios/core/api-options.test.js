import { expect, test } from "vitest";
import { korga } from "../../support/cast.js";
import { useTable } from "../../support/table.js";
import { camp, done, gather } from "../camp/camp.js";

const table = useTable({ players: ["Ann"] });

/** Each call is refused with a message that starts with its text, and writes nothing. */
async function expectRefused(calls) {
  const writes = table.server.writes.length;
  for (const [start, call] of calls) {
    const outcome = (async () => call())().then(
      () => "not refused",
      ({ message }) => message,
    );
    expect((await done(table, outcome)).slice(0, start.length)).toBe(start);
  }
  expect(table.server.writes).toHaveLength(writes);
}

const unknown = (option) => `${option}: there is no such option.`;

test("the camp's calls name an unknown option", async () => {
  const actors = await gather(table, korga());
  const api = table.gm.api.camp;
  await expectRefused([
    [unknown("watchs"), () => api.begin({ actors, watchs: [] })],
    [unknown("watches.0.hour"), () => api.begin({ actors, watches: [{ actors, hour: 2 }] })],
    [unknown("watches"), () => api.open({ actors, watches: [] })],
  ]);
  await camp(table, "begin", { actors });
  await expectRefused([
    [unknown("quiet"), () => api.noise({ kind: "loud", quiet: true })],
    [unknown("actor"), () => api.shake({ actor: actors[0] })],
    [unknown("hours"), () => api.advance({ hours: 1 })],
    [unknown("cause"), () => api.exertion({ actors, cause: "Digging" })],
    [unknown("site"), () => api.relocate({ site: "poor" })],
  ]);
});

test("travel and exhaustion name an unknown option, and a bad one as it was written", async () => {
  const [actor] = await gather(table, korga());
  const { travel, exhaustion } = table.gm.api;
  const run = (day) => () => travel.run({ actors: [actor], ...day });
  await expectRefused([
    [unknown("party"), run({ party: actor.uuid })],
    [unknown("stages.1.huors"), run({ stages: [{ hours: 1 }, { huors: 1 }] })],
    [unknown("actors.2.fod"), run({ actors: [actor, actor, { actor, fod: 0 }] })],
    [unknown("actors.0.actr"), run({ actors: [{ actr: actor }] })],
    ["stages.0: 5 is not valid", run({ stages: [5] })],
    ["hours: -1 is out of the range 0 – 16.", run({ hours: -1 })],
    ["stages.0.hours: a number in the range 0 – 24 is needed.", run({ night: "none", stages: [{ hours: "" }] })],
    [unknown("chanse"), () => travel.setTerrain("hill", { chanse: 20 })],
    ["changes: 20 is not valid", () => travel.setTerrain("hill", 20)],
    [unknown("level"), () => exhaustion.change({ actor, level: 1 })],
    [unknown("entry"), () => exhaustion.undo({ actor, entry: "" })],
  ]);
});

test("a number is read as it was meant, or refused", async () => {
  const actors = await gather(table, korga());
  const run = (distance) => table.gm.api.travel.run({ actors, hours: 0, distance });
  await expectRefused(
    ["1,000", "1.000"].map((text) => [`distance: "${text}" could be thousands or a fraction.`, () => run(text)]),
  );
  const read = [];
  table.gm.window.Hooks.on("gritAndGrapple.preTravelDay", ({ distance }) => void read.push(distance));
  for (const text of ["1,5", "1 000", "1'000"]) await done(table, run(text));
  expect(read).toEqual([1.5, 1000, 1000]);
});

test("a floor plan names an unknown option, and takes a scene as Foundry stores it", async () => {
  const walls = [{ c: [0, 0, 100, 0] }];
  const scene = await done(table, table.gm.window.Scene.create({ name: "Hall", walls }));
  const { floorPlan } = table.gm.api.rules;
  const data = scene.toObject();
  const place = { x: 500, y: 500, size: "lg" };
  expect(floorPlan(data).fit({ ...place, from: { x: 400, y: 400, elevation: 0 } })).toBe("free");
  const plan = floorPlan({ walls: data.walls, grid: data.grid });
  await expectRefused([
    [unknown("doors"), () => floorPlan({ walls, grid: data.grid, doors: [] })],
    [unknown("form"), () => plan.fit({ ...place, form: { x: 0, y: 0 } })],
    [unknown("from.z"), () => plan.fit({ ...place, from: { x: 0, y: 0, z: 0 } })],
  ]);
});
