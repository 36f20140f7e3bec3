import Flatbush from "flatbush";
import type { Segment } from "./geometry";

/** Finds the segments whose bounding boxes come within a margin of another segment's. */
export type SegmentIndex<T> = (around: Segment, margin: number) => T[];

/** So that rounding never loses a segment that is exactly at the margin. */
const HAIR = 2e-6;

export function indexSegments<T extends Segment>(segments: readonly T[]): SegmentIndex<T> {
  if (segments.length === 0) return () => [];
  const tree = new Flatbush(segments.length);
  for (const { a, b } of segments)
    tree.add(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x), Math.max(a.y, b.y));
  tree.finish();
  return ({ a, b }, margin) => {
    const pad = margin + HAIR;
    const found: T[] = [];
    for (const id of tree.search(
      Math.min(a.x, b.x) - pad,
      Math.min(a.y, b.y) - pad,
      Math.max(a.x, b.x) + pad,
      Math.max(a.y, b.y) + pad,
    )) {
      const segment = segments[id];
      if (segment) found.push(segment);
    }
    return found;
  };
}
