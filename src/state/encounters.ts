import { formatFeet } from "../adapter/dnd5e";
import { houseRules } from "../core/house-rules";
import { say } from "../core/wording";
import type { HouseRules } from "../rules/switches";
import { encounterChance, type Terrain } from "../rules/travel/terrain";
import { placeStore, type Place } from "./journey";
import { findTerrain, terrainName } from "./terrains";

type EncounterRules = Pick<HouseRules, "encounters" | "figures">;

/** A place, with the values of its terrain. */
interface Ground {
  terrain: Terrain | undefined;
  road: boolean;
}

const groundAt = ({ terrain, road }: Place): Ground => ({ terrain: findTerrain(terrain), road });

const chanceOn = ({ terrain, road }: Ground, rules: EncounterRules) =>
  terrain && rules.encounters ? encounterChance(terrain, road, rules.figures) : 0;

/** In percent; 0 when there will be no check. */
export const chanceAt = (place: Place, rules: EncounterRules = houseRules(["encounters"])) =>
  chanceOn(groundAt(place), rules);

export interface EncounterCheck {
  hit: boolean;
  /** What was rolled and what came of it, as plain text for the GM alone. */
  text: string;
}

const total = async (formula: string) => (await new Roll(formula).evaluate({ allowInteractive: false })).total;

async function drawFrom(uuid: string): Promise<string> {
  const table = await fromUuid(uuid);
  if (!(table instanceof RollTable)) return say("Journey.TableGone");
  // `roll` posts nothing and marks nothing as drawn.
  const { results } = await table.roll();
  const words = results.map(({ name, description }) => {
    const holder = document.createElement("template");
    holder.innerHTML = description;
    return name || holder.content.textContent;
  });
  return words.join(", ").slice(0, 300);
}

/** One secret check, which posts and writes nothing. Null, with no dice rolled, where the chance is 0. */
export async function rollEncounter(ground: Ground, rules: EncounterRules): Promise<EncounterCheck | null> {
  const [{ terrain }, chance] = [ground, chanceOn(ground, rules)];
  if (!terrain || chance === 0) return null;
  const data = { terrain: terrainName(terrain), chance, roll: await total("1d100") };
  if (data.roll > chance) return { hit: false, text: say("Journey.NoEncounter", data) };
  const distance = formatFeet(Math.max(0, await total(terrain.distance)));
  const drawn = terrain.table && (await drawFrom(terrain.table));
  return { hit: true, text: `${say("Journey.Encounter", { ...data, distance })} ${drawn}`.trim() };
}

export const checkEncounter = (place = placeStore.read(), rules: EncounterRules = houseRules(["encounters"])) =>
  rollEncounter(groundAt(place), rules);
