import * as v from "valibot";
import { idOf } from "../adapter/documents";
import { now } from "../adapter/time";
import { undoCard } from "../core/cards";
import { houseRules } from "../core/house-rules";
import type { Ledger } from "../core/ledger";
import { refuse } from "../core/refusal";
import { defineStore } from "../core/stored";
import { together } from "../core/together";
import { onWriter } from "../core/writer";
import { phrase, type Phrase } from "../rules/phrase";
import { CAMPSITES } from "../rules/rest";

/** Where travel days and camps meet. */

export const placeSchema = v.object({
  terrain: v.string(),
  road: v.boolean(),
  /** The encounter chance of the route's leg, where it has its own. */
  chance: v.optional(v.number()),
});
export type Place = v.InferOutput<typeof placeSchema>;

/** Where the last travel day ended. */
export const placeStore = defineStore("place", placeSchema, { terrain: "grassland", road: false });

const handoverSchema = v.object({
  /** Actor uuids. */
  actors: v.array(v.string()),
  campsite: v.picklist(CAMPSITES),
  safeDay: v.boolean(),
  /** Those of a safe day who had full food and water. */
  safeFor: v.optional(v.array(v.string())),
  /** Those whose sixth level awaits the GM. They sleep, and get no rest. */
  doomed: v.optional(v.array(v.string())),
  /** Those who have foraged on the way, and may not again in camp. */
  foraged: v.optional(v.array(v.string())),
  /** Nightfall, where the day left the clock. */
  startsAt: v.number(),
  /** One day after the day began. The camp ends no sooner. */
  dayEndsAt: v.number(),
  /** The hours between long rests by which the day placed its night; 0 with that rule off. */
  restWaitHours: v.optional(v.number()),
});
export type Handover = v.InferOutput<typeof handoverSchema>;

/** What other modules are told of it. */
export const announcedNightSchema = v.omit(handoverSchema, ["restWaitHours", "foraged"]);

export const handoverStore = defineStore("handover", v.nullable(handoverSchema), null);

/** The night that a travel day left for a camp to play. It lapses once the clock is moved out of that night. */
export function pendingNight(): Handover | null {
  const night = handoverStore.read();
  return night && now() >= night.startsAt && now() < night.dayEndsAt ? night : null;
}

/** The wait between long rests for a night that begins now. A day that has placed its night has decided it. */
export function waitTonight() {
  const [rules, restWaitHours] = [houseRules(["restWait"]), pendingNight()?.restWaitHours];
  if (restWaitHours === undefined) return rules;
  return { ...rules, restWait: restWaitHours > 0, figures: { ...rules.figures, restWaitHours } };
}

/** Marks the pending night as played. Undoing the transaction makes it pending again. */
export const closeNight = (ledger: Ledger) => ledger.setStore(handoverStore, null);

type Kind = "day" | "night";

/** The card of the one day or night that can be undone. */
export const latestStore = defineStore("latest", v.nullable(v.string()), null);

/** Call it before reading `ledger.receipts`: undoing them then makes the day or night before it the latest again. */
export const markLatest = (ledger: Ledger, cardId: string) => ledger.setStore(latestStore, cardId);

const unplayedStore = defineStore("unplayedNight", v.array(v.string()), []);

/** The cards of the day whose camp was cancelled: its own, and then those of its nights. Null if the latest day is not one. */
export function unplayedDay(): string[] | null {
  const cards = unplayedStore.read();
  return pendingNight() && cards.at(-1) === latestStore.read() ? cards : null;
}

/** The pending night can still be played, but the next day no longer waits for it. Call it before `markLatest`. */
export function leaveNightUnplayed(ledger: Ledger, cardId: string | null) {
  const cards = [...(unplayedDay() ?? [latestStore.read()]), cardId].filter((id) => id !== null);
  return pendingNight() && ledger.setStore(unplayedStore, cards);
}

export const isNightDue = () => pendingNight() !== null && !unplayedDay();

/** The cards that undoing a day takes back, its own first, given the latest card. */
export const cardsOfDay = (latest: string) => (unplayedDay()?.at(-1) === latest && unplayedDay()) || [latest];

/** Undoes a day, and before it the camps that were cancelled in its night. */
export async function undoDay(latest: string) {
  for (const id of cardsOfDay(latest).toReversed()) await undoCard(id);
}

const activities = new Map<Kind, () => boolean>();

/** Tells the other side how to know that a day, or a night, has begun and not ended. */
export const defineUnderWay = (kind: Kind, test: () => boolean) => void activities.set(kind, test);

export const isUnderWay = (kind: Kind) => activities.get(kind)?.() ?? false;

function whatIsUnderWay(): Phrase | null {
  const kind = [...activities.keys()].find(isUnderWay);
  return kind ? phrase(`Journey.UnderWay.${kind}`) : null;
}

export function requireIdle() {
  const busy = whatIsUnderWay();
  if (busy) refuse(busy);
}

/** Why a day's or a night's card cannot be undone yet. */
export const whyNotLatest = (cardId: string): Phrase | null =>
  latestStore.read() === cardId ? whatIsUnderWay() : phrase("Journey.NotLatest");

/** This many days, and as many nights, can be undone. What an undo needs is most of a card's size. */
const UNDOABLE = 30;

interface Summaries<State> {
  read(id: string): State | undefined;
  update(id: string, state: State): Promise<void>;
}

/** Has the older cards of one kind give up their undo. `expired` gives null for a card that has none. */
export function expireOldUndo<State>(cards: Summaries<State>, expired: (state: State) => State | null) {
  const expire = () => {
    const undoable = game.messages.contents.map(idOf).flatMap((id) => {
      const state = cards.read(id);
      const without = state && expired(state);
      return without ? [{ id, without }] : [];
    });
    return together(undoable.slice(0, -UNDOABLE), ({ id, without }) => cards.update(id, without));
  };
  onWriter(expire, { canWait: true });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the client of a GM who wants to play the pending night. */
      "gritAndGrapple.campRequested": (night: Handover) => void;
    }
  }
}
