import { expect, test } from "vitest";
import { netChanges } from "./receipts";

const count = (before, after) => ({ kind: "count", uuid: "Actor.a.Item.b", path: "system.quantity", before, after });
const field = (before, after) => ({ kind: "field", uuid: "Actor.a", path: "flags.x", before, after });
const created = { kind: "created", uuid: "Actor.a.Item.b" };
const deleted = { kind: "deleted", uuid: "Actor.a.Item.b", data: "{}" };

test.each([
  ["counts add up", [count(5, 4), count(4, 3)], [count(5, 3)]],
  ["someone else's ten between two counts are not ours", [count(5, 4), count(14, 13)], [count(15, 13)]],
  ["a value that went there and back is no change", [field(1, 2), field(2, 1)], []],
  ["someone else's value between two of ours keeps them apart", [field(1, 2), field(7, 8)], [field(1, 2), field(7, 8)]],
  ["what came and went is no change", [created, count(9, 8), deleted], []],
  ["what was used up keeps its counts", [count(2, 1), deleted], [count(2, 1), deleted]],
  [
    "a new stack's counts are not the old one's",
    [count(2, 1), deleted, created, count(9, 8)],
    [count(2, 1), deleted, created, count(9, 8)],
  ],
])("%s", (_, receipts, net) => {
  expect(netChanges(receipts)).toEqual(net);
});
