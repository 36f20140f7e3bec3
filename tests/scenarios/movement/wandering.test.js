import { expect, test } from "vitest";
import { bandit, korga, ogre, pip } from "../../support/cast.js";
import * as map from "../../support/map.js";
import { useTable } from "../../support/table.js";
import { addCorridor, addWall, has, hold, place } from "./stage.js";

const table = useTable({ players: [] });
const KEYS = ["up", "down", "left", "right", "right", "up-right", "down-right", "down-left"];
const MOVES = Number(process.env.MOVES ?? 40);

/** In the room or the corridor, and not behind their walls. */
const isOnFloor = ({ x, y }) => x <= 1000 || (y >= 500 && y <= 600);

test.each([
  ["square", korga, bandit],
  ["square", ogre, pip],
  ["square", korga, ogre],
  ["hex", korga, bandit],
  ["hexColumns", ogre, pip],
  ["gridless", ogre, pip],
])(
  "wandering at random, %#: on %s the held creature keeps up and stays on the floor",
  async (grid, holding, caught) => {
    await map.addScene(table, { grid });
    await addCorridor(table);
    await addWall(table, 24, 5, 24, 6);
    await addWall(table, 7, 7, 7, 11);
    const holder = await place(table, holding(), [7, 4]);
    const held = await place(table, caught(), [caught === ogre ? 5 : 6, 4]);
    await hold(table, holder, held);

    let seed = 7;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    for (let move = 0; move < MOVES; move++) {
      const before = [holder, held].map(map.cellOf);
      if (below(2)) await map.step(table.gm, holder, KEYS[below(KEYS.length)]);
      else await map.drag(table.gm, holder, [4 + below(14), 3 + below(4)]);
      const story = JSON.stringify({ move, before, after: [holder, held].map(map.cellOf) });
      expect(has(held, "grappled"), story).toBe(true);
      expect(isOnFloor(held.getCenterPoint()), story).toBe(true);
    }
  },
);
