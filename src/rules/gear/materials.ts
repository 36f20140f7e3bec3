import { focusNamed, type FocusKind } from "./focus";
import { COPPER_PER_GOLD, pricesIn } from "./prices";
import { isDivisible, isEnglish, isGem, isPrecious, thingOf, wordsOf, type Thing } from "./things";

/** A spell's material line, and the two fields that dnd5e keeps beside it. */
export interface MaterialLine {
  text: string;
  /** In gp. Often empty or wrong, so it is used only when the text names no price. */
  cost: number;
  consumed: boolean;
  /** The spell's, which outlasts translation. */
  identifier?: string;
}

/** One priced material. */
export interface Material {
  /** As the spell names it; blank where it gives only a price. */
  label: string;
  /** The price of one, in copper. */
  copper: number;
  count: number;
  consumed: boolean;
  /** Several items may add up to the price. */
  pooled: boolean;
  /** The price is for each target, corpse or Hit Die. */
  scales: boolean;
  /** Any of these will do. None where the line is blank or in another language. */
  things: Thing[];
  /** For a material that is vaguely named: the words of its clause, which may give examples. */
  clues: string[];
  /** Whatever is worth enough will do. */
  isAnything?: boolean;
  /** It is itself a focus of this kind. */
  focus?: FocusKind;
}

/** One thing that a spell needs. Nearly always one material; several where the line says "or" between two prices. */
export type Requirement = Material[];

/** No real line is half as long. */
export const LONGEST_LINE = 1000;

const COUNTS = { pair: 2, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10 };
const VAGUE = new Set(wordsOf("focus object item tool token vessel"));

const ANYTHING = /^(?:an?y? |one |some )?(?:single |small |valuable )?(?:object|item|thing)s?$/i;
/** The spells whose priced material is a focus, for lines that cannot be read. */
const FOCUS_SPELLS: Record<string, FocusKind | undefined> = { bless: "holy" };

