import { storedAt, type Data } from "./documents";
import type { RestConfig } from "./rest-steps";

/** Rest Recovery's own dialog, for both kinds of rest. Another module may have a class of the same name. */
export interface RecoveryDialog {
  actor?: Actor;
  workflow?: { longRest: boolean; config: RestConfig };
}

interface Delta {
  keyPath: string;
  delta: number;
}

/**
 * Notes how an actor stands. The function it returns gives the update for a rest's card, so that its list of changes
 * takes in whatever has changed since.
 */
export function watchRestCard(message: ChatMessage, actor: Actor): () => Data {
  const deltas = storedAt(message, "system.deltas") as { actor?: Delta[]; item?: Record<string, Delta[]> } | undefined;
  const lists = [
    { path: "actor", doc: actor, list: deltas?.actor ?? [] },
    ...Object.entries(deltas?.item ?? {}).map(([id, list]) => ({ path: `item.${id}`, doc: actor.items.get(id), list })),
  ];
  const readers = lists.map(({ path, doc, list }) => {
    const values = () => list.map(({ keyPath }) => Number(doc && storedAt(doc, keyPath)) || 0);
    const before = values();
    return (): [string, Delta[]] => {
      const moved = values().map((value, index) => value - (before[index] ?? 0));
      const amended = list.map((each, index) => ({ ...each, delta: each.delta + (moved[index] ?? 0) }));
      return [`system.deltas.${path}`, amended.filter(({ delta }) => delta !== 0)];
    };
  });
  return () => Object.fromEntries(readers.map((read) => read()));
}

/** Its card tells of the figures in the first paragraph, and of food and water after that. */
export const withSummary = ({ content }: ChatMessage, summary: string) =>
  `<p>${foundry.utils.escapeHTML(summary)}</p>${content.split("</p>").slice(1).join("</p>")}`;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      renderRestApplication: (app: RecoveryDialog, element: HTMLElement) => void;
    }
  }
}
