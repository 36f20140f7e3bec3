/** Sums are worked in copper, so that they stay whole for any real coin. */
export const COPPER_PER_GOLD = 100;

/** By the first letter of the coin's name. */
const COPPER: Record<string, number> = { p: 1000, g: COPPER_PER_GOLD, e: 50, s: 10, c: 1 };

const GROUPED = String.raw`[1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,3}`;
const PLAIN = String.raw`0[.,]\d{1,6}|\d{1,9}(?:[.,]\d{1,2})?`;
const METAL = "(?:platinum|gold|electrum|silver|copper)";
// "2 silver rings" is no price, so a bare metal counts only where no thing's name follows it.
const COIN = String.raw`[pgesc]\.?ps?|${METAL}[\s-](?:pieces?|coins?)|${METAL}(?=\s?(?:$|[,.;)]|each|worth))`;
/** Gold in the common translations. Their lesser coins are left out: a focus covers those, and "см" is also centimetres. */
const OTHER_GOLD = String.raw`[pm]\.?o|gm|gs|sz|z[lł]|зм|(?:pi[eè]ces?|monete|monedas|piezas|peças|moedas) d(?:['’]|e )ou?ro?|gold(?:münzen|stücken?)|золот\p{L}*|金[貨币幣]|금화`;
// Chinese, Japanese and Korean go on with no space.
const WORD_END = String.raw`(?![\p{Script=Latin}\p{Script=Cyrillic}]|(?<=gm)-)`;
const PRICE = new RegExp(
  String.raw`(?<!\d|\d[.,'’])(?:(${GROUPED})|(${PLAIN}))[\s+-]{0,4}(?:(${COIN})|(${OTHER_GOLD}))${WORD_END}`,
  "giu",
);

export interface Price {
  copper: number;
  /** The coin is named in another language. */
  isForeign: boolean;
  /** Where it stands in the text. */
  start: number;
  end: number;
}

export function pricesIn(text: string): Price[] {
  return [...text.matchAll(PRICE)].map(({ 0: whole, 1: grouped, 2: plain = "", 3: coin = "g", 4: other, index }) => {
    const amount = Number(grouped?.replace(/\D/g, "") ?? plain.replace(",", "."));
    const copper = Number((amount * (COPPER[coin.charAt(0).toLowerCase()] ?? 0)).toFixed(4));
    return { copper, isForeign: !!other, start: index, end: index + whole.length };
  });
}

/** Each price that the text names, converted to gp and not multiplied out. */
export const materialCosts = (text: string) => pricesIn(text).map(({ copper }) => copper / COPPER_PER_GOLD);
