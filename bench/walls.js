import { CELL, dungeon, seeded } from "./support/dungeon.js";
import { importRules, timeEach } from "./support/timing.js";

const LARGE = 3;

/** No index: the test looks at every wall. */
const scanning = (walls) => () => walls;

/** The best that can be done without an index: one pass over the walls' bounding boxes first. */
const sifting = (walls) => (around, margin) => {
  const [left, right] = [Math.min(around.a.x, around.b.x) - margin, Math.max(around.a.x, around.b.x) + margin];
  const [top, bottom] = [Math.min(around.a.y, around.b.y) - margin, Math.max(around.a.y, around.b.y) + margin];
  return walls.filter(
    ({ a, b }) =>
      Math.max(a.x, b.x) >= left &&
      Math.min(a.x, b.x) <= right &&
      Math.max(a.y, b.y) >= top &&
      Math.min(a.y, b.y) <= bottom,
  );
};

export async function measure(report) {
  const { FloorPlan } = await importRules("movement/floor-plan");
  // More than a plan remembers, so that each is worked out.
  const PROBES = 500;
  function probing(count, index) {
    const { walls, width, height } = dungeon(count);
    const plan = new FloorPlan(walls, CELL, index);
    const random = seeded(2);
    const points = Array.from({ length: PROBES }, () => ({ x: random() * width * CELL, y: random() * height * CELL }));
    return () => points.map((point) => plan.fit(point, LARGE));
  }
  const works = [probing(5000), probing(5000, scanning), probing(5000, sifting), probing(500)];
  if (String(works[0]()) !== String(works[1]())) throw new Error("The index and the scan disagree.");
  const [large, scanned, sifted, small] = timeEach(works).map((time) => (time * 1000) / PROBES);
  const figure = { name: "the squeezing test at 5,000 walls", value: large, unit: "µs" };
  const against = (name, value, mostRatio) => report({ ...figure, baseline: { name, value }, mostRatio });
  against("scanning every wall", scanned, 1 / 20);
  against("sifting every wall's bounding box first", sifted, 1);
  against("at 500 walls", small, 2);

  const [walls, wallsSize] = sized(() => dungeon(5000).walls);
  const [, size] = sized(() => new FloorPlan(walls, CELL));
  const baseline = { name: "the walls' own data", value: wallsSize };
  report({ name: "the floor plan of 5,000 walls", value: size, unit: "MB", baseline, most: 10 });
}

/** Gives what is built, and the megabytes that it keeps. */
function sized(build) {
  function used() {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }
  const before = used();
  const built = build();
  return [built, (used() - before) / 1e6];
}
