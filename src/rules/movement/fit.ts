import { SIZE } from "../creature";

export type Fit = "free" | "squeezing" | "blocked";

const TIGHTNESS = { free: 0, squeezing: 1, blocked: 2 };

export const tighter = (a: Fit, b: Fit) => (TIGHTNESS[b] > TIGHTNESS[a] ? b : a);

/** The width of a creature's space, in 5 ft squares. */
export const widthOf = (size: number) => Math.max(1, size - SIZE.small);

/** In a place where `largest` is the largest size that fits freely. */
export const fitBySize = (size: number, largest: number): Fit =>
  size <= largest ? "free" : size === largest + 1 ? "squeezing" : "blocked";

/**
 * A creature's size on the map. It is the sheet's while the token agrees, counted in cells or in feet. A token that was
 * resized by hand, as for Enlarge or Reduce, is as big as it looks.
 */
export function sizeOnMap(sheetSize: number, cells: number, feetPerCell: number): number {
  const widths = [cells, (cells * feetPerCell) / 5].map((squares) => Math.max(1, Math.round(squares)));
  if (widths.includes(widthOf(sheetSize))) return sheetSize;
  return Math.min(SIZE.gargantuan, Math.min(...widths) + SIZE.small);
}
