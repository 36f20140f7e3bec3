import { updateDoc } from "../../../adapter/documents";
import { forgetPlans, planOf } from "../../../adapter/movement/floor";
import { narrowSpacesOf } from "../../../adapter/movement/narrow-space";
import { statusSlows } from "../../../adapter/movement/squeezing-status";
import { FORCED_ACTION, positionOf, sceneOf } from "../../../adapter/tokens";
import { isOn } from "../../../core/house-rules";
import { say } from "../../../core/wording";
import { SIZE } from "../../../rules/creature";
import type { Point } from "../../../rules/reach";
import { needFeature, present, same, skip, type Check } from "../check";
import { CELL, CELL_FEET, cellIn } from "../stage";

/** What the module overrides on a drawn token. The declared types are for Foundry 13 alone, and lack the internal one. */
interface PathMethods {
  measureMovementPath(waypoints: object[], options: object): { cost: number };
  _getDragConstrainOptions(): unknown;
  _getDragWaypointPosition(current: Point, changes: Point, options: { snap: boolean }): Point;
  _getShiftedPosition(dx: number, dy: number, dz: number): Point;
}

const methodsOf = (object: object) => object as PathMethods;

export const PATH_CHECKS = {
  region: {
    rules: ["squeezing"],
    async run({ stage }) {
      needFeature("movement");
      const token = await stage.token("region");
      const region = await stage.narrow("region");
      const found = () => narrowSpacesOf(sceneOf(token)).find((each) => each.region === region);
      const isInside = (column: number) =>
        token.testInsideRegion(region, { ...positionOf(token), ...cellIn("region", column) });
      same("largest", found()?.largest, SIZE.small);
      same("testInsideRegion (4)", isInside(4), true);
      same("testInsideRegion (7)", isInside(7), false);
      await updateDoc(present("RegionBehavior", region.behaviors.contents[0]), { disabled: true });
      same("active (disabled)", found() !== undefined, false);
    },
  },

  pathCost: {
    rules: ["squeezing", "alliesDifficult"],
    async run({ stage }) {
      needFeature("movement");
      if (!isOn("squeezing") || statusSlows()) skip("SelfCheck.Skip.RuleOff", { rule: say("Switches.squeezing.name") });
      const { token, object } = await stage.drawn("pathCost");
      const stopsBy = (action: string) =>
        [1, 7].map((at) => ({ ...positionOf(token), ...cellIn("pathCost", at), action }));
      const cost = (action: string) => methodsOf(object).measureMovementPath(stopsBy(action), { preview: true }).cost;
      same("cost", cost("walk"), 6 * CELL_FEET);
      await stage.narrow("pathCost");
      same("cost (squeezing)", cost("walk"), (6 + 3) * CELL_FEET);
      same("cost (forced)", cost(FORCED_ACTION), 0);
    },
  },

  steps: {
    rules: ["squeezeFromWalls"],
    async run({ stage }) {
      const { token, object } = await stage.drawn("steps");
      const [methods, from] = [methodsOf(object), positionOf(token)];
      const pointer = { x: 3.2 * CELL, y: from.y };
      present("_getDragConstrainOptions", methods._getDragConstrainOptions());
      same("_getDragWaypointPosition", methods._getDragWaypointPosition(from, pointer, { snap: true }).x, 3 * CELL);
      same("_getShiftedPosition", methods._getShiftedPosition(1, 0, 0).x, 2 * CELL);
    },
  },

  oneWayWalls: {
    rules: ["shove", "repositioning"],
    async run(scratch) {
      const { token, object } = await scratch.stage.drawn("walls");
      const [scene, position, { x, y }] = [sceneOf(token), positionOf(token), cellIn("walls", 3)];
      await scratch.embed(scene, "Wall", { c: [x, y, x, y + CELL], dir: 1 });
      forgetPlans(scene);
      const centre = (column: number) => token.getCenterPoint({ ...position, ...cellIn("walls", column) });
      const isBlocked = (from: number, to: number) => {
        const ours = planOf(scene, position.level).blocks(centre(from), centre(to));
        const foundrys = object.checkCollision(centre(to), { origin: centre(from), type: "move", mode: "any" });
        same(`checkCollision (${from}, ${to})`, foundrys, ours);
        return ours;
      };
      same("dir", isBlocked(2, 3) !== isBlocked(3, 2), true);
    },
  },
} satisfies Record<string, Check>;
