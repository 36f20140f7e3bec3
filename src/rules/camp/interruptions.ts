export const CAUSES = ["initiative", "damage", "spell", "exertion"] as const;
export type Cause = (typeof CAUSES)[number];

/** One disturbance. It lengthens the rest of each creature in it once, however much happens. */
export interface Interruption {
  id: string;
  at: number;
  causes: Cause[];
  actors: string[];
  /** The combat that it turned into. */
  combat: string | null;
  /** The GM has not yet resumed the night. */
  open: boolean;
}

export interface Disturbance {
  id: string;
  at: number;
  cause: Cause;
  actors: string[];
  /** Given with initiative. */
  combat?: string | undefined;
}

/** The arrow before initiative and the healing after the last blow belong to the same fight. */
function belongsTo(earlier: Interruption, event: Disturbance, hour: number, fights: string[]): boolean {
  if (event.cause === "exertion" || earlier.causes.includes("exertion")) return false;
  if (Math.abs(event.at - earlier.at) >= hour) return false;
  if (event.combat && earlier.combat) return event.combat === earlier.combat;
  return earlier.open || (earlier.combat !== null && fights.includes(earlier.combat));
}

const union = <T>(a: T[], b: T[]) => [...new Set([...a, ...b])];

/** The night's interruptions after one more event. `fights` are the combats that have not been ended. */
export function withDisturbance(known: Interruption[], event: Disturbance, hour: number, fights: string[]) {
  const { id, at, cause, actors, combat = null } = event;
  const same = known.findLast((earlier) => belongsTo(earlier, event, hour, fights));
  const base = same ?? { id, at, causes: [], actors: [], combat };
  const interruption: Interruption = {
    ...base,
    causes: union(base.causes, [cause]),
    actors: union(base.actors, actors),
    combat: base.combat ?? combat,
    open: true,
  };
  const all = same ? known.map((each) => (each === same ? interruption : each)) : [...known, interruption];
  return { interruption, all };
}
