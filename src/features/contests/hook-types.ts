import type { Maneuver } from "../../rules/maneuvers";

/** A token, or the card, may have been deleted since the contest began. */
interface ResolvedContest {
  maneuver: Maneuver;
  attacker: TokenDocument | null | undefined;
  defender: TokenDocument | null | undefined;
  won: boolean;
  message: ChatMessage | undefined;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the active GM's client, before the card and any dice. Return false to cancel the contest. */
      "gritAndGrapple.preContest": (contest: {
        maneuver: Maneuver;
        attacker: TokenDocument;
        defender: TokenDocument;
      }) => unknown;
      /** On the active GM's client, and again when the GM adjusts it. */
      "gritAndGrapple.contestResolved": (contest: ResolvedContest) => void;
    }
  }
}
