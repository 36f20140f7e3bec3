export interface Point {
  x: number;
  y: number;
}

/** A creature's space. Every length is in grid cells. */
export interface Space extends Point {
  width: number;
  height: number;
  bottom: number;
  top: number;
}

/** Tokens are placed by hand and in whole pixels, so edges that look flush rarely are. */
const SLACK = 0.1;

const between = (a: number, aLength: number, b: number, bLength: number) =>
  Math.max(0, a - (b + bLength), b - (a + aLength));

/** The empty cells between two spaces on a square grid. A diagonal counts as a straight step. */
export const squareGap = (a: Space, b: Space) =>
  Math.max(between(a.x, a.width, b.x, b.width), between(a.y, a.height, b.y, b.height));

/** The shortest line between two spaces on a gridless scene. */
export const straightGap = (a: Space, b: Space) =>
  Math.hypot(between(a.x, a.width, b.x, b.width), between(a.y, a.height, b.y, b.height));

export const verticalGap = (a: Space, b: Space) => between(a.bottom, a.top - a.bottom, b.bottom, b.top - b.bottom);

/**
 * The reach needed to cross a gap, in steps of 5 ft. A neighbour has no gap and needs 5 ft; one empty 5 ft cell in
 * between needs 10.
 */
export const reachAcross = (gapInFeet: number) => (Math.floor(gapInFeet / 5 + SLACK) + 1) * 5;

export const NEIGHBOURS_REACH = reachAcross(0);

/** A held creature's elevation once its holder has risen or sunk. One that was lower waits until the holder passes it. */
export const draggedTo = (elevation: number, holderFrom: number, holderTo: number) =>
  Math.max(elevation + holderTo - holderFrom, Math.min(elevation, holderTo));
