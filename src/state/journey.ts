import * as v from "valibot";
import { formatFeet } from "../adapter/dnd5e";
import { now } from "../adapter/time";
import { redrawCard } from "../core/cards";
import { isOn } from "../core/house-rules";
import type { Ledger } from "../core/ledger";
import { refuse } from "../core/refusal";
import { defineStore } from "../core/stored";
import { say } from "../core/wording";
import { CAMPSITES } from "../rules/rest";
import { encounterChance } from "../rules/travel/terrain";
import { findTerrain, terrainName } from "./terrains";

/** Where travel days and camps meet. */

const placeSchema = v.object({ terrain: v.string(), road: v.boolean() });
export type Place = v.InferOutput<typeof placeSchema>;

/** Where the last travel day ended. */
export const placeStore = defineStore("place", placeSchema, { terrain: "grassland", road: false });

/** In percent; 0 when there will be no check. */
export function chanceAt({ terrain, road }: Place): number {
  const found = findTerrain(terrain);
  return found && isOn("encounters") ? encounterChance(found, road) : 0;
}

export interface EncounterCheck {
  hit: boolean;
  /** What was rolled and what came of it, as plain text for the GM alone. */
  text: string;
}

const total = async (formula: string) => (await new Roll(formula).evaluate({ allowInteractive: false })).total;

async function drawFrom(uuid: string): Promise<string> {
  const table = await fromUuid(uuid);
  if (table?.documentName !== "RollTable") return say("Journey.TableGone");
  // `roll` posts nothing and marks nothing as drawn.
  const { results } = await (table as RollTable).roll();
  const words = results.map(({ name, description }) => {
    const holder = document.createElement("template");
    holder.innerHTML = description;
    return name || holder.content.textContent;
  });
  return words.join(", ").slice(0, 300);
}

/** One secret check, which posts and writes nothing. Null, with no dice rolled, where the chance is 0. */
export async function checkEncounter(place: Place = placeStore.read()): Promise<EncounterCheck | null> {
  const [terrain, chance] = [findTerrain(place.terrain), chanceAt(place)];
  if (!terrain || chance === 0) return null;
  const data = { terrain: terrainName(terrain), chance, roll: await total("1d100") };
  if (data.roll > chance) return { hit: false, text: say("Journey.NoEncounter", data) };
  const distance = formatFeet(Math.max(0, await total(terrain.distance)));
  const drawn = terrain.table && (await drawFrom(terrain.table));
  return { hit: true, text: `${say("Journey.Encounter", { ...data, distance })} ${drawn}`.trim() };
}

const handoverSchema = v.object({
  /** Actor uuids. */
  actors: v.array(v.string()),
  campsite: v.picklist(CAMPSITES),
  safeDay: v.boolean(),
  /** Those of a safe day who had full food and water. */
  safeFor: v.optional(v.array(v.string())),
  /** Nightfall, where the day left the clock. */
  startsAt: v.number(),
  /** One day after the day began. The camp ends no sooner. */
  dayEndsAt: v.number(),
});
export type Handover = v.InferOutput<typeof handoverSchema>;

export const handoverStore = defineStore("handover", v.nullable(handoverSchema), null);

/** The night that a travel day left for a camp to play. It lapses once the clock is moved out of that night. */
export function pendingNight(): Handover | null {
  const night = handoverStore.read();
  return night && now() >= night.startsAt && now() < night.dayEndsAt ? night : null;
}

/** Marks the pending night as played. Undoing the transaction makes it pending again. */
export const closeNight = (ledger: Ledger) => ledger.setStore(handoverStore, null);

type Kind = "day" | "night";

/** The card of the one day or night that can be undone. */
export const latestStore = defineStore("latest", v.nullable(v.string()), null);

/** Call it before reading `ledger.receipts`: undoing them then makes the day or night before it the latest again. */
export const markLatest = (ledger: Ledger, cardId: string) => ledger.setStore(latestStore, cardId);

export const isLatest = (cardId: string) => latestStore.read() === cardId;

const activities = new Map<Kind, () => boolean>();

/** Tells the other side how to know that a day, or a night, has begun and not ended. */
export const defineUnderWay = (kind: Kind, test: () => boolean) => void activities.set(kind, test);

export const isUnderWay = (kind: Kind) => activities.get(kind)?.() ?? false;

export function requireIdle() {
  for (const kind of activities.keys()) if (isUnderWay(kind)) refuse(`Journey.UnderWay.${kind}`);
}

export function requireLatest(cardId: string) {
  requireIdle();
  if (!isLatest(cardId)) refuse("Journey.NotLatest");
}

/** Moves the Undo button as the latest day or night changes. */
export function watchLatest() {
  let shown: string | null = null;
  Hooks.once("ready", () => void (shown = latestStore.read()));
  latestStore.watch(() => {
    for (const id of [shown, latestStore.read()]) if (id) redrawCard(id);
    shown = latestStore.read();
  });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the client of a GM who wants to play the pending night. */
      "gritAndGrapple.campRequested": (night: Handover) => void;
    }
  }
}
