import { SIZE } from "../creature";
import type { Point } from "../reach";
import { widthOf, type Fit } from "./fit";
import {
  clearance,
  distance,
  fourWays,
  heading,
  quarterTurn,
  separation,
  shifted,
  sideOf,
  type Segment,
} from "./geometry";
import { CLEAR_OF_WALLS, discFits, gapRange, passesGap, stepOffWalls } from "./room";
import { indexSegments, type SegmentIndex } from "./segment-index";

/** A wall as Foundry stores it. */
export interface WallData {
  c: readonly number[];
  /** 0 lets movement through. */
  move?: number | null;
  /** 0 is no door. */
  door?: number | null;
  /** The door's state; 1 is open. */
  ds?: number | null;
  /** 1 blocks only from the left, 2 only from the right. */
  dir?: number | null;
}

interface Wall extends Segment {
  dir: number;
  /** Its place among the scene's walls. */
  order: number;
}

/** Walls are drawn by hand: a corridor may be this many squares narrower than it was meant to be. */
const TOLERANCE = 0.25;
/** A point this near to a wall, in squares, is on it. */
const TOUCH = 0.015;
/** A centre this near to the line of a doorway stands in it. */
const THRESHOLD = 0.2;
/** A drag asks about the same places again and again, so this many answers are kept. */
const REMEMBERED = 256;
/** Slanted, so that no common wall runs along one. */
const NUDGES = fourWays(0.06, 0.04);

/** What a scene's walls leave room for. Points are in pixels, and are tokens' centres; margins are in squares. */
export class FloorPlan {
  readonly #walls: SegmentIndex<Wall>;
  readonly #openDoors: SegmentIndex<Wall>;
  readonly #known = new Map<number, Fit | null>();

