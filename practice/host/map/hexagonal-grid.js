import { BaseGrid } from "./grid.js";

/** From corner to corner of a hexagon that is one across from side to side. */
const LONG = 2 / Math.sqrt(3);

const cubeDistance = (a, b) => Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));

function roundAxial({ q, r }) {
  const exact = [q, r, -q - r];
  const rounded = exact.map(Math.round);
  const errors = exact.map((value, axis) => Math.abs(value - rounded[axis]));
  rounded[errors.indexOf(Math.max(...errors))] -= rounded[0] + rounded[1] + rounded[2];
  return { q: rounded[0], r: rounded[1] };
}

/** Worked out as rows in axial coordinates. A grid of columns is the same with x and y exchanged. */
export class HexagonalGrid extends BaseGrid {
  constructor({ columns = false, even = false, ...config }) {
    super(config);
    Object.assign(this, { columns, even, type: 2 + (columns ? 2 : 0) + (even ? 1 : 0) });
    this[columns ? "sizeX" : "sizeY"] = this.size * LONG;
  }

  /** Turns a point between this grid's orientation and that of rows. */
  _turned({ x, y }) {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  getShape() {
    const radius = (this.size * LONG) / 2;
    const angles = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3);
    return angles.map((angle) => this._turned({ x: radius * Math.sin(angle), y: -radius * Math.cos(angle) }));
  }

  #shift(row) {
    return this.even ? Math.ceil(row / 2) : Math.floor(row / 2);
  }

  #axialOf({ i, j }) {
    const [row, place] = this.columns ? [j, i] : [i, j];
    return { q: place - this.#shift(row), r: row };
  }

  #offsetOf({ q, r }) {
    const place = q + this.#shift(r);
    return this.columns ? { i: place, j: r } : { i: r, j: place };
  }

  #axialAt(point) {
    const { x, y } = this._turned(point);
    const r = (y / (this.size * LONG) - 0.5) / 0.75;
    return { q: x / this.size - (this.even ? 0.5 : 0) - r / 2, r };
  }

  _offsetAt(point) {
    return this.#offsetOf(roundAxial(this.#axialAt(point)));
  }

  _centerOf(offset) {
    const { q, r } = this.#axialOf(offset);
    return this._turned({ x: (q + r / 2 + (this.even ? 0.5 : 0)) * this.size, y: (0.75 * r + 0.5) * this.size * LONG });
  }

  _line(from, to) {
    const [a, b] = [this.#axialOf(from), this.#axialOf(to)];
    const rise = "k" in from && "k" in to ? to.k - from.k : null;
    const length = Math.max(cubeDistance(a, b), Math.abs(rise));
    return Array.from({ length }, (_, index) => {
      const share = (index + 1) / length;
      // The nudge settles a line that runs exactly between two cells.
      const cell = roundAxial({ q: a.q + (b.q - a.q) * share + 1e-6, r: a.r + (b.r - a.r) * share + 2e-6 });
      const layer = rise === null ? {} : { k: from.k + Math.round(rise * share) };
      return this.getOffset({ ...this.#offsetOf(cell), ...layer });
    });
  }

  _span(a, b) {
    const cells = Math.max(cubeDistance(this.#axialAt(a), this.#axialAt(b)), this._deltas(a, b)[2]);
    return { cells: Math.round(cells * 1e6) / 1e6, diagonals: 0 };
  }
}
