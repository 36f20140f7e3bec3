import type { Hold } from "./holds";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the active GM's client, when a hold is released or broken outside a contest. */
      "gritAndGrapple.holdEnded": (hold: Pick<Hold, "holder" | "held">) => void;
    }
  }
}
