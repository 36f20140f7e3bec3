export interface AbilityChange {
  /** The score that the change acts on, before effects; null when it changes something else. */
  score: number | null;
  operation: string;
  /** NaN for a formula that has no plain value. */
  amount: number;
}

export interface Drain {
  changes: AbilityChange[];
  hasStatuses: boolean;
  /** It comes from something the creature carries, and would outlast a night. */
  fromItem: boolean;
}

const LOWERS: Record<string, ((amount: number, score: number) => boolean) | undefined> = {
  add: (amount) => amount < 0,
  subtract: (amount) => amount > 0,
  multiply: (amount) => amount < 1,
  downgrade: (amount, score) => amount < score,
  override: (amount, score) => amount < score,
};

const lowersScore = ({ score, operation, amount }: AbilityChange) =>
  score !== null && (LOWERS[operation]?.(amount, score) ?? false);

/** What a long rest does about an effect: ends it, lists it for the GM, or nothing. */
export function judgeDrain({ changes, hasStatuses, fromItem }: Drain): "end" | "list" | null {
  if (!changes.some(lowersScore)) return null;
  return changes.every(lowersScore) && !hasStatuses && !fromItem ? "end" : "list";
}
