import * as v from "valibot";
import { pixelsPerSquare } from "../../adapter/movement/floor";
import { FORCED_ACTION } from "../../adapter/tokens";
import { tokenSchema } from "../../core/arguments";
import { maySee } from "../../core/audience";
import { parseField, parseInput, refuseField } from "../../core/refusal";
import { choiceOf, finite, listUpTo, optionsOf, positive } from "../../core/schemas";
import { SIZE } from "../../rules/creature";
import { FloorPlan } from "../../rules/movement/floor-plan";
import { fitOf } from "./squeezing";

const MOST_WALLS = 100_000;

/** dnd5e's keys, and the words that they stand for. */
const SIZES = { ...SIZE, sm: SIZE.small, med: SIZE.medium, lg: SIZE.large, grg: SIZE.gargantuan };

const code = v.optional(finite);
/** Foundry's points have an elevation, which a floor plan has no use for. */
const point = { x: finite, y: finite, elevation: code };

const wall = v.object({
  c: v.pipe(v.array(finite), v.length(4)),
  move: code,
  door: code,
  ds: code,
  dir: code,
});

/** Walls and grids come as Foundry stores them, with much else in them. */
const planFields = {
  walls: listUpTo(wall, MOST_WALLS),
  grid: v.object({ size: positive, distance: v.optional(positive, 5), units: v.optional(v.string(), "ft") }),
};

const isSceneData = (input: unknown) => v.is(v.object({ tokens: v.custom(Array.isArray) }), input);
const planInput = v.lazy((input) => (isSceneData(input) ? v.object(planFields) : optionsOf(planFields)));

/** A point on the canvas inherits methods, which are not options. */
const ownFields = v.transform((input: unknown) => (typeof input === "object" && input ? { ...input } : input));

const fitInput = optionsOf({
  ...point,
  size: choiceOf(Object.keys(SIZES) as (keyof typeof SIZES)[]),
  from: v.optional(v.pipe(v.unknown(), ownFields, optionsOf(point))),
});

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
  fit(input: unknown) {
    const token = parseField("token", tokenSchema, input);
    // To a player, a hidden token is not there.
    return maySee("presence", token) ? fitOf(token) : refuseField("token", "Error.NotToken");
  },
};
