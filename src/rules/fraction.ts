/** Shares as people write them. */

const DENOMINATORS = [1, 2, 3, 4, 5, 6, 8, 10];

/** "2/3" for two thirds. A share that is no plain fraction stays a decimal. */
export function asFraction(share: number): string {
  const below = DENOMINATORS.find((each) => Math.abs(share * each - Math.round(share * each)) < 1e-9);
  if (!below) return String(share);
  return below === 1 ? String(Math.round(share)) : `${Math.round(share * below)}/${below}`;
}

/** The value of "1/4" or "25%". Null for any other text. */
export function readShare(text: string): number | null {
  const [, above, below = "100"] = /^\s*(\d{1,4})\s*(?:\/\s*([1-9]\d{0,3})|%)\s*$/.exec(text) ?? [];
  return above ? Number(above) / Number(below) : null;
}
