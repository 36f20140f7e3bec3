import * as v from "valibot";
import { now } from "../../adapter/time";
import { gmIds } from "../../core/audience";
import { defineCard, type GmButton } from "../../core/cards";
import type { Ledger } from "../../core/ledger";
import { formatClock } from "../../core/time-wording";
import { canSettle, nightStore, texts, type Night } from "./state";

const noteSchema = v.object({
  night: v.string(),
  at: v.number(),
  title: v.string(),
  lines: v.optional(texts),
  gmLines: v.optional(texts),
  /** It offers the GM the three ways on from an interruption. */
  interruption: v.optional(v.boolean()),
});

type Note = Omit<v.InferOutput<typeof noteSchema>, "night" | "at"> & { at?: number };

export const OPEN_BUTTON = { action: "open", label: "GRIT.Camp.Open" };

const isOver = ({ night }: { night: string }) => nightStore.read()?.id !== night;

/** The ways on from a note that is the GM's alone, while its night lasts. */
function buttonsOf({ night: id, lines = [], interruption }: v.InferOutput<typeof noteSchema>): GmButton[] {
  const night = game.user.isGM && lines.length === 0 ? nightStore.read() : null;
  if (night?.id !== id) return [];
  const ways = [
    { action: "resume", label: "GRIT.Camp.Resume" },
    ...(canSettle(night) ? [{ action: "short", label: "GRIT.Camp.Settle" }] : []),
    { action: "relocate", label: "GRIT.Camp.Relocate.Title" },
  ];
  return [...(interruption ? ways : []), OPEN_BUTTON];
}

export const noteCard = defineCard("campNote", noteSchema, {
  template: "camp/note",
  page: "camp",
  view: (note) => ({
    title: note.title,
    lines: note.lines,
    aside: formatClock(note.at),
    gmLines: game.user.isGM ? note.gmLines : [],
    spent: isOver(note) && formatClock(note.at),
    gmButtons: buttonsOf(note),
  }),
  follows: (note) => [isOver(note), buttonsOf(note)],
});

/** Says what happened in the night. With no lines for the players it is whispered. An `id` replaces the earlier note. */
export async function postNote(ledger: Ledger, night: Night, note: Note, id = foundry.utils.randomID()): Promise<void> {
  const earlier = noteCard.read(id);
  const state = { ...note, night: night.id, at: earlier?.at ?? note.at ?? now() };
  if (earlier) await noteCard.update(id, state, ledger);
  else await noteCard.post(state, { id, ledger, whisper: note.lines?.length ? [] : gmIds() });
}
