import { ID, stableId } from "../adapter/module";

/** The pages of the "DM screen" journal that cards link to. */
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

export const SCREEN_PACK = "dm-screen";
export const SCREEN_ID = stableId("screen");
export const pageId = (page: RulePage) => stableId("screen", page);

export async function openRulePage(page: RulePage) {
  const journal = await fromUuid<JournalEntry>(`Compendium.${ID}.${SCREEN_PACK}.JournalEntry.${SCREEN_ID}`);
  const sheet = journal?.sheet as { render(options: object): unknown } | null | undefined;
  await sheet?.render({ force: true, pageId: pageId(page) });
}
