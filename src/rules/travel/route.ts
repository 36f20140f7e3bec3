import type { Figures } from "../figures";
import { milesOf, type Stage } from "./pace";
import type { Day } from "./steps";
import { tidy } from "./supplies";
import { PACES } from "./terrain";

/** A route is a list of legs, and a position is the miles made good along it. */

export const lengthOf = (legs: { miles: number }[]) => tidy(legs.reduce((sum, { miles }) => sum + miles, 0));

/** What is left of each leg from a position on. At the destination that is the last leg, with no miles. */
export function legsAhead<L extends { miles: number }>(legs: L[], position: number): L[] {
  let end = 0;
  const left = legs.map((leg) => ({ ...leg, miles: Math.min(leg.miles, tidy((end += leg.miles) - position)) }));
  const ahead = left.filter(({ miles }) => miles > 0);
  return ahead.length > 0 ? ahead : left.slice(-1).map((leg) => ({ ...leg, miles: 0 }));
}

/** How the party means to travel, whatever the ground. */
export type Intent = Pick<Stage, "pace" | "hours" | "speed" | "skis">;

/** A leg with its terrain's values. Its `speed` is a vessel's, or that of whatever carries everyone on it. */
export type Ground = Pick<Stage, "terrain" | "road" | "speed"> & { miles: number };

/** A stage for each leg ahead. The party crosses into the next at the hour that it gets there, until its hours are spent. */
export function dayAlong(ahead: Ground[], { pace, hours, speed, skis }: Intent, torrential: boolean): Day {
  const stages = ahead.map(({ terrain, road, miles, speed: own }): Stage => {
    return { terrain, road, miles, pace, skis, speed: own ?? speed, hours: miles > 0 ? hours : 0 };
  });
  return { stages, torrential, until: hours };
}

/** A road needs no check. */
export const needsNavigation = ({ road }: Pick<Stage, "road">) => !road;

/** The share of a stage's miles that a failed navigation costs, by the face of its die. Some way is always made. */
export const shareLost = (face: number, { lostShare }: Figures) => Math.min(0.9, tidy(face * lostShare));

/** The leg that the party stands on: at the end of one, still that one. */
export function legAt<L extends { miles: number }>(legs: L[], position: number): L {
  let end = 0;
  return (legs.find(({ miles }) => tidy((end += miles)) >= position) ?? legs.at(-1)) as L;
}

/** The legs that a day could reach at the very most. */
export function withinReach<L extends { miles: number; speed: number | null }>(
  ahead: L[],
  hours: number,
  speeds: (number | null)[],
  figures: Figures,
): L[] {
  const ways = [...new Set([null, ...speeds, ...ahead.map(({ speed }) => speed)])];
  const inAnHour = PACES.flatMap((pace) =>
    ways.flatMap((speed) => [0, figures.marchAfterHours].map((before) => milesOf(pace, speed, 1, figures, before))),
  );
  let left = hours * Math.max(...inAnHour);
  return ahead.filter(({ miles }) => (left -= miles) + miles >= 0);
}
