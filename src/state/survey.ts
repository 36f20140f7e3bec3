import { isCreature } from "../adapter/dnd5e";
import { lastSideOf, planOf } from "../adapter/movement/floor";
import { narrowSpacesOf } from "../adapter/movement/narrow-space";
import { sizeOf } from "../adapter/snapshot";
import { feetPerCell, positionOf, sceneOf, type Position } from "../adapter/tokens";
import { isOn } from "../core/house-rules";
import { SIZE } from "../rules/creature";
import { fitBySize, sizeOnMap, tighter, type Fit } from "../rules/movement/fit";
import type { FloorPlan } from "../rules/movement/floor-plan";
import { lerp, shifted } from "../rules/movement/geometry";
import type { Point } from "../rules/reach";

/** A place on a token's path, and how it fits there. */
export interface Stop {
  position: Position;
  size: number;
  fit: Fit;
  /** Absent where walls cannot make this creature squeeze. */
  walls?: { plan: FloorPlan; centre: Point };
}

/** What stays the same from step to step, until the token changes its size or its level. */
interface Body extends Pick<Position, "width" | "height" | "level"> {
  size: number;
  walls?: { plan: FloorPlan; toCentre: Point };
}

export function partWay(from: Position, to: Position, share: number): Position {
  const { width, height, depth, shape, level } = to;
  const { x, y } = lerp(from, to, share);
  const elevation = from.elevation + (to.elevation - from.elevation) * share;
  return { x: Math.round(x), y: Math.round(y), elevation, width, height, depth, shape, level };
}

/** Judges one creature's places by the walls and the narrow Regions. Make one for each question: it holds a snapshot. */
export class Survey {
  readonly #token: TokenDocument;
  readonly #sheetSize: number;
  readonly #feetPerCell: number;
  readonly #spaces: ReturnType<typeof narrowSpacesOf>;
  #body?: Body;

  /** Null where nothing can squeeze: the rule is off, or the token is no creature. */
  static of(token: TokenDocument): Survey | null {
    return token.actor && isCreature(token.actor) && isOn("squeezing") ? new Survey(token, token.actor) : null;
  }

  private constructor(token: TokenDocument, actor: Actor) {
    this.#token = token;
    this.#sheetSize = sizeOf(actor);
    this.#feetPerCell = feetPerCell(sceneOf(token));
    this.#spaces = narrowSpacesOf(sceneOf(token));
  }

  stopAt(position = positionOf(this.#token), previous?: Stop): Stop {
    const { size, walls } = this.#bodyAt(position);
    const fit = this.#fitInRegions(position, size);
    if (!walls) return { position, size, fit };
    const { plan, toCentre } = walls;
    const middle = shifted(toCentre, position);
    const offWalls = plan.fitOffWalls(middle, size);
    const centre = offWalls ? middle : plan.standing(middle, previous?.walls?.centre ?? lastSideOf(this.#token));
    return { position, size, fit: tighter(fit, offWalls ?? plan.fit(centre, size)), walls: { plan, centre } };
  }

  #bodyAt(position: Position): Body {
    const { width, height, level } = position;
    if (this.#body?.width === width && this.#body.height === height && this.#body.level === level) return this.#body;
    const size = sizeOnMap(this.#sheetSize, Math.min(width, height), this.#feetPerCell);
    const walls =
      size >= SIZE.large && isOn("squeezeFromWalls")
        ? {
            plan: planOf(sceneOf(this.#token), level),
            toCentre: this.#token.getCenterPoint({ ...position, x: 0, y: 0 }),
          }
        : undefined;
    return (this.#body = { width, height, level, size, walls });
  }

  /** The tightest place that a straight move passes on its way, such as a doorway. */
  between(from: Stop, to: Stop): Fit {
    const fit = this.#spaces.length ? this.#fitInRegions(partWay(from.position, to.position, 0.5), to.size) : "free";
    if (!from.walls || !to.walls) return fit;
    return tighter(fit, to.walls.plan.fitThrough(from.walls.centre, to.walls.centre, to.size));
  }

  #fitInRegions(position: Position, size: number): Fit {
    let fit: Fit = "free";
    for (const { region, largest } of this.#spaces) {
      if (size > largest && this.#token.testInsideRegion(region, position))
        fit = tighter(fit, fitBySize(size, largest));
    }
    return fit;
  }
}
