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

/** A row of a creature's history. */
export interface Step {
  from: number;
  to: number;
  fatal?: boolean;
  spared?: boolean;
  undone?: boolean;
}

/** A death is no amount, and the way back from one that has been undone begins at the level before it. */
function afterStep(level: number, { from, to }: Step): number {
  if (to >= DEATH_LEVEL) return DEATH_LEVEL;
  const by = to - (level < DEATH_LEVEL ? Math.min(from, DEATH_LEVEL - 1) : from);
  return Math.max(0, Math.min(level + by, DEATH_LEVEL - 1));
}

/** The level that the rows which stand would have led to by themselves. */
export const impliedLevel = (history: readonly Step[]) =>
  history.filter(({ undone }) => !undone).reduce(afterStep, history[0]?.from ?? 0);

/** The fatal rows that still await the GM: none was spared, and the creature has been one level from death ever since. */
export function awaitingDeath<Row extends Step>(history: readonly Row[]): Row[] {
  const standing = history.filter(({ undone }) => !undone);
  const arrival = standing.findLastIndex(({ from, to }) => from !== DEATH_LEVEL - 1 || to !== from);
  return standing.slice(Math.max(0, arrival)).filter(({ fatal, spared }) => fatal && !spared);
}
