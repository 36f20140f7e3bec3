import type { Hold } from "./holds";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the active GM's client, when a hold is released or broken outside a contest. */
      "gritAndGrapple.holdEnded": (hold: Pick<Hold, "holder" | "held">) => void;
      /** On the client of a user who wants to see a creature's Needs window. */
      "gritAndGrapple.needsRequested": (actor: Actor) => void;
      /** The same, for its exhaustion history. */
      "gritAndGrapple.historyRequested": (actor: Actor) => void;
    }
  }
}
