/**
 * Foundry puts every change that a client makes to a token in that client's Ctrl+Z history. The module's own moves run on
 * the GM's client, but they are not the GM's: a drag is undone with its holder's move, and a push by its card.
 */

interface HistoryMethods {
  storeHistory(type: string, data: { _id?: unknown }[], ...more: unknown[]): void;
}

/** A token is here once for each change that is under way. */
const unrecorded: TokenDocument[] = [];

const isUnrecorded = ({ _id }: { _id?: unknown }) => unrecorded.some(({ id, parent }) => id === _id && parent?.isView);

export async function withoutUndoEntry(token: TokenDocument, change: () => Promise<void>) {
  unrecorded.push(token);
  try {
    await change();
  } finally {
    unrecorded.splice(unrecorded.indexOf(token), 1);
  }
}

/**
 * Called during `init`, after dnd5e has put its own layer in place. An entry that was removed afterwards could be undone
 * in the meantime, so none is made.
 */
export function extendTokenLayer() {
  const config = CONFIG.Canvas.layers.tokens as unknown as { layerClass: new () => HistoryMethods };

  config.layerClass = class GritTokenLayer extends config.layerClass {
    override storeHistory(type: string, data: { _id?: unknown }[], ...more: unknown[]) {
      const kept = type === "update" ? data.filter((entry) => !isUnrecorded(entry)) : data;
      if (kept.length > 0) super.storeHistory(type, kept, ...more);
    }
  };
}
