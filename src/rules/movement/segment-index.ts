import { Quadtree, Rectangle } from "@timohausmann/quadtree-ts";
import type { Segment } from "./geometry";

/** Finds the segments whose bounding boxes come within a margin of another segment's. */
export type SegmentIndex<T> = (around: Segment, margin: number) => T[];

/** The tree loses a box with no width that lies exactly between two of its quarters. */
const HAIR = 1e-6;
/** Questions come step by step along a path. A search that follows on from the last takes in this much more, for the next. */
const AHEAD = 4;

function boxOf<T extends Segment>(data: T, margin = 0) {
  const { a, b } = data;
  const pad = margin + HAIR;
  const [x, y] = [Math.min(a.x, b.x) - pad, Math.min(a.y, b.y) - pad];
  return new Rectangle({ x, y, width: Math.abs(a.x - b.x) + 2 * pad, height: Math.abs(a.y - b.y) + 2 * pad, data });
}

const meet = (p: Rectangle<unknown>, q: Rectangle<unknown>) =>
  p.x < q.x + q.width && q.x < p.x + p.width && p.y < q.y + q.height && q.y < p.y + p.height;

const holds = (p: Rectangle<unknown>, q: Rectangle<unknown>) =>
  p.x <= q.x && q.x + q.width <= p.x + p.width && p.y <= q.y && q.y + q.height <= p.y + p.height;

export function indexSegments<T extends Segment>(segments: readonly T[]): SegmentIndex<T> {
  // Whatever lies off the scene's top or left edge goes in the tree's outermost quarters.
  const side = segments.reduce((most, { a }) => Math.max(most, a.x, a.y), 1);
  const tree = new Quadtree<Rectangle<T>>({ width: side, height: side, maxObjects: 48, maxLevels: 6 });
  for (const segment of segments) tree.insert(boxOf(segment));
  let last: { box: Rectangle<unknown>; found: Rectangle<T>[] } | undefined;
  return (around, margin) => {
    const box = boxOf(around, margin);
    if (!last || !holds(last.box, box)) {
      const wider = boxOf(around, margin + (last && meet(last.box, box) ? AHEAD : 1));
      last = { box: wider, found: tree.retrieve(wider).filter((other) => meet(wider, other)) };
    }
    const near: T[] = [];
    for (const other of last.found) if (meet(box, other)) near.push(other.data as T);
    return near;
  };
}