/** Where one priced clause ends and the next begins, the surest sign first. */
const JOINTS = [/[,;] (?:and|or|plus) /gi, / (?:and|or|plus) (?=an? |one )/gi, / (?:and|or|plus|&) /gi, /[,;] /g];
const PREAMBLE = /^for each [^,]*, |\byou must \w+ /gi;
const VALUATION = /[ ,(]*\b(?:worth|costs?|costing|valued?|at least|each|together|totaling)\b.*|[ ,(]+$/i;
const NEXT_OBJECT = /; (?:and )?|, (?:and )?(?=(?:an?|one|some)\b)/i;
const DESCRIPTION =
  /(?: \w+ed| approp\w+| made)? (?:from|with|for|in|to|that|which|containing|such as)\b.*|, \d.*|[—(].*/i;

interface Clause {
  copper: number;
  /** The words before the price, and those after it. */
  lead: string;
  tail: string;
  /** It is joined to the clause before by "or". */
  instead: boolean;
}

function clausesOf(text: string): Clause[] {
  // In English, "6 mo." are months.
  const prices = pricesIn(text).filter(({ isForeign }) => !isForeign);
  let [start, instead] = [0, false];
  return prices.map((price, index) => {
    const between = text.slice(price.end, prices[index + 1]?.start);
    const joints = prices[index + 1] ? JOINTS.map((joint) => [...between.matchAll(joint)].at(-1)) : [];
    const joint = joints.find(Boolean);
    const lead = text.slice(start, price.start).replace(PREAMBLE, "");
    const clause = { copper: price.copper, lead, tail: between.slice(0, joint?.index), instead };
    start = price.end + (joint ? joint.index + joint[0].length : between.length);
    instead = /\bor\b/i.test(joint?.[0] ?? "");
    return clause;
  });
}

/** The names of what a clause puts its price on. */
function pricedNames({ lead, tail }: Clause): string[] {
  const objects = lead.replace(VALUATION, "").split(NEXT_OBJECT);
  if (objects.length > 1 && /, each\b/i.test(lead)) return objects;
  const last = objects.at(-1) ?? "";
  const isNamedAfter = /^ worth of\b/i.test(tail) || /(^|\b(and|or|plus)|,) ?(an?|one|about|some)?$/i.test(last.trim());
  if (!isNamedAfter) return [last];
  // The price came first: "10 gp worth of incense", "one 150 gp onyx".
  return [tail.replace(/^ (worth )?of\b|,? (which|consumed)\b.*|\.$/gi, "")];
}

function thingsIn(name: string): Thing[] {
  const things = name.split(/,? or /i).flatMap((choice) => {
    const listed = choice.split(/,? and |, /i).map(thingOf);
    // In "incense and powdered diamond worth 200 gp", it is the diamond that costs.
    return / and /i.test(choice) && listed.some(isPrecious) ? listed.filter(isPrecious) : listed;
  });
  const powder = things.some((thing) => thing.powder);
  return things.map((thing) => (isGem(thing) ? { ...thing, powder } : thing));
}

function countIn(name: string): number {
  const word = Object.entries(COUNTS).find(([each]) => wordsOf(name).includes(each));
  return word?.[1] ?? Number(/^[1-9]\d?\b/.exec(name)?.[0] ?? 1);
}

function isConsumed(clause: Clause, later: Clause[], line: MaterialLine): boolean {
  if (!/consum/i.test(line.text)) return line.consumed;
  if (later.some(({ tail }) => /\b(all|both|either)\b[^,]*consum/i.test(tail))) return true;
  if (later[0]?.instead && !/consum/i.test(clause.tail)) return isConsumed(later[0], later.slice(1), line);
  return /consum/i.test(clause.tail) && !/(not|n['’]t|never) consum/i.test(clause.tail);
}

function materialsOf(clause: Clause, consumed: boolean, scales: boolean): Material[] {
  const { copper, lead, tail } = clause;
  return pricedNames(clause).map((name) => {
    const label = name.replace(DESCRIPTION, "").replace(/^[ ,]+|[ ,]+$/g, "");
    const things = thingsIn(label);
    const count = /^ (each|apiece)\b/i.test(tail) || /\beach worth\b/i.test(lead) ? countIn(label) : 1;
    const adds = /^ (worth )?of\b/i.test(tail) || things.some((thing) => thing.plural || isDivisible(thing));
    const isVague = things.some(({ noun }) => VAGUE.has(noun));
    const pooled = count === 1 && adds && !isVague;
    const clues = isVague ? wordsOf(lead + tail) : [];
    return {
      label,
      copper,
      count,
      consumed,
      pooled,
      scales,
      things,
      clues,
      isAnything: ANYTHING.test(name.trim()),
      focus: focusNamed(label),
    };
  });
}

/** Which of several things is consumed cannot be told, so only the first is taken to be. */
function unread({ text, cost, consumed, identifier = "" }: MaterialLine): Requirement[] {
  // "pp" is platinum in English, and silver in Spanish and Portuguese.
  const prices = pricesIn(text).filter(({ start, end }) => !/pp$/i.test(text.slice(start, end)));
  const parts = prices.map(({ copper, end }, index) => ({
    label: text.slice(prices[index - 1]?.end, prices[index + 1] ? end : undefined).replace(/^[ ,;]+/, ""),
    copper,
  }));
  if (parts.length === 0 && cost > 0) parts.push({ label: text, copper: Math.round(cost * COPPER_PER_GOLD) });
  const unknown = { count: 1, pooled: true, scales: false, things: [], clues: [], focus: FOCUS_SPELLS[identifier] };
  return parts.map((part, index) => [{ ...unknown, ...part, consumed: consumed && index === 0 }]);
}

/** An English line whose price is only in the cost field. */
function pricedByField({ text, cost, consumed }: MaterialLine): Requirement[] {
  const clause = { copper: Math.round(cost * COPPER_PER_GOLD), lead: text, tail: "", instead: false };
  const [material] = cost > 0 ? materialsOf(clause, consumed, false) : [];
  return material ? [[{ ...material, label: text }]] : [];
}

/** The priced materials of a spell. */
export function readMaterials(given: MaterialLine): Requirement[] {
  const line = { ...given, text: given.text.slice(0, LONGEST_LINE).replace(/\s+/g, " ").trim() };
  if (!isEnglish(line.text)) return unread(line);
  const clauses = clausesOf(line.text);
  if (clauses.length === 0) return pricedByField(line);
  const scales = /\b(for each|per)\b/i.test(line.text);
  const needs: Requirement[] = [];
  for (const [index, clause] of clauses.entries()) {
    const materials = materialsOf(clause, isConsumed(clause, clauses.slice(index + 1), line), scales);
    if (clause.instead) needs.at(-1)?.push(...materials);
    else needs.push(...materials.map((material) => [material]));
  }
  return needs;
}
