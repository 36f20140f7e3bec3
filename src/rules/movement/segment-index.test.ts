import fc from "fast-check";
import { expect, test } from "vitest";
import { indexSegments } from "./segment-index";

const point = fc.record({ x: fc.integer({ min: -20, max: 20 }), y: fc.integer({ min: -20, max: 20 }) });
const segment = fc.record({ a: point, b: point });

const gapOn = (axis, s, t) =>
  Math.max(
    Math.min(s.a[axis], s.b[axis]) - Math.max(t.a[axis], t.b[axis]),
    Math.min(t.a[axis], t.b[axis]) - Math.max(s.a[axis], s.b[axis]),
  );

test("the index finds what a scan finds, with no segments, flat ones and ones exactly at the margin", () => {
  const segments = fc.array(segment, { maxLength: 100, size: "max" });
  const property = fc.property(segments, segment, fc.nat(3), (all, around, margin) => {
    const found = indexSegments(all)(around, margin).map((each) => all.indexOf(each));
    const near = [...all.keys()].filter((at) => ["x", "y"].every((axis) => gapOn(axis, all[at], around) <= margin));
    expect(found.sort((a, b) => a - b)).toEqual(near);
  });
  fc.assert(property, { seed: 1, examples: [[[], { a: { x: 0, y: 0 }, b: { x: 0, y: 0 } }, 1]] });
});
