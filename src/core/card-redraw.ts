import { idOf } from "../adapter/documents";
import { isSame } from "./receipts";

/** The log loads only its latest messages, and would take an update of an older one for a new arrival. */
const drawn = new WeakSet<ChatMessage>();

/** The drawn cards that tell of things outside their own state: how to read those facts, and how they last stood. */
const following = new Map<string, { read: () => unknown; shown: unknown }>();

const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Wall", "Setting", "ChatMessage", "User"] as const;

export function noteDrawn(message: ChatMessage, read: (() => unknown) | null) {
  drawn.add(message);
  if (read) following.set(idOf(message), { read, shown: read() });
  else following.delete(idOf(message));
}

/** Draws a card again on this client. */
export function redrawCard(id: string) {
  const message = game.messages.get(id);
  const log = ui.chat as unknown as { updateMessage(message: ChatMessage): Promise<void> };
  if (message?.visible && drawn.has(message)) void log.updateMessage(message);
}

function redrawOutdated() {
  for (const [id, { read, shown }] of [...following]) {
    if (game.messages.has(id) && isSame(read(), shown)) continue;
    following.delete(id);
    redrawCard(id);
  }
}

/** Keeps every card true, whatever changed the world. */
export function watchCards() {
  const soon = foundry.utils.debounce(redrawOutdated, 50);
  const changed = () => {
    if (following.size > 0) soon();
  };
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of DOCUMENTS) Hooks.on(`${verb}${name}`, changed);
  }
  for (const hook of ["deleteScene", "updateWorldTime", "userConnected"] as const) Hooks.on(hook, changed);
  // Any card may have a button that a switch governs, or name a figure.
  const redrawAll = foundry.utils.debounce(() => game.messages.contents.map(idOf).forEach(redrawCard), 50);
  for (const hook of ["gritAndGrapple.switchChanged", "gritAndGrapple.figuresChanged"] as const)
    Hooks.on(hook, redrawAll);
}
