import * as v from "valibot";
import { now } from "../../adapter/time";
import { gmIds } from "../../core/audience";
import { defineCard, type Click } from "../../core/cards";
import type { Ledger } from "../../core/ledger";
import { formatClock } from "../../core/time-wording";
import { nightStore, texts, type Night } from "./state";

const noteSchema = v.object({
  night: v.string(),
  at: v.number(),
  title: v.string(),
  lines: v.optional(texts),
  gmLines: v.optional(texts),
  /** It offers the GM the three ways on from an interruption. */
  interruption: v.optional(v.boolean()),
});

type Note = Omit<v.InferOutput<typeof noteSchema>, "night" | "at">;

/** Filled in at registration. The steps that these buttons take post notes, so this file cannot import them. */
export const noteActions: Record<string, (click: Click<{ night: string }>) => unknown> = {};

const card = defineCard("campNote", noteSchema, {
  template: "camp/note",
  page: "camp",
  view: ({ at, gmLines, ...note }) => ({
    ...note,
    aside: formatClock(at),
    gmLines: game.user.isGM ? gmLines : [],
    isTonight: nightStore.read()?.id === note.night,
  }),
  actions: noteActions,
});

/** Says what happened in the night. With no lines for the players it is whispered. An `id` replaces the earlier note. */
export async function postNote(ledger: Ledger, night: Night, note: Note, id = foundry.utils.randomID()): Promise<void> {
  const earlier = card.read(id);
  const state = { ...note, night: night.id, at: earlier?.at ?? now() };
  if (earlier) await card.update(id, state, ledger);
  else await card.post(state, { id, ledger, whisper: note.lines?.length ? [] : gmIds() });
}
