import { SIZE } from "../creature";
import type { Space } from "../reach";

export type Side = "friendly" | "neutral" | "hostile" | "secret";

/** What the rules of spaces know about a creature's token. */
export interface Occupant {
  side: Side;
  size: number;
  isSwarm: boolean;
  /** Dead, hidden or on another plane: in nobody's way. */
  isAbsent: boolean;
}

/** Tokens are placed by hand, so spaces that only touch may overlap by this many cells. */
const SLACK = 0.15;

const shared = (a: number, aLength: number, b: number, bLength: number) =>
  Math.min(a + aLength, b + bLength) - Math.max(a, b);

export const overlapInHeight = (a: Space, b: Space) =>
  a.bottom === b.bottom || shared(a.bottom, a.top - a.bottom, b.bottom, b.top - b.bottom) > SLACK;

export const squaresOverlap = (a: Space, b: Space) =>
  shared(a.x, a.width, b.x, b.width) > SLACK && shared(a.y, a.height, b.y, b.height) > SLACK;

/** Without a grid, a space is the round token that people see. */
export function roundsOverlap(a: Space, b: Space): boolean {
  const across = (a.x + a.width / 2 - b.x - b.width / 2) / ((a.width + b.width) / 2 - SLACK);
  const down = (a.y + a.height / 2 - b.y - b.height / 2) / ((a.height + b.height) / 2 - SLACK);
  return across * across + down * down < 1;
}

/** A neutral creature is hostile to nobody, and a friendly one only to the hostile. */
export const isNonhostile = (mover: Side, other: Side) =>
  other === mover || other === "neutral" || (other === "friendly" && mover === "neutral");

/** A larger ally may be a mount. */
export const mayCarry = (mount: Occupant, rider: Occupant) => mount.side === rider.side && mount.size > rider.size;

const takesUpRoom = ({ isAbsent, isSwarm, size }: Occupant) => !isAbsent && !isSwarm && size > SIZE.tiny;

/** Whether a creature may end its move in another's space. */
export const mayShare = (mover: Occupant, other: Occupant) =>
  !takesUpRoom(mover) || !takesUpRoom(other) || mayCarry(other, mover);