  /** `square` is the number of pixels in 5 ft. */
  constructor(
    walls: readonly WallData[],
    readonly square: number,
    index: (walls: Wall[]) => SegmentIndex<Wall> = indexSegments,
  ) {
    const solid: Wall[] = [];
    const open: Wall[] = [];
    for (const [order, { c, move, door, ds, dir }] of walls.entries()) {
      const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = c;
      if (move === 0 || (x0 === x1 && y0 === y1)) continue;
      const wall = { a: this.#scaled({ x: x0, y: y0 }), b: this.#scaled({ x: x1, y: y1 }), dir: dir ?? 0, order };
      (door && ds === 1 ? open : solid).push(wall);
    }
    this.#walls = index(solid);
    this.#openDoors = index(open);
  }

  /** Whether a wall comes within a margin of a point. */
  touches(point: Point, margin = TOUCH): boolean {
    const at = this.#scaled(point);
    return clearance(this.#walls({ a: at, b: at }, margin), at) <= margin;
  }

  /** Whether a straight move crosses a wall or comes within a margin of one. */
  blocks(from: Point, to: Point, margin = TOUCH): boolean {
    const way = { a: this.#scaled(from), b: this.#scaled(to) };
    const faces = (wall: Wall) => wall.dir === 0 || sideOf(wall, way.a) > 0 === (wall.dir === 1);
    return this.#walls(way, margin).some((wall) => faces(wall) && separation(wall, way) <= margin);
  }

  /** Whether a wall lies between two points. Unlike `blocks`, a line may brush a corner. */
  separates(from: Point, to: Point): boolean {
    const aside = quarterTurn(heading(from, to));
    const hair = 2 * TOUCH * this.square;
    return [0, hair, -hair].every((by) => {
      const [start, end] = [shifted(from, aside, by), shifted(to, aside, by)];
      return this.blocks(start, end, 0) || this.blocks(from, start, 0) || this.blocks(end, to, 0);
    });
  }

  /** A centre that lies exactly on a wall, moved just off it to the side it came from. Any other is left as it is. */
  standing(centre: Point, from?: Point): Point {
    if (!from || !this.touches(centre)) return centre;
    const sides = this.#sides(centre).sort((p, q) => distance(p, from) - distance(q, from));
    return sides.find((side) => !this.blocks(from, side, 0)) ?? centre;
  }

  /** How a creature fits where it stands. A centre that is on a wall takes the narrowest side that it can be on. */
  fit(centre: Point, size: number): Fit {
    if (size < SIZE.large) return "free";
    return this.fitOffWalls(centre, size) ?? this.#fitOnWall(centre, widthOf(size));
  }

  /** As `fit`, for a Large or larger creature, but null where its centre is on a wall. */
  fitOffWalls(centre: Point, size: number): Fit | null {
    // One number for all three: no scene is a million pixels across.
    const key = (size * 2 ** 20 + centre.x) * 2 ** 20 + centre.y;
    let fit = this.#known.get(key);
    if (fit === undefined) {
      if (this.#known.size >= REMEMBERED) this.#known.clear();
      this.#known.set(key, (fit = this.#measure(this.#scaled(centre), widthOf(size))));
    }
    return fit;
  }

  #measure(at: Point, width: number): Fit | null {
    const ample = (width - TOLERANCE) / 2;
    const close = this.#walls({ a: at, b: at }, ample);
    const room = clearance(close, at);
    if (room >= ample) return "free";
    if (room <= TOUCH) return null;
    // Most narrow places are corridors. If the closest walls leave no room to be free, no others can add any.
    const tight = width - 1 - TOLERANCE;
    const isInPlainCorridor =
      room >= CLEAR_OF_WALLS &&
      room > gapRange(tight, THRESHOLD) &&
      !discFits(close, at, width - TOLERANCE, (width - 1) / 2);
    return isInPlainCorridor ? "squeezing" : this.#fitAmong(this.#wallsAround(at, width), at, width);
  }

  #fitOnWall(centre: Point, width: number): Fit {
    const walls = this.#wallsAround(this.#scaled(centre), width);
    const fits = this.#sides(centre).map((side) => this.#fitAmong(walls, this.#scaled(side), width));
    return (["squeezing", "free"] as const).find((fit) => fits.includes(fit)) ?? "blocked";
  }

  /** In the scene's order, so that the index does not decide which of two equally near walls is stepped off. */
  #wallsAround(at: Point, width: number) {
    return this.#walls({ a: at, b: at }, width + 0.5).sort((p, q) => p.order - q.order);
  }

  /** How a creature fits through the doorways and other gaps that a straight move passes. */
  fitThrough(from: Point, to: Point, size: number): Fit {
    if (size < SIZE.large) return "free";
    const way = { a: this.#scaled(from), b: this.#scaled(to) };
    const walls = this.#walls(way, widthOf(size));
    return this.#grade(way, widthOf(size), (room) => !passesGap(walls, way, room, 0));
  }

  #fitAmong(walls: Wall[], centre: Point, width: number): Fit {
    const at = stepOffWalls(walls, centre);
    const spot = { a: at, b: at };
    const has = (room: number) =>
      discFits(walls, at, room, (width - 1) / 2) && !passesGap(walls, spot, room, THRESHOLD);
    return this.#grade(spot, width, has);
  }

  /** A creature squeezes where only one a size smaller has room. An open door is a square wide, however it was drawn. */
  #grade(place: Segment, width: number, has: (room: number) => boolean): Fit {
    if (has(width - TOLERANCE)) return "free";
    const isAtDoor = () => this.#openDoors(place, 0.5).some((door) => separation(door, place) <= 0.5);
    return has(width - 1 - TOLERANCE) || (width === 2 && isAtDoor()) ? "squeezing" : "blocked";
  }

  #sides(centre: Point) {
    return NUDGES.map((nudge) => shifted(centre, nudge, this.square)).filter((side) => !this.touches(side));
  }

  #scaled({ x, y }: Point): Point {
    return { x: x / this.square, y: y / this.square };
  }
}
