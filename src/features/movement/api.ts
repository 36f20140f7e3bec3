import * as v from "valibot";
import { pixelsPerSquare } from "../../adapter/movement/floor";
import { FORCED_ACTION } from "../../adapter/tokens";
import { tokenSchema } from "../../core/arguments";
import { parseInput } from "../../core/refusal";
import { choiceOf, finite, listUpTo, positive } from "../../core/schemas";
import { SIZE } from "../../rules/creature";
import { FloorPlan } from "../../rules/movement/floor-plan";
import { fitOf } from "./squeezing";

const MOST_WALLS = 100_000;

/** dnd5e's keys, and the words that they stand for. */
const SIZES = { ...SIZE, sm: SIZE.small, med: SIZE.medium, lg: SIZE.large, grg: SIZE.gargantuan };

const code = v.optional(finite);
const point = { x: finite, y: finite };

const wall = v.object({
  c: v.pipe(
    v.array(finite),
    v.check((ends) => ends.length === 4),
  ),
  move: code,
  door: code,
  ds: code,
  dir: code,
});

const planInput = v.object({
  walls: listUpTo(wall, MOST_WALLS),
  grid: v.object({ size: positive, distance: v.optional(positive, 5), units: v.optional(v.string(), "ft") }),
});

const fitInput = v.object({
  ...point,
  size: choiceOf(Object.keys(SIZES) as (keyof typeof SIZES)[]),
  from: v.optional(v.object(point)),
});

const tokenInput = v.object({ token: tokenSchema });

export const movementRules = {
  /** Reads plain walls once, to answer many questions about who fits where. */
  floorPlan(input: v.InferInput<typeof planInput>) {
    const { walls, grid } = parseInput(planInput, input);
    const plan = new FloorPlan(walls, pixelsPerSquare(grid));
    return {
      /** `x` and `y` are a token's centre. `from`, where it came from, settles the side of a wall that it is on. */
      fit(place: v.InferInput<typeof fitInput>) {
        const { x, y, size, from } = parseInput(fitInput, place);
        return plan.fit(plan.standing({ x, y }, from), SIZES[size]);
      },
    };
  },
};

export const movementApi = {
  /** The movement action that marks a waypoint as forced. */
  forcedAction: FORCED_ACTION,
  /** How a token fits where it stands, by the walls and Regions, whatever its status says. */
  fit: (token: TokenDocument) => fitOf(parseInput(tokenInput, { token }).token),
};
