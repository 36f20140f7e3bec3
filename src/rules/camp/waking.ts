import type { Figures } from "../figures";
import { phrase, type Phrase } from "../phrase";

export const NOISES = ["whisper", "speech", "loud"] as const;
export type NoiseKind = (typeof NOISES)[number];

export interface Noise {
  kind: NoiseKind;
  /** The place is otherwise silent. */
  silent: boolean;
}

export interface Listener {
  hitPoints: number;
  /** Something other than the night keeps it asleep or unconscious. */
  spellbound: boolean;
  passive: number;
}

export interface WakingVerdict {
  wakes: boolean;
  reason: Phrase;
}

/** Why nothing can wake this creature; null for a natural sleeper. */
export function beyondWaking({ hitPoints, spellbound }: Listener): Phrase | null {
  if (hitPoints <= 0) return phrase("Camp.Why.Down");
  return spellbound ? phrase("Camp.Why.Spellbound") : null;
}

/** `feet` is the distance from the noise, and is infinite where it is not known. */
export function judgeNoise({ kind, silent }: Noise, listener: Listener, feet: number, figures: Figures): WakingVerdict {
  const stays = (reason: Phrase) => ({ wakes: false, reason });
  const barred = beyondWaking(listener);
  if (barred) return stays(barred);
  if (kind === "loud") return { wakes: true, reason: phrase("Camp.Why.loud") };
  if (kind === "whisper" && feet > figures.whisperFeet) return stays(phrase("Camp.Why.TooFar"));
  if (kind === "speech" && !silent) return stays(phrase("Camp.Why.NotSilent"));
  const data = {
    passive: listener.passive,
    needed: kind === "whisper" ? figures.whisperPerception : figures.speechPerception,
  };
  if (data.passive < data.needed) return stays(phrase("Camp.Why.Unheard", data));
  return { wakes: true, reason: phrase(`Camp.Why.${kind}`, data) };
}
