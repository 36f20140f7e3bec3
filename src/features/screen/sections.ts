import { sayWithFigures } from "../../core/figure-wording";
import { say } from "../../core/wording";
import type { Phrase } from "../../rules/phrase";
import type { HouseRules } from "../../rules/switches";

/** What a page is made of. Whatever is `false` is left out, so that a rule's line reads `rules.shove && "…"`. */

/** A wording key, or a phrase. Placeholders that are named after figures are filled in. */
export type Words = string | Phrase;
/** Words, a number, or text that is shown as it is, such as a user's. */
export type Cell = Words | number | { text: string };

export interface Table {
  /** Without it, the table runs from left to right. The first cell of a row heads that row. */
  head?: (Cell | false)[];
  rows: ((Cell | false)[] | false)[];
}

/** A paragraph, a list or a table. */
type Block = Words | (Words | false)[] | Table;

export interface Section {
  title: string;
  /** When false, the section says only that its rule is off. */
  isOn?: boolean;
  blocks: (Block | false)[];
}

export type Page = (rules: HouseRules) => (Section | false)[];

export const plain = (text: string) => ({ text });

const kept = <T>(all: (T | false)[]) => all.filter((each): each is T => each !== false);

function textOf(cell: Cell): string {
  if (typeof cell === "number") return String(cell);
  if (typeof cell === "string") return sayWithFigures(cell);
  if ("text" in cell) return cell.text;
  // The key of a count names its plural forms, and has no wording of its own to hold a figure.
  return cell.data?.count === undefined ? sayWithFigures(cell.key, cell.data) : say(cell);
}

function blockView(block: Block) {
  if (Array.isArray(block)) return kept(block).length > 0 && { list: kept(block).map(textOf) };
  if (typeof block === "string" || "key" in block) return { paragraph: textOf(block) };
  const rows = kept(block.rows).map((row) => kept(row).map(textOf));
  return rows.length > 0 && { head: block.head && kept(block.head).map(textOf), rows };
}

/** A section that has nothing left to say is marked as off too. */
export const sectionsView = (sections: ReturnType<Page>) =>
  kept(sections).map(({ title, isOn = true, blocks }) => ({
    title: textOf(title),
    blocks: isOn ? kept(kept(blocks).map(blockView)) : [],
  }));
