import type { Figures } from "../figures";
import { tidy } from "./supplies";

/** Slowest first. */
export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

export interface Terrain {
  key: string;
  /** The GM's own name for it; blank for a built-in terrain that has not been renamed. */
  name: string;
  /** "vessel" sets no cap, and needs the vessel's speed. */
  maxPace: Pace | "vessel";
  /** Skis or the like allow a fast pace. */
  skis: boolean;
  /** A dice formula, in feet. */
  distance: string;
  forage: number;
  navigation: number;
  search: number;
  /** The chance of an encounter at each check, in percent. */
  chance: number;
  /** The uuid of a roll table, or blank. */
  table: string;
  /** The chances of heat and of torrential weather on a day that begins here, in percent. */
  heat: number;
  storm: number;
}

type Row = [maxPace: Terrain["maxPace"], dice: string, forage: number, navigation: number, search: number];

/** Figures from the System Reference Document 5.2 (CC-BY-4.0). Distances are in tens of feet. */
const ROWS: Record<string, Row> = {
  arctic: ["normal", "6d6", 20, 10, 10],
  coastal: ["normal", "2d10", 10, 5, 15],
  desert: ["normal", "6d6", 20, 10, 10],
  forest: ["normal", "2d8", 10, 15, 15],
  grassland: ["fast", "6d6", 15, 5, 15],
  hill: ["normal", "2d10", 15, 10, 15],
  mountain: ["slow", "4d10", 20, 15, 20],
  swamp: ["slow", "2d8", 10, 15, 20],
  underdark: ["normal", "2d6", 20, 10, 20],
  urban: ["normal", "2d6", 20, 15, 15],
  waterborne: ["vessel", "6d6", 15, 10, 15],
};

export const TERRAINS: Terrain[] = Object.entries(ROWS).map(([key, [maxPace, dice, forage, navigation, search]]) => ({
  key,
  name: "",
  maxPace,
  skis: key === "arctic",
  distance: `${dice} * 10`,
  forage,
  navigation,
  search,
  chance: 0,
  table: "",
  heat: 0,
  storm: 0,
}));

/** In percent. */
export const encounterChance = ({ chance }: Terrain, road: boolean, figures: Figures) =>
  road ? Math.floor(tidy(chance * figures.roadEncounterShare)) : chance;
