import type { Figures } from "./figures";
import { REST_SWITCHES } from "./rest";

/** The switches that decide how long a night lasts, and who gets which rest from it. */
export const NIGHT_SWITCHES = [
  ...REST_SWITCHES,
  "poorCampIsSleep",
  "restNeedsHitPoint",
  "watchLimit",
  "interruptions",
] as const;

export type NightSwitch = (typeof NIGHT_SWITCHES)[number];

/** The rules that a night began with. What is left out is as it now stands. */
export interface KeptRules {
  /** Those that differ from the defaults. */
  figures?: Partial<Figures> | undefined;
  switches?: Partial<Record<NightSwitch, boolean>> | undefined;
}
