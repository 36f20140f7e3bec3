import { expect, onTestFinished, test } from "vitest";
import { addActor, korga } from "../../support/cast.js";
import { setStatus } from "../../support/dnd5e.js";
import { addScene, addToken, drag } from "../../support/map.js";
import { useTable } from "../../support/table.js";

const table = useTable({ players: [] });

test("a module that measures a move while it constrains it is told the cost of squeezing", async () => {
  const { gm } = table;
  await addScene(table);
  const token = await addToken(table, await addActor(table, korga()), [2, 2]);
  await setStatus(table, gm, token.actor, "squeezing", true);

  const beneathOurs = Object.getPrototypeOf(gm.window.CONFIG.Token.objectClass.prototype);
  const { constrainMovementPath } = beneathOurs;
  onTestFinished(() => void (beneathOurs.constrainMovementPath = constrainMovementPath));
  const costs = new Set();
  beneathOurs.constrainMovementPath = function (waypoints, options) {
    costs.add(this.measureMovementPath(waypoints, options).cost);
    return constrainMovementPath.call(this, waypoints, options);
  };
  await drag(gm, token, [5, 2]);
  expect([...costs]).toEqual([30]);
});
