/** The pages of the DM screen, which cards link to. */
export const RULE_PAGES = [
  "contests",
  "holds",
  "conditions",
  "spaces",
  "rests",
  "exhaustion",
  "travel",
  "supplies",
  "camp",
  "gear",
] as const;

export type RulePage = (typeof RULE_PAGES)[number];

let show: ((page: RulePage) => Promise<void>) | undefined;

/** The screen reads every feature's rules, so it is a feature itself, and hands its window down. */
export function showRulePagesWith(screen: typeof show) {
  show = screen;
}

export async function openRulePage(page: RulePage) {
  await show?.(page);
}
