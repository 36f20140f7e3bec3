import type { HouseRules } from "../switches";
import type { Terrain } from "./terrain";

export const WEATHERS = ["hot", "torrential"] as const;
export type Weather = Record<(typeof WEATHERS)[number], boolean>;

/** In percent, for a day that begins in this terrain. */
export function weatherChances(
  { heat, storm }: Terrain,
  rules: Pick<HouseRules, "rolledWeather" | "torrential">,
): Record<keyof Weather, number> {
  return { hot: rules.rolledWeather ? heat : 0, torrential: rules.rolledWeather && rules.torrential ? storm : 0 };
}
