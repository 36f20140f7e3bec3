/** Numbers as people type them, with a point or a comma for decimals, and any usual mark between thousands. */

const plain = (text: string) => text.trim().replace("−", "-");

/** "1,000" and "1.000" are a thousand in one country, and one in the next. */
export const isAmbiguousNumber = (text: string) => /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain(text));

const UNGROUPED = /^[+-]?\d*[.,]?\d+$/;
/** The mark before the decimals is not the one between the thousands. */
const GROUPED =
  /^(?<whole>[+-]?[1-9]\d{0,2}(?<mark>[\s'’.,])\d{3}(?:\k<mark>\d{3})*)(?:(?!\k<mark>)[.,](?<part>\d+))?$/;

/** Null for text that is no number, or that could be either of two. */
export function readNumber(typed: string): number | null {
  const text = plain(typed);
  if (isAmbiguousNumber(text)) return null;
  if (UNGROUPED.test(text)) return Number(text.replace(",", "."));
  const { whole, mark = "", part = "0" } = GROUPED.exec(text)?.groups ?? {};
  return whole ? Number(`${whole.replaceAll(mark, "")}.${part}`) : null;
}
