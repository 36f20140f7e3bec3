/** The shape of a token on a grid. `position` is `{ x, y, elevation, width, height }`, with the size in cells. */

const range = (count) => Array.from({ length: Math.ceil(count) }, (_, index) => index);

export function pixelSize(grid, { width, height }) {
  // Rows of hexagons interlock, so each after the first adds three quarters.
  const packed = (count) => (count > 1 ? 0.75 * count + 0.25 : count);
  if (grid.isHexagonal && grid.columns) width = packed(width);
  else if (grid.isHexagonal) height = packed(height);
  return { width: width * grid.sizeX, height: height * grid.sizeY };
}

/** On hexagons, only the default shape: 1, 3, 7 and 12 cells for a width of 1 to 4. */
function hexagonalCenters(grid, width) {
  const widest = Math.floor((width - 1) / 2);
  const long = Math.max(grid.sizeX, grid.sizeY);
  return range(width).flatMap((row) => {
    const inset = Math.abs(row - widest);
    const y = (0.75 * row + 0.5) * long;
    return range(width - inset).map((place) => grid._turned({ x: (inset / 2 + place + 0.5) * grid.size, y }));
  });
}

/** The centre of each cell that a token covers, from its top-left corner. */
export function cellCenters(grid, { width, height }) {
  if (width <= 1 && height <= 1) return [{ x: (width * grid.sizeX) / 2, y: (height * grid.sizeY) / 2 }];
  if (grid.isHexagonal) return hexagonalCenters(grid, Math.ceil(Math.max(width, height)));
  return range(height).flatMap((i) =>
    range(width).map((j) => ({ x: (j + 0.5) * grid.size, y: (i + 0.5) * grid.size })),
  );
}

export function centerOf(grid, position) {
  const { x, y, elevation } = position;
  if (!grid.isHexagonal) {
    const { width, height } = pixelSize(grid, position);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }
  const centers = cellCenters(grid, position);
  const mean = (axis) => centers.reduce((total, center) => total + center[axis], 0) / centers.length;
  return { x: x + mean("x"), y: y + mean("y"), elevation };
}

/** The centre of the token's first cell, or its corner without a grid. Movement is counted by this point. */
export function anchorOf(grid, position) {
  const [first] = grid.isGridless ? [{ x: 0, y: 0 }] : cellCenters(grid, position);
  return { x: position.x + first.x, y: position.y + first.y, elevation: position.elevation };
}

/** Where a token of these dimensions stands when its first cell is `offset`. */
export function positionAt(grid, offset, dimensions) {
  const center = grid.getCenterPoint(offset);
  const anchor = anchorOf(grid, { ...dimensions, x: 0, y: 0 });
  return { x: Math.round(center.x - anchor.x), y: Math.round(center.y - anchor.y) };
}

/** The cells, `{ i, j }`, that a token of these dimensions covers when its first cell is `offset`. */
export function cellsAt(grid, offset, dimensions) {
  const { x, y } = positionAt(grid, offset, dimensions);
  return cellCenters(grid, dimensions).map((center) => grid.getOffset({ x: x + center.x, y: y + center.y }));
}

export function snapped(grid, position) {
  const { x, y, elevation, width, height } = position;
  if (grid.isGridless) return { x, y, elevation };
  const height3d = Math.round(elevation / grid.distance) * grid.distance;
  if (grid.isHexagonal) return { ...positionAt(grid, anchorOf(grid, position), position), elevation: height3d };
  const step = Number.isInteger(width) && Number.isInteger(height) ? grid.size : grid.size / 2;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step, elevation: height3d };
}
