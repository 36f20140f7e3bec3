import * as v from "valibot";
import { storedAt, updateDoc } from "../adapter/documents";
import { gmIds } from "./audience";
import { isSame } from "./receipts";
import { defineStore } from "./stored";
import { together } from "./together";
import { onWriter } from "./writer";

/**
 * A player can post a message with any flags, and edit their own, so only a GM's card is believed. When a GM is demoted or
 * deleted, the writer becomes the author of their cards. That is often done outside the game, so the world remembers
 * who its GMs were.
 */
const gmStore = defineStore("cardAuthors", v.array(v.string()), []);

const authorOf = (message: ChatMessage) => String(storedAt(message, "author"));

export const isByGm = (message: ChatMessage) =>
  message.author?.isGM === true || gmStore.read().includes(authorOf(message));

async function adoptCards(isCard: (message: ChatMessage) => boolean) {
  const former = gmStore.read().filter((id) => !gmIds().includes(id));
  const orphans =
    former.length > 0 ? game.messages.filter((each) => former.includes(authorOf(each)) && isCard(each)) : [];
  await together(orphans, (message) => {
    const readers = message.whisper.filter((id) => !former.includes(String(id)));
    const whisper = message.whisper.length > 0 ? [...new Set([...readers, game.user.id])] : [];
    return updateDoc(message, { author: game.user.id, whisper });
  });
  if (!isSame(gmStore.read(), gmIds())) await gmStore.write(gmIds());
}

export function watchCardAuthors(isCard: (message: ChatMessage) => boolean) {
  const review = () => onWriter(() => adoptCards(isCard));
  for (const hook of ["gritAndGrapple.writerReady", "createUser", "deleteUser"] as const) Hooks.on(hook, review);
  Hooks.on("updateUser", (_user, changes) => {
    if ("role" in changes) review();
  });
}
