import { DEATH_LEVEL } from "../exhaustion";
import type { HouseRules } from "../switches";
import { addChance, noOdds, oddsAfter, surely, type Odds } from "./odds";
import { orderOf, type DayOrder, type DayPart } from "./order";
import { HINDRANCE, hindranceOf } from "./pace";
import type { Day } from "./steps";
import type { Traveller } from "./traveller";

/** One way that the road can go for a traveller whom nobody stops: its level before each part, and after the last. */
interface Path {
  levels: number[];
  chance: number;
}

function pathsOf(who: Traveller, road: DayPart[]): Path[] {
  let paths: Path[] = [{ levels: [who.level], chance: 1 }];
  for (const { steps } of road) {
    paths = paths.flatMap(({ levels, chance }) =>
      oddsAfter(who, surely(levels.at(-1) ?? who.level), steps).flatMap((odds, level) =>
        odds > 0 ? { levels: [...levels, level], chance: chance * odds } : [],
      ),
    );
  }
  return paths;
}

/** The chance of each way to hold the party back: a hindrance for every stage. */
type Drag = { stages: number[]; chance: number }[];

const worstOf = (a: number[], b: number[]) => a.map((hindrance, stage) => Math.max(hindrance, b[stage] ?? 0));

const keyOf = (stages: number[]) => stages.reduce((key, hindrance) => key * (HINDRANCE.stopped + 1) + hindrance, 0);

function gather(drag: Drag): Drag {
  const alike = new Map<number, Drag[number]>();
  for (const { stages, chance } of drag) {
    const key = keyOf(stages);
    alike.set(key, { stages, chance: chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}

const together = (a: Drag, b: Drag) =>
  gather(a.flatMap((x) => b.map((y) => ({ stages: worstOf(x.stages, y.stages), chance: x.chance * y.chance }))));

const isSame = <T>(a: T[], b: T[]) => a.length === b.length && a.every((each, index) => each === b[index]);

/** How a day goes: so many parts of the road, and then the rest. */
interface Course {
  walked: number;
  rest: DayPart[];
}

/** Gives the course for the party's hindrances. Courses that end alike share their `rest`, so it is worked out once. */
function coursesOf(walk: DayOrder, road: DayPart[]) {
  const known = new Map<number, Course>();
  return (hindrances: number[]): Course => {
    const key = keyOf(hindrances);
    let course = known.get(key);
    if (course) return course;
    const parts = [...walk(({ index }) => hindrances[index] ?? HINDRANCE.none)];
    const walked = parts.findIndex((part, index) => part !== road[index]);
    const rest = parts.slice(walked);
    const alike = [...known.values()].find((other) => isSame(other.rest, rest));
    known.set(key, (course = { walked, rest: alike?.rest ?? rest }));
    return course;
  };
}

export interface Forecast {
  /** By nightfall. */
  odds: Odds;
  /** The chance of reaching level 6 by then, or in a sleepless night. */
  death: number;
}

/** From the odds with which a traveller comes to each rest of the day. */
function toDawn(who: Traveller, offRoad: Map<DayPart[], Odds>): Forecast {
  const forecast = { odds: noOdds(), death: 0 };
  for (const [rest, start] of offRoad) {
    let odds = start;
    for (const { kind, steps } of rest) {
      if (kind === "night") odds.forEach((chance, level) => addChance(forecast.odds, level, chance));
      odds = oddsAfter(who, odds, steps);
    }
    forecast.death += odds[DEATH_LEVEL] ?? 0;
  }
  return forecast;
}

/**
 * Exact odds for each traveller. They are not independent: one who is slowed spares everyone the thirst of a fast pace,
 * and one who is stopped spares them the rest of the march.
 */
export function forecastDay(day: Day, travellers: Traveller[], rules: HouseRules): Forecast[] {
  const walk = orderOf(day, travellers, rules);
  const unhindered = [...walk(() => HINDRANCE.none)];
  const road = unhindered.slice(0, unhindered.findLastIndex(({ kind }) => kind === "march") + 1);
  const marches = road.flatMap((part, at) => (part.kind === "march" ? { stage: part.stage, at } : []));
  const courseOf = coursesOf(walk, road);
  const party = travellers.map((who) => {
    const paths = pathsOf(who, road).map(({ levels, chance }) => ({
      levels,
      chance,
      stages: marches.map(({ stage, at }) => hindranceOf(who, levels[at] ?? 0, stage, rules)),
    }));
    return { who, paths, drag: gather(paths) };
  });
  const nobody: Drag = [{ stages: day.stages.map(() => HINDRANCE.none), chance: 1 }];

  return party.map(({ who, paths, drag }) => {
    const others = party.reduce((sum, other) => (other.who === who ? sum : together(sum, other.drag)), nobody);
    const offRoad = new Map<DayPart[], Odds>();
    for (const own of drag) {
      const alike = paths.filter(({ stages }) => isSame(stages, own.stages));
      for (const other of others) {
        const { walked, rest } = courseOf(worstOf(own.stages, other.stages));
        const odds = offRoad.get(rest) ?? noOdds();
        for (const { levels, chance } of alike) addChance(odds, levels[walked] ?? 0, chance * other.chance);
        offRoad.set(rest, odds);
      }
    }
    return toDawn(who, offRoad);
  });
}
