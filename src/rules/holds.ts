import type { Figures } from "./figures";

/** The conditions that can last as long as a grapple. They fall on the held creature alone. */
export const HOLD_CONDITIONS = ["restrained", "blinded", "poisoned"] as const;
export type HoldCondition = (typeof HOLD_CONDITIONS)[number];

export const conditionsAmong = (statuses: Iterable<string>): HoldCondition[] =>
  HOLD_CONDITIONS.filter((condition) => [...statuses].includes(condition));

/** What an item, or the GM, says of a hold. With no DC, an escape is a contest. */
export interface HoldTerms {
  escapeDc?: number;
  /** In feet. */
  reach?: number;
  conditions?: HoldCondition[];
  hardToEscape?: boolean;
  /** The holder has no hand on the creature: it is not slowed, and neither drags, moves nor Restrains it. */
  isBySpell?: boolean;
}

/** The body that one end of a hold has. `width` is its token's, in feet. */
export interface Form {
  actor: string;
  size: number;
  width: number;
}
export type Forms = Record<"holder" | "held", Form>;

/** A hold that began on a creature too large for a contest, as many monsters' do, lasts until the gap grows. */
export function isOutgrown(before: Forms, now: Forms, figures: Figures): boolean {
  const gapIn = ({ holder, held }: Forms) => held.size - holder.size;
  return gapIn(now) > Math.max(figures.contestSizeGap, gapIn(before));
}

/** A token shrinks towards its top left corner. The gap that this opens between the two is no move apart. */
export function reachAfterChange(before: Forms, now: Forms, reach: number, distance: number): number {
  const lostBy = (end: keyof Forms) => Math.max(0, before[end].width - now[end].width);
  return Math.max(reach, Math.min(distance, reach + lostBy("holder") + lostBy("held")));
}
