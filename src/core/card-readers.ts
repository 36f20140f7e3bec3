import { idOf, updateDoc } from "../adapter/documents";
import { together } from "./together";
import { onWriter } from "./writer";

/**
 * A whispered card that is still in play reaches whoever may read it now: a hidden token is revealed, or a creature gets
 * a new owner. Nobody loses a card that they have had, and what was over while it was secret stays so.
 */

/** Gives a card's readers as for `whisper`, with none for everyone; null for another kind of card, or one that is over. */
type Readers = (id: string) => string[] | null;
const kinds: Readers[] = [];

export const defineReaders = (readers: Readers) => void kinds.push(readers);

async function widen(message: ChatMessage) {
  const readers = kinds.map((readersOf) => readersOf(idOf(message))).find(Boolean);
  const had = message.whisper.map(String);
  if (!readers || (readers.length > 0 && readers.every((id) => had.includes(id)))) return;
  await updateDoc(message, { whisper: readers.length > 0 ? [...new Set([...had, ...readers])] : [] });
}

export function watchCardReaders() {
  const whispered = () => game.messages.filter(({ whisper }) => whisper.length > 0);
  const review = () => onWriter(() => together(whispered(), widen));
  const touches = (changes: object, ...keys: string[]) =>
    Object.keys(changes).some((key) => keys.includes(key.replace(/^==/, "")));
  Hooks.on("updateToken", (_token, changes) => {
    if (touches(changes, "hidden", "actorId")) review();
  });
  Hooks.on("updateActor", (_actor, changes) => {
    if (touches(changes, "ownership")) review();
  });
  Hooks.on("gritAndGrapple.writerReady", review);
}
