import { EXHAUSTION_PATH } from "../adapter/dnd5e";
import { actorAt, updateDoc, uuidOf } from "../adapter/documents";
import { announce } from "../adapter/hooks";
import { exhaustionOf, snapshot } from "../adapter/snapshot";
import { now } from "../adapter/time";
import type { Ledger } from "../core/ledger";
import type { ReceiptOf } from "../core/receipts";
import { refuse } from "../core/refusal";
import { defineReversals, type Reversal } from "../core/reversals";
import { DEATH_LEVEL, judgeExhaustion } from "../rules/exhaustion";
import { phrase } from "../rules/phrase";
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

async function writeLevel(actor: Actor, level: number, entries: HistoryEntry[]) {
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

/** Takes one entry's own change back, from wherever the level now stands. */
export const undoEntry = (ledger: Ledger, actor: Actor, entry: HistoryEntry) =>
  change(ledger, actor, { ...entry, undone: true }, judge(actor, entry.from - entry.to).to);

function entryOf({ uuid, id }: ReceiptOf<"exhaustion">) {
  const actor = actorAt(uuid);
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
    const actor = actorAt(receipt.uuid);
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
    const to = from === after ? before : judge(actor, draft.unlimited - level, level).to;
    await change(ledger, actor, { ...entry, undone: !receipt.undone }, to);
    return draft.level === draft.unlimited ? null : left;
  },
  obstacle(receipts) {
    const dead = receipts
      .flatMap((each) => entryOf(each) ?? [])
      .find(({ actor, entry }) => {
        const death = historyOf(actor).findLast(({ to, undone }) => to === DEATH_LEVEL && !undone);
        const isLater = death && historyOf(actor).indexOf(death) > historyOf(actor).indexOf(entry);
        return exhaustionOf(actor) >= DEATH_LEVEL && isLater && !entry.undone;
      });
    return dead ? phrase("Undoing.DeathFirst", { name: dead.actor.name }) : null;
  },
};

defineReversals({ exhaustion });
