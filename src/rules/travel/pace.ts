import type { Figures } from "../figures";
import { phrase, type Phrase } from "../phrase";
import type { HouseRules } from "../switches";
import { tidy } from "./supplies";
import { PACES, type Pace, type Terrain } from "./terrain";
import { speedAt, type Traveller } from "./traveller";

export interface Stage {
  terrain: Terrain;
  road: boolean;
  skis: boolean;
  pace: Pace;
  hours: number;
  /** In feet, when mounts, flight or a vessel carry the whole party. */
  speed: number | null;
  /** On a route, the miles that are left of its leg. The stage ends there. */
  miles?: number;
  /** The share of its miles that a failed navigation costs. */
  lost?: number;
}

/** How far a traveller holds the party back. The worst counts. */
export const HINDRANCE = { none: 0, slowed: 1, stopped: 2 };

export const isAfloat = (stage: Stage) => stage.terrain.maxPace === "vessel";

export function terrainCap({ terrain, road, skis }: Stage): Pace {
  if (terrain.maxPace === "vessel") return "normal";
  if (terrain.skis && skis) return "fast";
  return PACES[PACES.indexOf(terrain.maxPace) + Number(road)] ?? "fast";
}

export function hindranceOf(traveller: Traveller, level: number, stage: Stage, rules: HouseRules): number {
  if (!rules.paceLimits || stage.speed !== null || traveller.by !== "foot") return HINDRANCE.none;
  const speed = speedAt(traveller, level);
  if (speed <= 0) return HINDRANCE.stopped;
  return speed <= traveller.normalSpeed / 2 ? HINDRANCE.slowed : HINDRANCE.none;
}

/** The pace that a stage is really travelled at. */
export function paceOf(stage: Stage, hindrance: number, rules: HouseRules): Pace {
  if (hindrance > HINDRANCE.none) return "slow";
  const cap = rules.paceLimits ? terrainCap(stage) : "fast";
  return PACES.indexOf(stage.pace) > PACES.indexOf(cap) ? cap : stage.pace;
}

/** One stage, as it was travelled. */
export interface Stretch {
  stage: Stage;
  pace: Pace;
  /** The hours travelled before it, and in it. */
  before: number;
  hours: number;
  /** Those that were made good. Not rounded: the day's total is. */
  miles: number;
  /** Those that were travelled in vain. */
  lost: number;
  /** It reached the end of its leg of the route. */
  isThrough: boolean;
  /** The constant speed, or null on foot. */
  speed: number | null;
}

/** The slowest speed when nobody walks; null when somebody does. */
export function constantSpeed(travellers: Traveller[]): number | null {
  const speeds = travellers.flatMap(({ by, mountSpeed }) => (by === "mount" ? mountSpeed : []));
  return speeds.length === 0 || travellers.some(({ by }) => by === "foot") ? null : Math.min(...speeds);
}

/** The figures for each pace: its miles on foot in a day and in each later hour, and its share of a constant speed. */
export const PACE_FIGURES = {
  slow: { day: "slowDayMiles", hour: "slowHourMiles", share: "slowSpeedShare" },
  normal: { day: "normalDayMiles", hour: "normalHourMiles", share: null },
  fast: { day: "fastDayMiles", hour: "fastHourMiles", share: "fastSpeedShare" },
} as const;

export function milesOf(pace: Pace, speed: number | null, hours: number, figures: Figures, hoursBefore = 0): number {
  const { day, hour, share } = PACE_FIGURES[pace];
  if (speed !== null) return (speed / 10) * hours * (share ? figures[share] : 1);
  const fresh = Math.min(hours, Math.max(0, figures.marchAfterHours - hoursBefore));
  return (fresh * figures[day]) / figures.marchAfterHours + (hours - fresh) * figures[hour];
}

/** The hours that some miles take, where they take no more than `most`. */
function hoursFor(miles: number, covered: (hours: number) => number, fresh: number, most: number): number {
  const [from, to] = miles <= covered(fresh) + 1e-9 ? [0, fresh] : [fresh, most];
  const share = (miles - covered(from)) / (covered(to) - covered(from));
  return miles > 0 ? from + (to - from) * share : 0;
}

/** Thirds that add up to a whole mile count as one. */
const wholeMiles = (miles: number) => Math.floor(miles + 1e-9);

/** A stage at a pace, for up to `most` hours, with a share of its miles `lost`. */
export function stretchOf(
  stage: Stage,
  {
    pace,
    before,
    speed,
    most,
    lost: share,
  }: Pick<Stretch, "pace" | "before" | "speed"> & { most: number; lost: number },
  figures: Figures,
): Stretch {
  const { miles: left = Infinity } = stage;
  const covered = (hours: number) => milesOf(pace, speed, hours, figures, before);
  // The way to the end of the leg is longer by what is lost on it.
  const way = left + (share > 0 ? wholeMiles((left * share) / (1 - share)) : 0);
  const travelled = Math.min(way, covered(most));
  const isThere = way <= travelled + 1e-9;
  const fresh = Math.min(most, Math.max(0, figures.marchAfterHours - before));
  const hours = isThere ? Math.min(most, hoursFor(way, covered, fresh, most)) : most;
  const miles = isThere ? left : Math.min(left, travelled - wholeMiles(travelled * share));
  return {
    stage,
    pace,
    before,
    speed,
    hours,
    miles,
    lost: Math.max(0, tidy(travelled - miles)),
    isThrough: miles === left,
  };
}

/** Rounded down once, at the end, but never back into a leg that is done. */
export function totalMiles(stretches: (Pick<Stretch, "miles"> & { isThrough?: boolean })[]): number {
  const sum = (list: typeof stretches) => list.reduce((total, { miles }) => total + miles, 0);
  return Math.max(wholeMiles(sum(stretches)), tidy(sum(stretches.filter(({ isThrough }) => isThrough))));
}

export const totalLost = (stretches: Pick<Stretch, "lost">[]) =>
  tidy(stretches.reduce((sum, { lost }) => sum + lost, 0));

export const totalHours = (stages: { hours: number }[]) =>
  Math.round(stages.reduce((sum, { hours }) => sum + hours, 0) * 1e6) / 1e6;

/** Why a faster pace is not to be had, when `name` is the one who holds the party back most. */
export function limitOn(stage: Stage, hindrance: number, name: string, rules: HouseRules): Phrase | null {
  const cap = terrainCap(stage);
  const terrain = stage.terrain.name || phrase(`Terrain.Names.${stage.terrain.key}`);
  const isCapped = rules.paceLimits && cap !== "fast";
  const reason = [isCapped && (isAfloat(stage) ? "Vessel" : "Terrain"), "Slowed", "Stopped"][hindrance];
  return reason ? phrase(`Travel.Limit.${reason}`, { name, terrain, pace: phrase(`Travel.Pace.${cap}`) }) : null;
}

export const mayForage = (pace: Pace, rules: HouseRules) =>
  !(rules.paceChecks && rules.edition === 2014 && pace === "fast");
