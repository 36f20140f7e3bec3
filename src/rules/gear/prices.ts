/** Sums are worked in copper, so that they stay whole. */
export const COPPER_PER_GOLD = 100;

/** By the first letter of the coin's name. */
const COPPER: Record<string, number> = { p: 1000, g: COPPER_PER_GOLD, e: 50, s: 10, c: 1 };

const GROUPED = String.raw`\d{1,3}(?:[,.\s]\d{3}){1,3}`;
const PLAIN = String.raw`\d{1,9}(?:[.,]\d{1,2})?`;
const METAL = "(?:platinum|gold|electrum|silver|copper)";
// "2 silver rings" is no price, so a bare metal counts only where no thing's name follows it.
const COIN = String.raw`[pgesc]\.?ps?|${METAL}[\s-](?:pieces?|coins?)|${METAL}(?=\s?(?:$|[,.;)]|each|worth))`;
const PRICE = new RegExp(String.raw`(?<!\d|\d[.,])(?:(${GROUPED})|(${PLAIN}))[\s+-]{0,4}(${COIN})(?!\p{L})`, "giu");

export interface Price {
  copper: number;
  /** Where it stands in the text. */
  start: number;
  end: number;
}

export function pricesIn(text: string): Price[] {
  return [...text.matchAll(PRICE)].map(({ 0: whole, 1: grouped, 2: plain = "", 3: coin = "", index }) => {
    const amount = Number(grouped?.replace(/\D/g, "") ?? plain.replace(",", "."));
    const copper = Math.round(amount * (COPPER[coin.charAt(0).toLowerCase()] ?? 0));
    return { copper, start: index, end: index + whole.length };
  });
}

/** Each price that the text names, converted to gp and not multiplied out. */
export const materialCosts = (text: string) => pricesIn(text).map(({ copper }) => copper / COPPER_PER_GOLD);
