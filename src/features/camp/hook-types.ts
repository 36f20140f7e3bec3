import type { Cause } from "../../rules/camp/interruptions";
import type { Noise } from "../../rules/camp/waking";
import type { CampPlan } from "./plan";
import type { Ending } from "./state";

/** All on the active GM's client. Returning false from a `pre` hook cancels its step. */
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "gritAndGrapple.preCamp": (actors: Actor[], plan: CampPlan) => unknown;
      "gritAndGrapple.campBegan": (actors: Actor[]) => void;
      /** Only a whisper has an origin. */
      "gritAndGrapple.preCampNoise": (noise: Noise & { origin: TokenDocument | null }) => unknown;
      "gritAndGrapple.preCampInterruption": (actors: Actor[], cause: Cause) => unknown;
      "gritAndGrapple.preCampEnd": (actors: Actor[], ending: Exclude<Ending, "cancel">) => unknown;
      "gritAndGrapple.campEnded": (actors: Actor[], ending: Ending) => void;
    }
  }
}
