import { addActor, bandit, korga, ogre } from "../tests/support/cast.js";
import { addScene, addToken, cellOf, drag, preview } from "../tests/support/map.js";
import { BLOCK, CELL, dungeon } from "./support/dungeon.js";
import { splitClock } from "./support/split-clock.js";
import { withTable } from "./support/table.js";
import { median } from "./support/timing.js";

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
      mostRatio: 0.08,
    });
  }

  const before = server.writes.length;
  await drag(gm, movers["an ogre down a corridor"], [6, 16]);
  const [move, ...added] = server.writes.slice(before);
  if (move?.documentName !== "Token") throw new Error("The ogre did not move.");
  report({
    name: "a move that changes no status adds",
    value: added.length,
    unit: "writes",
    most: 0,
  });
}

export const measure = (report) => withTable({}, (table) => measureDragging(report, table));
