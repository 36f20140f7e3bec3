import { formatFeet } from "../adapter/dnd5e";
import { houseRules } from "../core/house-rules";
import { say } from "../core/wording";
import type { HouseRules } from "../rules/switches";
import { tidy } from "../rules/travel/supplies";
import { encounterChance, type Terrain } from "../rules/travel/terrain";
import type { Place } from "./journey";
import { findTerrain, terrainName } from "./terrains";

type EncounterRules = Pick<HouseRules, "encounters" | "figures">;

/** A place, with the values of its terrain. */
interface Ground {
  terrain: Terrain | undefined;
  road: boolean;
}

function groundAt({ terrain: key, road, chance }: Place): Ground {
  const terrain = findTerrain(key);
  return { terrain: terrain && { ...terrain, chance: chance ?? terrain.chance }, road };
}

const chanceOn = ({ terrain, road }: Ground, rules: EncounterRules) =>
  terrain && rules.encounters ? encounterChance(terrain, road, rules.figures) : 0;

/** In percent; 0 when there will be no check. */
export const chanceAt = (place: Place, rules: EncounterRules = houseRules(["encounters"])) =>
  chanceOn(groundAt(place), rules);

export interface EncounterCheck {
  hit: boolean;
  /** What was rolled and what came of it, as plain text for the GM alone. */
  text: string;
  /** The whole hours of the stage or the watch that pass before it. */
  after: number;
}

const total = async (formula: string) => (await new Roll(formula).evaluate({ allowInteractive: false })).total;

export async function drawFrom(uuid: string): Promise<string> {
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

/** One secret check for so many hours, which posts and writes nothing. Null, with no dice rolled, where the chance is 0. */
export async function rollEncounter(
  ground: Ground,
  hours: number,
  rules: EncounterRules,
): Promise<EncounterCheck | null> {
  const [{ terrain }, chance] = [ground, chanceOn(ground, rules)];
  if (!terrain || chance === 0) return null;
  const data = { terrain: terrainName(terrain), chance, roll: await total("1d100") };
  if (data.roll > chance) return { hit: false, text: say("Journey.NoEncounter", data), after: 0 };
  const distance = formatFeet(Math.max(0, await total(terrain.distance)));
  const drawn = terrain.table && (await drawFrom(terrain.table));
  const faces = Math.ceil(tidy(hours));
  const after = faces > 1 ? (await total(`1d${faces}`)) - 1 : 0;
  return { hit: true, text: `${say("Journey.Encounter", { ...data, distance })} ${drawn}`.trim(), after };
}

export const checkEncounter = (place: Place, hours: number) =>
  rollEncounter(groundAt(place), hours, houseRules(["encounters"]));
