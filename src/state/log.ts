import * as v from "valibot";
import { createDoc, idOf, resolve, storedAt, updateDoc, uuidIn, type Doc } from "../adapter/documents";
import { isOn } from "../core/house-rules";
import type { Ledger } from "../core/ledger";
import type { ReceiptOf } from "../core/receipts";
import { defineReversals } from "../core/reversals";
import { defineStore } from "../core/stored";
import { allOf, together } from "../core/together";
import { say } from "../core/wording";
import { phrase } from "../rules/phrase";
import { blankPage, LogPage, type Row } from "./log-page";

/** A journey's log is a journal entry with a page for the players and one for the GM. It is the table's to edit and keep. */

const PAGES = { players: "journeyPlayers00", gm: "journeyGm0000000" };
export type Reader = keyof typeof PAGES;
const READERS = Object.keys(PAGES) as Reader[];

const COLUMNS = ["Day", "Place", "Weather", "Miles", "Supplies", "Events"];
const CONTENT = "text.content";

/** The id of the entry that the journey under way writes in. The entry is made with its first row. */
const logStore = defineStore("log", v.string(), "");

const blank = () => blankPage(COLUMNS.map((column) => say(`Log.Column.${column}`)));

export const logEntry = () => game.journal.get(logStore.read());

const pageOf = (entry: Doc | null | undefined, reader: Reader) =>
  entry ? resolve(uuidIn(entry, "JournalEntryPage", PAGES[reader])) : null;

const contentOf = (page: Doc) => new LogPage(idOf(page), (storedAt(page, CONTENT) as string | undefined) ?? "");

export function pageData(reader: Reader, content: string) {
  const { INHERIT, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return {
    _id: PAGES[reader],
    name: say(`Log.Page.${reader}`),
    type: "text",
    sort: READERS.indexOf(reader),
    text: { content },
    ownership: { default: reader === "gm" ? NONE : INHERIT },
  };
}

function write(ledger: Ledger, id: string, name: string, change: (page: LogPage, reader: Reader) => string[]) {
  const entry = game.journal.get(id);
  const pages = READERS.map((reader) => {
    const doc = pageOf(entry, reader);
    const content = doc ? contentOf(doc) : new LogPage(PAGES[reader], blank());
    const marks = change(content, reader);
    return { doc, marks, data: pageData(reader, content.html) };
  });
  const marks = pages.flatMap((page) => page.marks);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return ledger.record(
    marks.length > 0
      ? [{ kind: "logged", uuid: uuidIn(null, "JournalEntry", id), marks, ...(!entry && { made: name }) }]
      : [],
    () =>
      entry
        ? together(pages, ({ doc, data }) =>
            doc ? updateDoc(doc, { [CONTENT]: data.text.content }) : createDoc("JournalEntryPage", data, entry),
          )
        : createDoc("JournalEntry", { _id: id, name, ownership, pages: pages.map(({ data }) => data) }),
  );
}

/** The next row begins a log of its own. */
export const closeLog = (ledger: Ledger) => ledger.setStore(logStore, "");

/** Adds each reader's rows. `name` is for an entry that has yet to be made. */
export async function logRows(ledger: Ledger, name: string, rowsFor: (reader: Reader) => Row[]) {
  if (!isOn("journeyLog")) return;
  const id = logStore.read() || foundry.utils.randomID();
  await allOf(
    ledger.setStore(logStore, id),
    write(ledger, id, name, (page, reader) => page.addRows(rowsFor(reader), blank())),
  );
}

/** Adds to what befell the party on the latest day. */
export async function logNotes(ledger: Ledger, linesFor: (reader: Reader) => string[]) {
  const entry = isOn("journeyLog") && logEntry();
  if (entry) await write(ledger, idOf(entry), entry.name, (page, reader) => page.addNotes(linesFor(reader)));
}

/** The pages as they would be without what a receipt names. */
function without({ uuid, marks }: ReceiptOf<"logged">) {
  const entry = resolve(uuid) as JournalEntry | null;
  const pages = READERS.flatMap((reader) => pageOf(entry, reader) ?? []).map((doc) => {
    const content = contentOf(doc);
    return { doc, content, found: content.remove(marks).length };
  });
  return { entry, pages, found: pages.reduce((sum, page) => sum + page.found, 0) };
}

defineReversals({
  logged: {
    stands: (receipt) => without(receipt).found > 0,
    async reverse(ledger, receipt) {
      const { entry, pages, found } = without(receipt);
      if (!entry) return null;
      const isAsMade = entry.name === receipt.made && !entry.folder;
      const isBlank =
        isAsMade && entry.pages.size === pages.length && pages.every(({ content }) => content.isLike(blank()));
      await (isBlank
        ? ledger.delete(entry)
        : together(pages, (page) => page.found > 0 && ledger.update(page.doc, { [CONTENT]: page.content.html })));
      return isBlank || found === receipt.marks.length ? null : phrase("Log.Left");
    },
  },
});

export const openLog = () =>
  (logEntry()?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });
