import * as v from "valibot";
import { idOf, type Doc } from "../adapter/documents";
import { defineEffect } from "../core/effects";

/** The mark on all that "Check this Foundry" makes: which run made it, whose that is, and the document's own id. */
export const scratchMark = defineEffect("scratch", v.object({ run: v.string(), user: v.string(), id: v.string() }));

/** A copy keeps the flag but has another id, and is its maker's to keep. */
export function markOn(doc: Doc) {
  const mark = scratchMark.flag.read(doc);
  return mark?.id === idOf(doc) ? mark : undefined;
}

export const isScratch = (doc: Doc) => markOn(doc) !== undefined;
