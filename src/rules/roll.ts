import type { Phrase } from "./phrase";

export type RollBias = "advantage" | "disadvantage";
export type RollMode = RollBias | "normal";
export type Visibility = "public" | "gm" | "blind" | "self";

export interface RollModifier {
  mode: RollBias;
  reason: Phrase;
}

/** A finished d20 test, as cards store it. */
export interface RollResult {
  total: number;
  formula: string;
  /** The faces of its d20s; empty when another module decided the roll without dice. */
  faces: number[];
  /** What the d20 counted for. */
  natural?: number;
  mode: RollMode;
  visibility: Visibility;
  userId: string;
}

/** Any advantage cancels any disadvantage. */
export function rollModeOf(advantage: boolean, disadvantage: boolean): RollMode {
  if (advantage === disadvantage) return "normal";
  return advantage ? "advantage" : "disadvantage";
}
