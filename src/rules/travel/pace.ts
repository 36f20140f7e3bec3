import type { Figures } from "../figures";
import { phrase, type Phrase } from "../phrase";
import type { HouseRules } from "../switches";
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
export interface Leg {
  stage: Stage;
  pace: Pace;
  hours: number;
  /** Not rounded: the day's total is. */
  miles: number;
  /** The constant speed, or null on foot. */
  speed: number | null;
  /** Why a faster pace is not to be had. */
  limit: Phrase | null;
}

type Levels = (traveller: Traveller) => number;

/** The slowest speed when nobody walks; null when somebody does. */
function constantSpeed(travellers: Traveller[]): number | null {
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

/** Rounded down once, at the end. Thirds that add up to a whole mile count as one. */
export const totalMiles = (legs: Pick<Leg, "miles">[]) =>
  Math.floor(legs.reduce((sum, { miles }) => sum + miles, 0) + 1e-9);

export const totalHours = (stages: { hours: number }[]) =>
  Math.round(stages.reduce((sum, { hours }) => sum + hours, 0) * 1e6) / 1e6;

/** Judged at the start of the stage. Its hours are 0 when somebody cannot move. */
export function judgeLeg(
  stage: Stage,
  before: number,
  travellers: Traveller[],
  levelOf: Levels,
  rules: HouseRules,
): Leg {
  const hindrances = travellers.map((each) => hindranceOf(each, levelOf(each), stage, rules));
  const worst = Math.max(...hindrances);
  const name = travellers[hindrances.indexOf(worst)]?.name ?? "";
  const pace = paceOf(stage, worst, rules);
  const hours = worst === HINDRANCE.stopped ? 0 : stage.hours;
  const speed = stage.speed ?? constantSpeed(travellers);
  const cap = terrainCap(stage);
  const terrain = stage.terrain.name || phrase(`Terrain.Names.${stage.terrain.key}`);
  const isCapped = rules.paceLimits && cap !== "fast";
  const reason = [isCapped && (isAfloat(stage) ? "Vessel" : "Terrain"), "Slowed", "Stopped"][worst];
  const limit = reason ? phrase(`Travel.Limit.${reason}`, { name, terrain, pace: phrase(`Travel.Pace.${cap}`) }) : null;
  return { stage, pace, hours, speed, limit, miles: milesOf(pace, speed, hours, rules.figures, before) };
}

export const mayForage = (pace: Pace, rules: HouseRules) =>
  !(rules.paceChecks && rules.edition === 2014 && pace === "fast");
