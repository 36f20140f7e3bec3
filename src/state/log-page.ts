import { stableId } from "../adapter/module";

/** A page of the log is a table that people may edit. So a row is known by its text, which outlasts an editor's markup. */

/** A row's cells, each as its paragraphs. */
export type Row = string[][];

/** Foundry turns `[[…]]`, `@UUID[…]` and the like into rolls and links. A word joiner, which has no width, keeps them text. */
const asText = (text: string) => foundry.utils.escapeHTML(text.replaceAll("[", "\u2060["));

const paragraphs = (lines: string[]) => lines.map((line) => `<p>${asText(line)}</p>`).join("");

export const blankPage = (headings: string[]) =>
  `<table><tbody><tr>${headings.map((heading) => `<th>${paragraphs([heading])}</th>`).join("")}</tr></tbody></table>`;

const lettersOf = (node: Node | null | undefined) => (node?.textContent ?? "").replace(/\s/g, "");

export class LogPage {
  readonly #holder = document.createElement("template");
  readonly #id: string;

  constructor(id: string, html: string) {
    this.#id = id;
    this.#holder.innerHTML = html;
  }

  get html() {
    return this.#holder.innerHTML;
  }

  #all = (selector: string) => [...this.#holder.content.querySelectorAll(selector)];

  #markOf = (element: Element) =>
    stableId(this.#id, element.tagName, lettersOf(element.closest("tr")?.firstElementChild), lettersOf(element));

  /** Each of these gives the marks by which to find what it wrote. `blank` takes the place of a table that is gone. */
  addRows(rows: Row[], blank: string): string[] {
    if (this.#all("table").length === 0) this.#holder.innerHTML += blank;
    const body = [...(this.#all("table")[0]?.querySelectorAll(":scope > tbody") ?? [])].at(-1);
    return rows.map((cells) => {
      const row = document.createElement("tr");
      for (const lines of cells) row.appendChild(document.createElement("td")).innerHTML = paragraphs(lines);
      body?.append(row);
      return this.#markOf(row);
    });
  }

  /** At the end of the last row that has something in its first cell. */
  addNotes(lines: string[]): string[] {
    const cell = this.#all("tr > td:first-child").findLast(lettersOf)?.parentElement?.lastElementChild;
    if (!cell || lines.length === 0) return [];
    cell.insertAdjacentHTML("beforeend", paragraphs(lines));
    return [...cell.children].slice(-lines.length).map(this.#markOf);
  }

  /** Removes what these marks name, and gives those that it found. */
  remove(marks: string[]): string[] {
    const wanted = [...marks];
    return this.#all("tr, td > p")
      .reverse()
      .flatMap((element) => {
        const at = wanted.indexOf(this.#markOf(element));
        if (at < 0) return [];
        element.remove();
        return wanted.splice(at, 1);
      });
  }

  /** Nobody has written or placed anything on it. */
  isLike(blank: string) {
    const other = new LogPage(this.#id, blank);
    return lettersOf(this.#holder.content) === lettersOf(other.#holder.content) && this.#all("[src]").length === 0;
  }
}
