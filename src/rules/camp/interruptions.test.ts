import { expect, test } from "vitest";
import { withDisturbance, type Cause, type Interruption } from "./interruptions";

const event = (cause: Cause, at: number, combat?: string, actors = ["a"]) => ({
  id: `${at}`,
  at,
  cause,
  actors,
  combat,
});
const play = (events: ReturnType<typeof event>[], known: Interruption[] = [], fights: string[] = []) =>
  events.reduce((all, each) => withDisturbance(all, each, 60, fights).all, known);
const resumed = (all: Interruption[]) => all.map((each) => ({ ...each, open: false }));

test("the first arrow, the fight and the healing after it are one interruption", () => {
  const all = play([
    event("damage", 0),
    event("initiative", 0, "x", ["a", "b"]),
    event("damage", 1),
    event("spell", 9),
  ]);
  expect(all).toMatchObject([{ at: 0, causes: ["damage", "initiative", "spell"], actors: ["a", "b"], combat: "x" }]);
});

test("another fight, an hour's quiet, or a resumed night starts a new one", () => {
  expect(play([event("initiative", 0, "x"), event("initiative", 5, "y")])).toHaveLength(2);
  expect(play([event("damage", 0), event("damage", 60)])).toHaveLength(2);
  expect(play([event("damage", 5)], resumed(play([event("initiative", 0, "x")])))).toHaveLength(2);
});

test("resuming in the middle of a fight does not count it twice", () => {
  expect(play([event("damage", 1)], resumed(play([event("initiative", 0, "x")])), ["x"])).toHaveLength(1);
});

test("each hour of exertion counts by itself", () => {
  expect(play([event("damage", 0), event("exertion", 1), event("exertion", 2), event("damage", 3)])).toHaveLength(3);
});
