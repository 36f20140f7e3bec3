import { EXHAUSTION_PATH } from "../adapter/dnd5e";
import { updateDoc, uuidOf } from "../adapter/documents";
import { announce } from "../adapter/hooks";
import { exhaustionOf, ownName, snapshot } from "../adapter/snapshot";
import { now } from "../adapter/time";
import type { Ledger } from "../core/ledger";
import type { ReceiptOf } from "../core/receipts";
import { refuse } from "../core/refusal";
import { defineReversals, type Reversal } from "../core/reversals";
import { DEATH_LEVEL, impliedLevel, judgeExhaustion } from "../rules/exhaustion";
import { phrase, type Phrase } from "../rules/phrase";
import type { RollResult } from "../rules/roll";
import {
  HISTORY_LIMIT,
  historyFlag,
  historyOf,
  levelSettles,
  newEntry,
  storedLevel,
  type HistoryEntry,
} from "./exhaustion";
import { characterAt } from "./shapes";

/** An actor's level and history as they will be once the write that is about to leave has landed. */
interface Draft {
  level: number;
  history: HistoryEntry[];
  /** Where the changes that are being undone would put the level, if it had no limits. */
  unlimited?: number;
  written?: Promise<void>;
}

const drafts = new WeakMap<Actor, Draft>();

function draftOf(actor: Actor) {
  const draft = drafts.get(actor) ?? { level: exhaustionOf(actor), history: historyOf(actor) };
  drafts.set(actor, draft);
  return draft;
}

/** Keeps no receipt. */
export async function writeLevel(actor: Actor, level: number, entries: HistoryEntry[]) {
  const history = historyFlag.change(actor, entries.slice(-HISTORY_LIMIT));
  if (level === exhaustionOf(actor) && level === storedLevel(actor)) return updateDoc(actor, history);
  // The stored number can be stale after someone deletes the effect by hand, and a diff would then drop the change.
  await updateDoc(actor, { [EXHAUSTION_PATH]: level, ...history }, { diff: false });
  if (!(await levelSettles(actor, level))) refuse("Error.LevelNotSet");
}

/** Changes that are started together are one write, each building on the one before. */
async function change(ledger: Ledger, actor: Actor, entry: HistoryEntry, level: number) {
  const draft = draftOf(actor);
  const { id, undone = false } = entry;
  const isNew = !draft.history.some((each) => each.id === id);
  const levels = !isNew && { before: draft.level, after: level };
  draft.history = isNew ? [...draft.history, entry] : draft.history.map((each) => (each.id === id ? entry : each));
  draft.level = level;
  const write = () => (draft.written ??= writeLevel(actor, draft.level, draft.history));
  queueMicrotask(() => drafts.delete(actor));
  await ledger.record([{ kind: "exhaustion", uuid: uuidOf(actor), id, undone, ...levels }], write);
}

const levelOf = (actor: Actor) => drafts.get(actor)?.level ?? exhaustionOf(actor);

const judge = (actor: Actor, levels: number, from = levelOf(actor)) =>
  judgeExhaustion({ ...snapshot(actor), exhaustion: from }, levels);

async function enter(ledger: Ledger, actor: Actor, entry: HistoryEntry) {
  await change(ledger, actor, entry, entry.to);
  announce("exhaustionChanged", actor, entry);
  return entry;
}

export interface ExhaustionCause {
  /** Why, in words that the creature's owner may read. */
  cause: string;
  roll?: RollResult;
  dc?: number;
  /** When it happened, if not now. */
  time?: number;
}

/** Adds or removes levels, stopping at 5. Null when nothing changes, as for an immune creature. */
export async function exhaust(ledger: Ledger, actor: Actor, levels: number, cause: ExhaustionCause) {
  const { from, to, fatal } = judge(actor, levels);
  return from === to && !fatal
    ? null
    : enter(ledger, actor, newEntry({ ...cause, time: cause.time ?? now(), from, to, ...(fatal && { fatal }) }));
}

/** The one way to level 6. Only for the GM's own confirmation. */
export const exhaustToDeath = (ledger: Ledger, actor: Actor, cause: string) =>
  enter(ledger, actor, newEntry({ cause, from: levelOf(actor), to: DEATH_LEVEL }));

/** The level that a history implies with one row altered. Null where changes that it never saw have led to this level. */
const levelWith = (history: HistoryEntry[], altered: HistoryEntry, level: number) =>
  impliedLevel(history) === level
    ? impliedLevel(history.map((each) => (each.id === altered.id ? altered : each)))
    : null;

/** Takes one entry's own change back, and leaves the others. */
export function undoEntry(ledger: Ledger, actor: Actor, entry: HistoryEntry) {
  const undone = { ...entry, undone: true };
  const level = levelWith(historyOf(actor), undone, levelOf(actor)) ?? judge(actor, entry.from - entry.to).to;
  return change(ledger, actor, undone, level);
}

/** Why an entry cannot be undone: the creature lies dead of what came after it. */
export function deathAfter(actor: Actor, entry: HistoryEntry): Phrase | null {
  const history = historyOf(actor);
  const death = history.findLastIndex(({ to, undone }) => to === DEATH_LEVEL && !undone);
  const isLater = death > history.findIndex(({ id }) => id === entry.id);
  const isInTheWay = exhaustionOf(actor) >= DEATH_LEVEL && isLater && !entry.undone;
  return isInTheWay ? phrase("Undoing.DeathFirst", { name: ownName(actor) }) : null;
}

function entryOf({ uuid, id }: ReceiptOf<"exhaustion">) {
  const actor = characterAt(uuid);
  const entry = actor && (drafts.get(actor)?.history ?? historyOf(actor)).find((each) => each.id === id);
  return actor && entry ? { actor, entry } : null;
}

const exhaustion: Reversal<ReceiptOf<"exhaustion">> = {
  stands(receipt) {
    const found = entryOf(receipt);
    return !!found && Boolean(found.entry.undone) === receipt.undone;
  },
  async reverse(ledger, receipt) {
    const found = entryOf(receipt);
    const actor = characterAt(receipt.uuid);
    const left = actor && phrase("Undoing.Left.Level", { name: actor.name });
    if (!actor || !found) return left;
    if (!this.stands(receipt)) return null;
    const { entry } = found;
    const { before = entry.from, after = entry.to } = receipt;
    // A tab that closed may have stored the level before dnd5e's effect, which it is read from, had followed.
    const level = drafts.get(actor)?.level ?? (storedLevel(actor) === after ? after : exhaustionOf(actor));
    const draft = draftOf(actor);
    const from = draft.unlimited ?? level;
    draft.unlimited = from + before - after;
    // Only the very step into death may be repeated; any other stops short of it.
    const moved = from === after ? before : judge(actor, draft.unlimited - level, level).to;
    const reversed = { ...entry, undone: !receipt.undone };
    await change(ledger, actor, reversed, levelWith(draft.history, reversed, level) ?? moved);
    return draft.level === draft.unlimited ? null : left;
  },
  obstacle: (receipts) =>
    receipts
      .flatMap((each) => entryOf(each) ?? [])
      .map(({ actor, entry }) => deathAfter(actor, entry))
      .find(Boolean) ?? null,
};

defineReversals({ exhaustion });
