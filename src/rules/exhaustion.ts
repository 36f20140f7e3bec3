import type { Creature } from "./creature";

export const DEATH_LEVEL = 6;

export interface ExhaustionVerdict {
  from: number;
  to: number;
  /** The change would have killed. It stops one level short, for the GM to decide. */
  fatal: boolean;
}

/** Where gaining (positive) or losing (negative) levels leaves a creature. */
export function judgeExhaustion(
  { exhaustion: from, immunities }: Pick<Creature, "exhaustion" | "immunities">,
  levels: number,
): ExhaustionVerdict {
  if (levels <= 0) return { from, to: Math.max(0, from + levels), fatal: false };
  if (immunities.includes("exhaustion") || from >= DEATH_LEVEL) return { from, to: from, fatal: false };
  return { from, to: Math.min(from + levels, DEATH_LEVEL - 1), fatal: from + levels >= DEATH_LEVEL };
}
