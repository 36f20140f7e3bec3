import * as v from "valibot";
import { idOf, type Data } from "../adapter/documents";
import { until } from "../adapter/hooks";
import { ID } from "../adapter/module";
import type { RestOptions, RestState } from "../adapter/rest-steps";
import { armorOf, isDead, ownName, snapshot } from "../adapter/snapshot";
import { clock, lengths, now, restLength } from "../adapter/time";
import { figures } from "../core/figures";
import { houseRules } from "../core/house-rules";
import type { Ledger } from "../core/ledger";
import { refuse } from "../core/refusal";
import { defineFlag } from "../core/stored";
import { formatSpan } from "../core/time-wording";
import { say } from "../core/wording";
import { isBurdensome, minutesTo, type Armor } from "../rules/armor";
import type { KeptRules } from "../rules/kept-rules";
import { CAMPSITES, judgeLongRest, LACKS, type Campsite, type Night } from "../rules/rest";
import { restWait } from "../rules/rest-record";
import { ownNeeds } from "./deprivation";
import { hasExemption } from "./exemptions";
import { restRecordFlag } from "./needs";
import { latestDay } from "./reckoning";
import { offerAfter } from "./rest-offer";
import { witnessRest } from "./rest-receipts";
import { restRules, wasOn } from "./rest-rules";
import { formsOf } from "./shapes";

/** An actor's last answer to "Slept in armor?". */
export const armorHabitFlag = defineFlag("sleepsInArmor", v.boolean());
export const sleepsInArmor = (actor: Actor) => armorHabitFlag.read(actor) ?? true;

/** On a scene. */
export const campsiteFlag = defineFlag("campsite", v.picklist(CAMPSITES));

/** The scene where the actor is: a GM may be looking at another. */
export function campsiteOf(actor: Actor): Campsite {
  const ids: unknown[] = formsOf(actor).map(idOf);
  const viewed = canvas.scene?.tokens.some((token) => ids.includes(token.actorId)) ? canvas.scene : null;
  const scene = actor.token?.parent ?? viewed ?? game.scenes.active;
  return (scene && campsiteFlag.read(scene)) ?? "normal";
}

export const campsiteLabels = () =>
  Object.fromEntries(CAMPSITES.map((site) => [site, say(`Rest.Campsite.Kind.${site}`)]));

export interface RestOutcome {
  /** The rest whose benefit was given. */
  type: "long" | "short";
  /** It counted as a night's sleep. */
  slept: boolean;
  hitPoints: number;
  hitDice: number;
  exhaustion: { from: number; to: number };
  /** What was withheld or ended, and why, as plain text. */
  notes: string[];
  /** The same, for the GM alone. */
  gmNotes: string[];
}

/** The hit points and hit dice that came back, in words. */
export const gainsOf = ({ hitPoints, hitDice }: Pick<RestOutcome, "hitPoints" | "hitDice">) =>
  [hitPoints > 0 && say("Rest.HitPoints", { hitPoints }), hitDice > 0 && say("Rest.Dice", { count: hitDice })].filter(
    (gain) => gain !== false,
  );

/** A rest takes its hours whether or not the clock is moved for them. A group's may have had them already. */
const endOf = ({ endsAt, groupBeganAt = now() }: RestState) =>
  endsAt ?? Math.max(now(), groupBeganAt + restLength("long"));

export function nightOf(actor: Actor, options: RestState): Night {
  const { campsite = campsiteOf(actor), inArmor = sleepsInArmor(actor), safeDay = false, fed = false } = options;
  return {
    campsite,
    inArmor: inArmor && !hasExemption(actor, "restsInArmor"),
    safeDay,
    fed: fed || safeDay,
    ...latestDay(actor, endOf(options), options.endsAt === undefined ? (options.groupBeganAt ?? now()) : undefined),
    ...(fed && { isSick: false }),
    afterSleepless: restRecordFlag.read(actor)?.afterSleepless ?? false,
  };
}

/** Whether the long-rest dialog should offer "Has eaten and drunk". */
export function isDeprived(actor: Actor, options: RestOptions): boolean {
  const { lacked, isSick } = nightOf(actor, options);
  return isSick || lacked.length > 0 || ownNeeds(actor).some((need) => actor.statuses.has(LACKS[need]));
}

