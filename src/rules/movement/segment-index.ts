import Flatbush from "flatbush";
import type { Segment } from "./geometry";

/** Finds the segments whose bounding boxes come within a margin of another segment's. */
export type SegmentIndex<T> = (around: Segment, margin: number) => T[];

export function indexSegments<T extends Segment>(segments: readonly T[]): SegmentIndex<T> {
  if (segments.length === 0) return () => [];
  const tree = new Flatbush(segments.length, 8);
  const { min, max } = Math;
  for (const { a, b } of segments) tree.add(min(a.x, b.x), min(a.y, b.y), max(a.x, b.x), max(a.y, b.y));
  tree.finish();
  return ({ a, b }, margin) =>
    tree
      .search(min(a.x, b.x) - margin, min(a.y, b.y) - margin, max(a.x, b.x) + margin, max(a.y, b.y) + margin)
      .map((index) => segments[index] as T);
}
