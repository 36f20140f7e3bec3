/** Positive when `c` is on the left of the line from `a` to `b`, as seen on the screen; zero when it is on the line. */
export const orient2dFast = (a, b, c) => (a.y - c.y) * (b.x - c.x) - (a.x - c.x) * (b.y - c.y);

/** Touching counts. Segments on one line do not intersect. */
export function lineSegmentIntersects(a, b, c, d) {
  const [sideC, sideD] = [orient2dFast(a, b, c), orient2dFast(a, b, d)];
  if (!sideC && !sideD) return false;
  return sideC * sideD <= 0 && orient2dFast(c, d, a) * orient2dFast(c, d, b) <= 0;
}

/** Where two segments meet, with `t0` as the share of the way from `a` to `b`, or null. */
export function lineSegmentIntersection(a, b, c, d) {
  if (!lineSegmentIntersects(a, b, c, d)) return null;
  const [near, far] = [orient2dFast(c, d, a), orient2dFast(c, d, b)];
  if (near === far) return null;
  const t0 = near / (near - far);
  return { x: a.x + (b.x - a.x) * t0, y: a.y + (b.y - a.y) * t0, t0 };
}

export function closestPointToSegment(point, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  if (!dx && !dy) throw new Error("Invalid point data: the segment has zero length.");
  const share = Math.clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return { x: a.x + dx * share, y: a.y + dy * share };
}

/** `points` is flat: `[x0, y0, x1, y1, ...]`. */
export function polygonContains(points, { x, y }) {
  let inside = false;
  for (let at = 0; at < points.length; at += 2) {
    const [x0, y0, x1, y1] = [points.at(at - 2), points.at(at - 1), points[at], points[at + 1]];
    if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) inside = !inside;
  }
  return inside;
}

export class Rectangle {
  constructor(x = 0, y = 0, width = 0, height = 0) {
    Object.assign(this, { x, y, width, height, left: x, top: y, right: x + width, bottom: y + height });
  }

  contains(x, y) {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }

  overlaps(other) {
    return other.right >= this.left && other.left <= this.right && other.bottom >= this.top && other.top <= this.bottom;
  }
}

export class Ray {
  constructor(A, B) {
    const [dx, dy] = [B.x - A.x, B.y - A.y];
    Object.assign(this, { A, B, dx, dy, angle: Math.atan2(dy, dx), distance: Math.hypot(dx, dy) });
  }

  project(share) {
    return { x: this.A.x + this.dx * share, y: this.A.y + this.dy * share };
  }
}
