import type { Creature } from "../creature";
import type { Night } from "../rest";
import type { HouseRules } from "../switches";
import type { Diner } from "../travel/eater";
import type { Ground, Intent } from "../travel/route";
import type { Shares } from "../travel/sharing";
import type { Amounts, Stock } from "../travel/supplies";
import type { CheckProfile, Traveller } from "../travel/traveller";

/** All that a forecast knows of a journey. Plain data, so that a window can tell when it has changed. */

export interface Wayfarer {
  /** As it is with no exhaustion, since it may recover on the way. `level` is where it starts. */
  traveller: Traveller;
  level: number;
  diner: Diner;
  ration: Shares;
  /** What it has had by hand today. */
  had?: Amounts;
  /** For its nights, if they are long rests. */
  sleeper: { creature: Creature; night: Night } | null;
  /** The DC of its next lost-sleep save, where its nights do not count as sleep. */
  sleeplessDc: number | null;
  navigator: CheckProfile | null;
}

/** Weather that is null is left to the terrain's chances. */
export interface Conditions {
  hot: boolean | null;
  torrential: boolean | null;
  waterSource: boolean;
}

export interface Journey {
  ahead: Ground[];
  intent: Intent;
  party: Wayfarer[];
  /** Null where supplies are untracked. `spoilsAt` is in days from now. */
  stocks: Stock[] | null;
  today: Conditions;
  later: Conditions;
  rules: HouseRules;
}
