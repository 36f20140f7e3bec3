import { BaseGrid } from "./grid.js";

const AXES = ["i", "j", "k"];
const ILLEGAL = 6;

/** Every second diagonal costs one more cell. `shift` is 1 when the first one does. */
const alternating = (shift) => (diagonals, _, before) =>
  Math.floor((before + diagonals + shift) / 2) - Math.floor((before + shift) / 2);

/** By `core.gridDiagonals`: the extra cells for a number of diagonals, of which some run along all three axes. */
const SURCHARGES = [
  () => 0,
  (diagonals, steep) => (Math.SQRT2 - 1) * diagonals + (Math.sqrt(3) - Math.SQRT2) * steep,
  (diagonals, steep) => diagonals / 2 + steep / 4,
  (diagonals, steep) => diagonals + steep,
  alternating(0),
  alternating(1),
  (diagonals, steep) => diagonals + steep,
];

export class SquareGrid extends BaseGrid {
  type = 1;

  constructor({ diagonals = 0, ...config }) {
    super(config);
    this.diagonals = diagonals;
  }

  getShape() {
    const half = this.size / 2;
    return [-half, half, half, -half].map((x, corner) => ({ x, y: corner < 2 ? -half : half }));
  }

  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  _centerOf({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  /** The cells after `from`, up to and including `to`. */
  _line(from, to) {
    const axes = AXES.filter((axis) => axis in from && axis in to);
    const length = Math.max(...axes.map((axis) => Math.abs(to[axis] - from[axis])));
    const cells = [];
    let cell = from;
    for (let step = 1; step <= length; step++) {
      for (const axis of axes) {
        const value = from[axis] + Math.round(((to[axis] - from[axis]) * step) / length);
        if (value === cell[axis]) continue;
        cell = { ...cell, [axis]: value };
        if (this.diagonals === ILLEGAL) cells.push(cell);
      }
      if (this.diagonals !== ILLEGAL) cells.push(cell);
    }
    return cells;
  }

  _span(a, b, diagonalsBefore) {
    const [steep, diagonals, longest] = this._deltas(a, b).sort((left, right) => left - right);
    const cells = longest + SURCHARGES[this.diagonals](diagonals, steep, diagonalsBefore);
    return { cells, diagonals: this.diagonals === ILLEGAL ? 0 : Math.round(diagonals) };
  }
}
