import * as v from "valibot";
import { maySee } from "../../core/audience";
import { reasonList } from "../../core/reasons";
import { defineFlag } from "../../core/stored";
import { pendingRests } from "./plan";

/** Kept out of the message's content, where dnd5e would read an item's name as links and rolls. */
const notesFlag = defineFlag("restNotes", v.object({ notes: v.array(v.string()), gmNotes: v.array(v.string()) }));

export function attachNotes(message: ChatMessage) {
  const actor = ChatMessage.getSpeakerActor(message.speaker);
  const plan = actor && pendingRests.get(actor);
  if (!plan || plan.notes.length + plan.gmNotes.length === 0) return;
  message.updateSource({ flags: notesFlag.flags(plan) });
}

/** Adds what was withheld, and why, to dnd5e's own rest card. */
export function showNotes(message: ChatMessage, html: HTMLElement) {
  const stored = notesFlag.read(message);
  if (!stored || !message.isContentVisible) return;
  const isShown = maySee("sheet", ChatMessage.getSpeakerActor(message.speaker));
  const notes = [...(isShown ? stored.notes : []), ...(game.user.isGM ? stored.gmNotes : [])];
  if (notes.length > 0) html.querySelector(".message-content")?.append(reasonList(notes));
}
