import type { Armor } from "../rules/armor";
import type { KeptRules } from "../rules/kept-rules";
import type { Campsite } from "../rules/rest";
import { EXHAUSTION_PATH, systemOf } from "./dnd5e";
import type { Data } from "./documents";
import { ID } from "./module";
import { statusEffectId } from "./statuses";

/** What is known about one rest. It travels in dnd5e's rest configuration, under the module's id. */
export interface RestOptions extends KeptRules {
  /** The scene's mark by default. */
  campsite?: Campsite;
  /** The remembered answer by default. */
  inArmor?: boolean;
  /** The armor that was slept in; what is equipped by default. */
  armor?: Armor;
  safeDay?: boolean;
  fed?: boolean;
  /** Go on whatever the requirements say. */
  anyway?: boolean;
  /** For a rest whose time the caller keeps: the world time at which it ends. */
  endsAt?: number;
  /** With `endsAt`: false where the table left the clock alone for it. */
  movedClock?: boolean;
}

/** The module's part of a rest's configuration: the caller's options, and what earlier steps have settled. */
export interface RestState extends RestOptions {
  /** It began as a long rest, and a poor camp made it a short one. */
  downgraded?: boolean;
  /** When the group's rest began, for a member who takes it later. */
  groupBeganAt?: number;
}

/** The one object that dnd5e passes through all of a rest's hooks. */
export interface RestConfig {
  type: string;
  dialog: boolean;
  chat?: boolean;
  /** Minutes. */
  duration: number;
  advanceTime?: boolean;
  dialogClass?: unknown;
  exhaustionDelta?: number;
  maxHitDice?: number;
  fraction?: number;
  recoverTemp?: boolean;
  recoverTempMax?: boolean;
  request?: ChatMessage;
  autoRest?: boolean;
  targets?: string[];
  [ID]?: RestState;
}

export interface RestResult {
  updateData: Data;
  updateItems?: ({ _id: string } & Data)[];
  deleteItems?: string[];
  dhp: number;
  deltas: { hitPoints: number };
}

export const restAgain = (actor: Actor, config: RestConfig) => actor.initiateRest(config);

/** Makes it a real short rest, so that dnd5e offers hit dice and other modules do not end long-rest effects. */
export function shorten(config: RestConfig) {
  const { dialogClass } = CONFIG.DND5E.restTypes.short;
  Object.assign(config, { type: "short", dialogClass, exhaustionDelta: 0, recoverTemp: false, recoverTempMax: false });
}

/** An NPC's dice are capped by `maxHitDice` but still counted from `fraction`. */
export function limitHitDice(config: RestConfig, maxHitDice: number) {
  Object.assign(config, { maxHitDice, fraction: 1 });
}

/** `updateData` may be nested or flat; merging expands it, as dnd5e's own steps do. */
export function addToRest(result: RestResult, changes: Data) {
  foundry.utils.mergeObject(result.updateData, changes);
}

export const setRestedLevel = (result: RestResult, level: number) => addToRest(result, { [EXHAUSTION_PATH]: level });

/** dnd5e heals to the maximum as it stood before the rest, which 2014 exhaustion 4 had halved. */
export function healPastHalvedMaximum(actor: Actor, result: RestResult, config: RestConfig) {
  const source = actor.toObject();
  const effects = source.effects.filter(({ _id }) => _id !== statusEffectId("exhaustion"));
  const { hp } = systemOf(new Actor.implementation({ ...source, effects })).attributes;
  const value = config.recoverTempMax ? hp.max : hp.effectiveMax;
  addToRest(result, { "system.attributes.hp.value": value });
  result.dhp = result.deltas.hitPoints = value - systemOf(actor).attributes.hp.value;
}

/** The hit dice that a creature has left, such as `{ die: "d10", left: 3 }`, largest first. */
export function hitDiceLeft(actor: Actor): { die: string; left: number }[] {
  const { denomination, value } = systemOf(actor).attributes.hd;
  if (actor.type === "npc") return value > 0 ? [{ die: `d${String(denomination)}`, left: value }] : [];
  const pools = new Map<string, number>();
  for (const item of actor.items) {
    const { hd } = item.system;
    if (hd && hd.value > 0) pools.set(hd.denomination, (pools.get(hd.denomination) ?? 0) + hd.value);
  }
  return [...pools]
    .map(([die, left]) => ({ die, left }))
    .sort((a, b) => Number(b.die.slice(1)) - Number(a.die.slice(1)));
}

/** The rest that a chat message reports or asks for, if it is one of dnd5e's. */
export function restCardKind(message: ChatMessage): "result" | "request" | null {
  const { type, system } = message;
  if (type === "rest") return "result";
  return type === "request" && system.handler === "rest" ? "request" : null;
}

export interface RestDialog {
  actor: Actor;
  config: RestConfig;
  close(): Promise<unknown>;
}

type Step = (actor: Actor, config: RestConfig) => boolean;
type RestDialogHook = (app: RestDialog, element: HTMLElement) => void;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.preLongRest": Step;
      "dnd5e.preShortRest": Step;
      "dnd5e.longRest": Step;
      "dnd5e.shortRest": Step;
      "dnd5e.preRestCompleted": (actor: Actor, result: RestResult, config: RestConfig) => unknown;
      "dnd5e.restCompleted": (actor: Actor) => void;
      "dnd5e.groupRestCompleted": (group: Actor, results: Map<Actor, unknown>) => void;
      "dnd5e.renderChatMessage": (message: ChatMessage, html: HTMLElement) => void;
      renderLongRestDialog: RestDialogHook;
      renderShortRestDialog: RestDialogHook;
    }
  }
}
