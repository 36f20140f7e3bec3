import * as v from "valibot";
import { idOf } from "../adapter/documents";
import { phrase, type Phrase } from "../rules/phrase";
import { defineResults, laterResultOver } from "./later-results";
import type { Ledger } from "./ledger";
import type { Receipt } from "./receipts";
import { refuse } from "./refusal";
import { defineFlag } from "./stored";
import { obstacleTo, undo } from "./undo";
import { say } from "./wording";

/** What a card needs in order to have the GM's Undo button. */
export interface UndoSpec<State> {
  /** What Undo would take back; null when there is nothing. */
  receipts(state: State): readonly Receipt[] | null;
  isUndone(state: State): boolean;
  /** The state once it is undone. */
  undone(state: State): State;
  /** Why it is not this card's turn. The button is left out, with no remark. */
  waits?(id: string): Phrase | null;
  /** A later result that builds on this one. The GM reads it in the button's place. */
  obstacle?(state: State): Phrase | null;
  /** For a card whose result can come long after it was posted: see `overtakenBy`. */
  after?(state: State): readonly string[] | undefined;
  /** What an earlier card says while this one builds on it, if its title is not enough. */
  inTheWay?(state: State): Phrase | null;
  /** More changes, in the same transaction. */
  alongside?(ledger: Ledger, state: State): Promise<unknown>;
  /** Wording keys, in full. */
  label?: string;
  hint?: string;
}

/** The Undo of a card that keeps its own receipts, and gives them up once it is undone. */
export const plainUndo = <State extends { receipts?: Receipt[]; undone?: boolean }>(): UndoSpec<State> => ({
  receipts: ({ receipts }) => (receipts?.length ? receipts : null),
  isUndone: ({ undone }) => undone === true,
  undone: (state) => ({ ...state, receipts: [], undone: true }),
});

/** What an undo had to leave as it was, as lines for the GM. */
export const leftFlag = defineFlag("leftByUndo", v.array(v.string()));

/** Makes the results on one kind of card known to those that they may build on. */
export function noteResults<State>(
  spec: UndoSpec<State>,
  read: (id: string) => State | undefined,
  titleOf: (state: State, id: string) => string,
) {
  defineResults((id) => {
    const state = read(id);
    const receipts = state === undefined || spec.isUndone(state) ? null : spec.receipts(state);
    if (state === undefined || !receipts) return null;
    const inTheWay = () => spec.inTheWay?.(state) ?? phrase("Undoing.BuiltOn", { title: titleOf(state, id) });
    return { id, receipts, after: spec.after?.(state) ?? [], inTheWay };
  });
}

/** Whether the card can be undone now, and if not, why not. */
export function standingOf<State>(spec: UndoSpec<State>, state: State, id: string) {
  const receipts = spec.isUndone(state) ? null : spec.receipts(state);
  if (!receipts) return { refusal: phrase(spec.isUndone(state) ? "Error.AlreadyUndone" : "Undoing.Nothing") };
  const waits = spec.waits?.(id);
  if (waits) return { refusal: waits };
  const obstacle = spec.obstacle?.(state) ?? laterResultOver(id) ?? obstacleTo(receipts);
  return obstacle ? { refusal: obstacle, obstacle } : { receipts };
}

export function requireUndoable<State>(spec: UndoSpec<State>, state: State, id: string): readonly Receipt[] {
  const { receipts, refusal } = standingOf(spec, state, id);
  return receipts ?? refuse(refusal);
}

/** What the card's frame shows this user. */
export function undoView<State>(spec: UndoSpec<State>, state: State, message: ChatMessage) {
  const isUndone = spec.isUndone(state);
  if (!game.user.isGM) return { isUndone, remarks: [] };
  const { receipts, obstacle } = standingOf(spec, state, idOf(message));
  return {
    isUndone,
    remarks: [...(leftFlag.read(message) ?? []), ...(obstacle ? [say(obstacle)] : [])],
    button: receipts && { action: "undo", label: spec.label ?? "GRIT.Undo", hint: spec.hint },
  };
}

/** Takes back changes of a card's, and notes on it what had to be left. */
export async function undoOnCard(ledger: Ledger, id: string, receipts: readonly Receipt[]) {
  const left = await undo(ledger, receipts);
  const message = game.messages.get(id);
  if (message && (left.length > 0 || leftFlag.read(message))) await ledger.setFlag(message, leftFlag, left);
}