/** What a long rest would give. The rest itself uses the same verdict. */
export const previewRest = (actor: Actor, options: RestOptions = {}) =>
  judgeLongRest(
    { ...snapshot(actor), armor: options.armor ?? armorOf(actor) },
    nightOf(actor, options),
    restRules(options),
  );

/** The armor that would spoil this creature's long rest. */
export function armorAtStake(actor: Actor, kept: KeptRules = {}): Armor | null {
  const armor = armorOf(actor);
  return wasOn("armorSleep", kept) && isBurdensome(armor) && !hasExemption(actor, "restsInArmor") ? armor : null;
}

/** What a night gives in armor and out of it, each from the verdict that the rest itself would get. */
export function describeTrade(actor: Actor, armor: Armor, options: RestOptions, isLong = true) {
  const creature = { ...snapshot(actor), armor };
  const outcome = (inArmor: boolean) => {
    const verdict = judgeLongRest(creature, nightOf(actor, { ...options, inArmor }), restRules(options));
    if (!isLong || verdict.type !== "long") return say("Rest.Trade.NoLongRest");
    const dice = say("Rest.Dice", { count: verdict.hitDice });
    if (creature.exhaustion === 0) return dice;
    return say(verdict.removesExhaustion ? "Rest.Trade.Eases" : "Rest.Trade.Stays", { dice });
  };
  const minutes = minutesTo("don", armor.weight, figures(options.figures));
  return {
    on: say("Rest.Trade.On", { armor: armor.name, outcome: outcome(true) }),
    off: say("Rest.Trade.Off", { outcome: outcome(false), span: formatSpan(minutes * lengths().minute) }),
  };
}

/** The seconds that an actor must wait, from `time`, before a long rest may begin. */
export const waitBeforeRest = (actor: Actor, time = now(), rules = houseRules(["restWait"])) =>
  restWait(restRecordFlag.read(actor), clock(time), rules);

/** The rests that are being granted on this client, with the transaction that each belongs to. */
export const grantedRests = new WeakMap<Actor, Ledger>();

/**
 * Grants a rest through dnd5e, with no dialog, card or clock of its own, and keeps its receipts. The caller sees to the
 * requirements: 1 HP at the start, and the wait. A short one offers hit dice. Null when another module cancels
 * the rest.
 */
export async function grantRest(
  ledger: Ledger,
  actor: Actor,
  type: "long" | "short",
  options: RestOptions & { endsAt: number },
  config: Data = {},
): Promise<RestOutcome | null> {
  if (isDead(actor)) refuse("Rest.Stop.Dead", { name: ownName(actor) });
  const outcomes: RestOutcome[] = [];
  const hook = Hooks.on("gritAndGrapple.restCompleted", (rested, outcome) => {
    if (rested === actor) outcomes.push(outcome);
  });
  const quiet = { dialog: false, chat: false, advanceTime: false, advanceBastionTurn: false };
  const rest = async () => {
    if (!(await actor[`${type}Rest`]({ ...quiet, ...config, [ID]: options }))) return null;
    // Our own follow-up writes, and all of Rest Recovery's, come after dnd5e has returned.
    await until(() => outcomes.length > 0, ["gritAndGrapple.restCompleted"], 15_000);
    return outcomes[0] ?? refuse("Error.RestUnfinished", { name: actor.name });
  };
  grantedRests.set(actor, ledger);
  const resting = witnessRest(ledger, actor, rest).finally(() => {
    grantedRests.delete(actor);
    Hooks.off("gritAndGrapple.restCompleted", hook);
  });
  await offerAfter(
    ledger,
    actor,
    resting.then((outcome) => outcome?.type === "short"),
  );
  return resting;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the resting client, before any rest begins. False cancels it. */
      "gritAndGrapple.preRest": (actor: Actor, type: string, options: RestOptions) => unknown;
      /** On the resting client, once all of a rest's changes are written. */
      "gritAndGrapple.restCompleted": (actor: Actor, outcome: RestOutcome) => void;
    }
  }
}
