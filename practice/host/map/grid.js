/** Coordinates are an offset `{ i, j, k? }` (row, column, layer) or a point `{ x, y, elevation? }`. */
export const isOffset = (coords) => "i" in coords;

const TOTALS = ["distance", "cost", "spaces", "diagonals", "euclidean"];
const nothing = () => Object.fromEntries(TOTALS.map((key) => [key, 0]));

/** What the grids share. Each supplies `_offsetAt`, `_centerOf`, `_line` and `_span`. */
export class BaseGrid {
  constructor({ size, distance = 1, units = "" }) {
    Object.assign(this, { size, sizeX: size, sizeY: size, distance, units });
  }

  get isGridless() {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  get isSquare() {
    return this.type === CONST.GRID_TYPES.SQUARE;
  }

  get isHexagonal() {
    return this.type > CONST.GRID_TYPES.SQUARE;
  }

  /** The height of one layer, in scene units. */
  get _layerHeight() {
    return this.distance;
  }

  getOffset(coords) {
    const { i, j } = isOffset(coords) ? coords : this._offsetAt(coords);
    const k = coords.elevation === undefined ? coords.k : Math.floor(coords.elevation / this._layerHeight + 1e-8);
    // Adding zero turns -0 into 0.
    return { i: i + 0, j: j + 0, ...(k === undefined ? {} : { k }) };
  }

  getCenterPoint(coords) {
    const { k, ...offset } = this.getOffset(coords);
    return { ...this._centerOf(offset), ...(k === undefined ? {} : { elevation: (k + 0.5) * this._layerHeight }) };
  }

  getTopLeftPoint(coords) {
    const { x, y, elevation } = this.getCenterPoint(coords);
    const corner = { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
    return elevation === undefined ? corner : { ...corner, elevation: elevation - this.distance / 2 };
  }

  getVertices(coords) {
    const center = this.getCenterPoint(coords);
    return this.getShape().map(({ x, y }) => ({ x: center.x + x, y: center.y + y }));
  }

  getAdjacentOffsets(coords) {
    const { i, j } = this.getOffset(coords);
    const around = [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj })));
    return around.filter((offset) => this.testAdjacency({ i, j }, offset));
  }

  testAdjacency(first, second) {
    return !this.isGridless && this._line(this.getOffset(first), this.getOffset(second)).length === 1;
  }

  getDirectPath(waypoints) {
    const offsets = waypoints.map((waypoint) => this.getOffset(waypoint));
    return offsets.flatMap((offset, index) => (index ? this._line(offsets[index - 1], offset) : [offset]));
  }

  /** Distance is between the given coordinates. Cost is summed over the steps from cell to cell. */
  measurePath(waypoints, { cost } = {}) {
    const totals = nothing();
    const result = { waypoints: [], segments: [] };
    waypoints.forEach((waypoint, index) => {
      const from = result.waypoints.at(-1);
      const segment = from ? this.#measureSegment(waypoints[index - 1], waypoint, totals.diagonals, cost) : null;
      for (const key of TOTALS) totals[key] += segment?.[key] ?? 0;
      const to = { ...totals, backward: segment, forward: null };
      result.waypoints.push(to);
      if (segment) result.segments.push((from.forward = Object.assign(segment, { from, to })));
    });
    return { ...result, ...totals };
  }

  #measureSegment(start, end, diagonalsBefore, cost) {
    if (end.measure === false) return nothing();
    const [a, b] = [start, end].map((coords) => (isOffset(coords) ? this.getCenterPoint(coords) : coords));
    const [first, last] = [this.getOffset(start), this.getOffset(end)];
    const steps = this._line(first, last);
    const segment = { ...nothing(), spaces: this.isGridless ? 0 : steps.length };
    let from = first;
    for (const to of end.teleport ? steps.slice(-1) : steps) {
      const ends = this.isGridless ? [a, b] : [this.getCenterPoint(from), this.getCenterPoint(to)];
      const step = this._span(...ends, diagonalsBefore + segment.diagonals);
      segment.cost += cost ? cost(from, to, step.cells * this.distance, end) : step.cells * this.distance;
      segment.diagonals += step.diagonals;
      from = to;
    }
    if (typeof end.cost === "number") segment.cost = end.cost;
    segment.distance = this._span(a, b, diagonalsBefore).cells * this.distance;
    segment.euclidean = Math.hypot(...this._deltas(a, b)) * this.distance;
    return segment;
  }

  /** How far two points are apart on each axis, in cells. */
  _deltas(a, b) {
    const rise = (b.elevation ?? 0) - (a.elevation ?? 0);
    return [(b.x - a.x) / this.size, (b.y - a.y) / this.size, rise / this.distance].map(Math.abs);
  }
}

/** Without a grid, an offset is a pixel. */
export class GridlessGrid extends BaseGrid {
  type = 0;

  get _layerHeight() {
    return this.distance / this.size;
  }

  getCenterPoint(coords) {
    if (!isOffset(coords)) return { ...coords };
    return { x: coords.j, y: coords.i, ...("k" in coords ? { elevation: coords.k * this._layerHeight } : {}) };
  }

  getTopLeftPoint(coords) {
    return this.getCenterPoint(coords);
  }

  getShape() {
    return [];
  }

  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  _line(from, to) {
    return from.i === to.i && from.j === to.j && from.k === to.k ? [] : [to];
  }

  _span(a, b) {
    return { cells: Math.hypot(...this._deltas(a, b)), diagonals: 0 };
  }
}
