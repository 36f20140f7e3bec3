import { conditionsAmong, HOLD_CONDITIONS, type HoldTerms } from "./holds";

/** What an item offers by way of a grapple. */
export interface ItemFacts {
  /** Its description, with dnd5e's lookups filled in. */
  html: string;
  /** Those of its effects that grapple. */
  statuses: readonly string[];
  /** The DCs of its check, and of the save that it grapples by. */
  checkDc?: number;
  saveDc?: number;
  /** In feet. */
  reach?: number;
  isSpell?: boolean;
}

/** A condition's link keeps its English key in a translation too. */
const sentencesOf = (html: string) =>
  html
    .replace(/&(?:amp;)?Reference\[(?:condition=)?(\w+)[^\]]*\](?:\{[^}]*\})?/gi, "$1")
    .replace(/<\/(p|li|div)>/g, ". ")
    .replace(/<[^>]*>/g, "")
    .replace(/&nbsp;|\s+/g, " ")
    .split(/\. /);

/** A DC that begins a sum, as in "8 + your Strength modifier", is left to the item's own data. */
const NUMBER = String.raw`(\d{1,2})\b(?! ?(?:\+|plus))`;
const ESCAPE_DCS = [
  new RegExp(String.raw`\bescape[^\d)]{0,20}?(?:\bDC|/check)[^\d)]{0,40}${NUMBER}`, "i"),
  new RegExp(String.raw`\bDC ${NUMBER}[^\d]{0,60}\bto escape (?:the|this) grapple`, "i"),
  // Every language puts it in brackets, after two capitals of its own.
  new RegExp(String.raw`[Gg]rappled(?! by)[^(]{0,30}\([^\d)]*\b[A-Z]{2}\b[^\d)]{0,20}${NUMBER}`),
];

/** Said of the target as the result, and not as a condition for using the item. */
const GRAPPLES =
  /(?<!\b(?:if|while|when) (?:the |a )?)\b(?:target|creature|it)(?: is|['’]s| has the)(?: also)? grappled\b(?! by)|\bor be(?:come)? grappled\b/i;
const LASTS =
  /\buntil (?:the|this) grapple ends|\bwhile (?:it is )?grappled\b|\bgrappled (?:target|creature|in this way)|\bgrappled\b[^,]*\) and (?:the )?(?:restrained|blinded)/i;
/** What follows a save, or has its own duration, does not come and go with the grapple. */
const APART = /\b(?:must|saving throw)\b[^,]*?\bor be \w+|\b\w+(?: condition)? for \d+ \w+/gi;
const HARD = /\bescape (?:the|this) grapple (?:have|has|are made with) disadvantage|disadvantage on [^,]*to escape/i;

function firstNumber(sentences: string[], patterns: RegExp[]): number | undefined {
  const found = sentences.flatMap((sentence) => patterns.flatMap((pattern) => pattern.exec(sentence)?.[1] ?? []));
  return Number(found[0]) || undefined;
}

const aboutGrappling = (sentences: string[]) => sentences.filter((sentence) => /grappl/i.test(sentence));

/** Whether an item's text says that it grapples. */
export function textGrapples(html: string): boolean {
  const sentences = aboutGrappling(sentencesOf(html));
  return sentences.some((sentence) => GRAPPLES.test(sentence)) || firstNumber(sentences, ESCAPE_DCS) !== undefined;
}

/** The text is what the GM reads, so its DC comes first. An item with only a save is escaped against the same DC. */
export function termsOf({ html, statuses, checkDc, saveDc, reach = 0, isSpell }: ItemFacts): HoldTerms {
  const sentences = sentencesOf(html);
  const lasting = sentences
    .filter((sentence) => LASTS.test(sentence))
    .join(" ")
    .replace(APART, "");
  const named = HOLD_CONDITIONS.filter((condition) => lasting.toLowerCase().includes(condition));
  const written = firstNumber([...aboutGrappling(sentences), ...sentences], ESCAPE_DCS);
  return {
    escapeDc: written ?? checkDc ?? saveDc,
    reach: Math.max(reach, firstNumber(sentences, [/\breach (\d+) f/i]) ?? 0) || undefined,
    ...(isSpell && { isBySpell: true }),
    conditions: conditionsAmong([...statuses, ...named]),
    hardToEscape: sentences.some((sentence) => HARD.test(sentence)) || undefined,
  };
}
