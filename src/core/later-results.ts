import { idOf } from "../adapter/documents";
import type { Phrase } from "../rules/phrase";
import type { Receipt } from "./receipts";

/**
 * The results that are about one subject, such as the hold between two creatures, are taken back newest first. Otherwise
 * the Undo of one would remove what a later card still tells of, or bring back what an earlier card says is undone.
 */

/** What a card has done, and has not had undone. */
export interface Result {
  id: string;
  receipts: readonly Receipt[];
  /** The cards further down the log whose results came before this one's. */
  after: readonly string[];
  /** Why an earlier result has to wait for this one. */
  inTheWay(): Phrase;
}

const readers: ((id: string) => Result | null)[] = [];
let subjectsOf: (receipt: Receipt) => string[] = () => [];

export const defineResults = (read: (typeof readers)[number]) => void readers.push(read);

/** Names what a change is about. A document's uuid as a subject also ties the change to whichever result made it. */
export const defineSubjects = (name: typeof subjectsOf) => void (subjectsOf = name);

const resultOf = (id: string) => readers.flatMap((read) => read(id) ?? []).at(0);

let scan: { result: Result; subjects: string[] }[] | null = null;

/** The results that have a subject, in the log's order. Cards are checked all at once, and share one reading of the log. */
function standingResults() {
  if (scan) return scan;
  void Promise.resolve().then(() => (scan = null));
  return (scan = game.messages.contents.flatMap((message) => {
    const result = resultOf(idOf(message));
    const subjects = result?.receipts.flatMap(subjectsOf) ?? [];
    return result && subjects.length > 0 ? { result, subjects } : [];
  }));
}

/** The other results on the subjects of these changes, and whether each is further down the log than the card. */
function relatedTo(id: string, receipts: readonly Receipt[]) {
  const made = receipts.flatMap((receipt) => (receipt.kind === "created" ? receipt.uuid : []));
  const own = new Set([...made, ...receipts.flatMap(subjectsOf)]);
  if (own.size === 0) return [];
  const placeOf = (card: string) => game.messages.contents.findLastIndex((message) => message.id === card);
  return standingResults()
    .filter(({ result, subjects }) => result.id !== id && subjects.some((subject) => own.has(subject)))
    .map(({ result }) => ({ ...result, isBelow: placeOf(result.id) > placeOf(id) }));
}

/** For a card whose changes are made some time after it was posted: its `after`. */
export const overtakenBy = (id: string, receipts: readonly Receipt[]) =>
  relatedTo(id, receipts).flatMap((other) => (other.isBelow ? other.id : []));

/** Why a card's result cannot be taken back yet: the newest result that builds on it. */
export function laterResultOver(id: string): Phrase | null {
  const own = resultOf(id);
  if (!own) return null;
  const later = relatedTo(id, own.receipts).findLast((other) =>
    other.isBelow ? !own.after.includes(other.id) : other.after.includes(id),
  );
  return later?.inTheWay() ?? null;
}
