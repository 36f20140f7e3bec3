import { addActor, bandit, korga, ogre } from "../tests/support/cast.js";
import { addScene, addToken, cellOf, drag, preview } from "../tests/support/map.js";
import { withTable } from "./support/table.js";
import { importRules, median, timeEach } from "./support/timing.js";

const CELL = 100;
const LARGE = 3;
/** A block of the dungeon is 6 cells square. */
const BLOCK = 6;

function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/**
 * Rows of rooms, with a corridor one cell wide below each row and a doorway from each room. Walls are drawn a cell at a
 * time and a little crooked. More walls make a larger dungeon, not a denser one.
 */
function dungeon(count) {
  const random = seeded(1);
  const corner = (x, y) => [x, y].map((cells) => Math.round(cells * CELL + random() * 6 - 3));
  const side = Math.ceil(Math.sqrt(count / 16));
  const walls = [];
  for (let block = 0; walls.length < count; block++) {
    const [left, top] = [(block % side) * BLOCK, Math.floor(block / side) * BLOCK];
    const add = (x, y, across, down) =>
      walls.push({ c: [...corner(left + x, top + y), ...corner(left + x + across, top + y + down)] });
    for (let x = 0; x < BLOCK; x++) for (const y of x === 2 ? [0] : [0, 5]) add(x, y, 1, 0);
    for (let y = 0; y < 5; y++) add(0, y, 0, 1);
  }
  return { walls: walls.slice(0, count), width: side * BLOCK, height: Math.floor(count / 16 / side) * BLOCK };
}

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

async function measureSqueezing(report) {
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
  const against = (name, value, limit, ok) => report({ ...figure, baseline: { name, value }, limit, ok });
  against("scanning every wall", scanned, "20 times as fast", large * 20 <= scanned);
  against("sifting every wall's bounding box first", sifted, "faster", large < sifted);
  against("at 500 walls", small, "at most twice that", large <= small * 2);

  const [walls, wallsSize] = sized(() => dungeon(5000).walls);
  const [, size] = sized(() => new FloorPlan(walls, CELL));
  const baseline = { name: "the walls' own data", value: wallsSize };
  report({ name: "the index of 5,000 walls", value: size, unit: "MB", baseline, limit: 10, ok: size < 10 });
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

/** Splits a preview's time between the module, with the calls that it makes, and the stand-in and system around it. */
function splitClock({ CONFIG, Hooks }) {
  const spent = { ours: 0, theirs: 0 };
  let [owner, since] = ["theirs", 0];
  function handTo(next) {
    const [now, previous] = [performance.now(), owner];
    spent[owner] += now - since;
    [owner, since] = [next, now];
    return previous;
  }
  function charge(object, key, to) {
    const original = object[key];
    object[key] = function (...args) {
      const previous = handTo(to);
      const result = original.apply(this, args);
      handTo(previous);
      return result;
    };
  }
  const { prototype } = CONFIG.Token.objectClass;
  for (const method of ["findMovementPath", "constrainMovementPath", "measureMovementPath"]) {
    charge(prototype, method, "ours");
    charge(Object.getPrototypeOf(prototype), method, "theirs");
  }
  for (const question of ["Blocking", "Difficult"]) {
    for (const listener of Hooks.events[`dnd5e.determineOccupiedGridSpace${question}`]) charge(listener, "fn", "ours");
  }
  // Processor time is too slow to read at each hand-over, so it is read once and shared out as the time on the clock was.
  return (work, runs) => {
    Object.assign(spent, { ours: 0, theirs: 0 });
    const start = process.cpuUsage();
    since = performance.now();
    for (let run = 0; run < runs; run++) work(run);
    handTo("theirs");
    const { user, system } = process.cpuUsage(start);
    const scale = Math.min(1, (user + system) / 1000 / (spent.ours + spent.theirs)) / runs;
    return { ours: spent.ours * scale, theirs: spent.theirs * scale };
  };
}

/**
 * The stand-in scans every token and wall where Foundry has an index, and its garbage would be collected on our time. No
 * wall or bystander moves here, so its answers can be kept.
 */
function remember(object, method, keyOf) {
  const original = object[method];
  const answers = new Map();
  object[method] = function (argument) {
    const key = keyOf(argument, this);
    if (!answers.has(key)) answers.set(key, original.call(this, argument));
    return answers.get(key);
  };
}

async function measureDragging(report, table) {
  const { gm, server } = table;
  const { walls, width, height } = dungeon(5000);
  const scene = await addScene(table, { width: width * CELL, height: (height + BLOCK) * CELL, walls });
  const movers = {
    "an ogre down a corridor": await addToken(table, await addActor(table, ogre()), [2, 16.5]),
    "a Medium creature": await addToken(table, await addActor(table, korga(), {}), [2, 29], { disposition: -1 }),
  };
  // Five allies stand on each one's way, and the others in the rooms.
  const extra = (await (await addActor(table, bandit())).getTokenDocument()).toObject();
  const cells = Array.from({ length: 198 }, (_, at) =>
    at < 10 ? [10 + at * 5, at % 2 ? 17 : 29] : [(at % 18) * BLOCK + 3, Math.floor(at / 18) * BLOCK + 4],
  );
  await scene.createEmbeddedDocuments(
    "Token",
    cells.map(([x, y]) => ({ ...extra, x: x * CELL, y: y * CELL })),
  );
  await table.settle();

  const { canvas, TokenDocument } = gm.window;
  remember(canvas.tokens.quadtree, "getObjects", ({ x, y }) => `${x} ${y}`);
  remember(TokenDocument.prototype, "getOccupiedGridSpaceOffsets", ({ x, y }, { id }) => `${id} ${x} ${y}`);
  const clock = splitClock(gm.window);
  for (const [name, token] of Object.entries(movers)) {
    const to = [62, Math.floor(cellOf(token)[1])];
    const { spaces, cost } = preview(gm, token, to);
    if (spaces !== 60 || cost <= 300) throw new Error(`The drag of ${name} is ${spaces} squares and costs ${cost}.`);
    const { x } = token._source;
    function hover(run) {
      // Each drag starts a pixel further on, so that little can be answered from the one before.
      token._source.x = x + run;
      preview(gm, token, to);
    }
    const runs = Array.from({ length: 11 }, () => clock(hover, 49));
    token._source.x = x;
    const value = median(runs.map(({ ours }) => ours));
    report({
      name: `our share of previewing ${name}, 60 squares, 5,000 walls, 200 tokens`,
      value,
      unit: "ms",
      baseline: { name: "the stand-in's and the double's share", value: median(runs.map(({ theirs }) => theirs)) },
      limit: 2,
      ok: value <= 2,
    });
  }

  const before = server.writes.length;
  await drag(gm, movers["an ogre down a corridor"], [6, 16]);
  const writes = server.writes.slice(before);
  const own = writes.filter(({ documentName }) => documentName === "Token").slice(0, 1).length;
  report({
    name: "a move that changes no status adds",
    value: writes.length - own,
    unit: "writes",
    baseline: { name: "the move itself", value: own },
    limit: 0,
    ok: own === 1 && writes.length === own,
  });
}

export async function measure(report) {
  await measureSqueezing(report);
  await withTable({}, (table) => measureDragging(report, table));
}
