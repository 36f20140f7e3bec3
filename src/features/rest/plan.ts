import { abilityDrains } from "../../adapter/ability-effects";
import { ID } from "../../adapter/module";
import { limitHitDice, type RestConfig, type RestState } from "../../adapter/rest-steps";
import { snapshot } from "../../adapter/snapshot";
import { isGritty, now } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import { listOf, say } from "../../core/wording";
import type { Creature } from "../../rules/creature";
import { countsAsSleep } from "../../rules/night";
import type { FinishedRest } from "../../rules/rest-record";
import { isDeprived, previewRest } from "../../state/rest";
import { restRules } from "../../state/rest-rules";
import { watchHitDice } from "./hit-dice";
import { beganAt, obstaclesTo } from "./requirements";

/** What one creature's rest is to give, settled once its dialog has closed. */
export interface PendingRest {
  type: "long" | "short";
  state: RestState;
  before: Creature;
  /** Null for a rest that is not a night's sleep. */
  night: FinishedRest | null;
  /** When a long rest that a poor camp made short ends. */
  downgraded?: Omit<FinishedRest, "kind">;
  /** The answer to "Slept in armor?", if it was asked. */
  armorAnswer?: boolean;
  keepsExhaustion: boolean;
  /** The hit dice that are to come back. Null leaves them to dnd5e, or to Rest Recovery. */
  hitDice: { least: number; most: number } | null;
  correctHitDice: ReturnType<typeof watchHitDice>;
  endingEffects: ActiveEffect[];
  began: number;
  /** dnd5e, or another module, posts a card for it. */
  hasCard: boolean;
  notes: string[];
  gmNotes: string[];
}

/** The rests under way on this client. Keyed by actor, as Rest Recovery does not pass dnd5e's configuration along. */
export const pendingRests = new WeakMap<Actor, PendingRest>();

function timingOf(config: RestConfig): Omit<FinishedRest, "kind"> {
  const endsAt = config[ID]?.endsAt;
  if (endsAt !== undefined) return { endedAt: endsAt, movedClock: config[ID]?.movedClock ?? true };
  const seconds = config.duration * 60;
  if (config.advanceTime && game.user.isGM) return { endedAt: now() + seconds, movedClock: true };
  return { endedAt: now(), movedClock: now() - beganAt(config) >= seconds };
}

function basePlan(actor: Actor, config: RestConfig) {
  const state = config[ID] ?? {};
  return {
    state,
    began: state.groupBeganAt ?? now(),
    hasCard: config.chat !== false,
    before: snapshot(actor),
    correctHitDice: watchHitDice(actor),
    endingEffects: [],
    gmNotes: [],
  };
}

export function planShortRest(actor: Actor, config: RestConfig): PendingRest {
  const { downgraded = false } = config[ID] ?? {};
  const bedtime = { type: downgraded ? "long" : "short", inPoorCamp: downgraded, gritty: isGritty() } as const;
  const isSleep = countsAsSleep(bedtime, restRules(config[ID] ?? {}));
  return {
    ...basePlan(actor, config),
    type: "short",
    night: isSleep ? { kind: "sleep", ...timingOf(config) } : null,
    downgraded: downgraded ? timingOf(config) : undefined,
    keepsExhaustion: downgraded,
    hitDice: null,
    notes: downgraded ? [say("Rest.Withheld.PoorCamp")] : [],
  };
}

const namesOf = (effects: ActiveEffect[]) => listOf(effects.map(({ name }) => name));

/** Also steers dnd5e's own calculation, through its configuration. */
export function planLongRest(actor: Actor, config: RestConfig): PendingRest {
  const state = config[ID] ?? {};
  const { armored, hitDice, removesExhaustion, reasons } = previewRest(actor, state);
  const isOwnFigure = restRules(state).figures.longRestHitDice !== "edition";
  const isSteered = armored || isOwnFigure;
  if (isSteered) limitHitDice(config, hitDice);
  if (!removesExhaustion) config.exhaustionDelta = Math.max(0, config.exhaustionDelta ?? 0);
  const { end, list } = isOn("abilityRecovery") ? abilityDrains(actor) : { end: [], list: [] };
  const ignored = state.anyway && state.endsAt === undefined ? obstaclesTo(actor, config) : [];
  return {
    ...basePlan(actor, config),
    type: "long",
    night: { kind: "long", ...timingOf(config) },
    armorAnswer: config.dialog ? state.inArmor : undefined,
    keepsExhaustion: !removesExhaustion,
    hitDice: isSteered ? { least: isOwnFigure ? hitDice : 0, most: hitDice } : null,
    endingEffects: end,
    notes: [
      ...ignored.map(({ text }) => say("Rest.Anyway", { reason: text })),
      ...(state.fed && isDeprived(actor, { ...state, fed: false }) ? [say("Rest.SaidFed")] : []),
      ...reasons.map((reason) => say(reason)),
      ...(end.length > 0 ? [say("Rest.DrainsEnded", { names: namesOf(end) })] : []),
    ],
    gmNotes: list.length > 0 ? [say("Rest.DrainsLeft", { names: namesOf(list) })] : [],
  };
}
