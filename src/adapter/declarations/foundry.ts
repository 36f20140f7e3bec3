import type { Data } from "../documents";
import type { EffectChange } from "../versions";

/** What foundry-vtt-types leaves out. It describes Foundry 13, so what 14 adds is here too. */

type HeaderControl = foundry.applications.api.ApplicationV2.HeaderControlsEntry & { onClick(): unknown };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  /** Nothing of ours reads `game` before its `init` hook, nor a world collection before `setup`. */
  interface AssumeHookRan {
    ready: never;
  }

  interface DataConfig {
    /** From Foundry 14. */
    ActiveEffect: { base: { changes?: EffectChange[] } };
  }

  interface SystemConfig {
    ActiveEffect: { moduleSubtype: "ignore" };
  }

  interface Actor {
    /** The changes are merged into the original, so they need no name or type. */
    clone(changes: Data, context: { keepId: boolean }): Actor;
  }

  namespace Hooks {
    interface HookConfig {
      /** Foundry passes a list of entries, where the types say one. */
      getHeaderControlsActorSheetV2: (sheet: { document: Actor }, controls: HeaderControl[]) => void;
    }
  }

  namespace foundry.canvas.layers {
    interface TokenLayer {
      recalculatePlannedMovementPaths(): void;
    }
  }

  namespace foundry.data {
    /** From Foundry 14. */
    const operators: { ForcedDeletion: new () => object };
  }
}
