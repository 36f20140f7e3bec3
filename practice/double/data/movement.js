import { movementTypes, senses, travelPace, travelTypes } from "../config/tables.js";
import { convertLength, defaultUnits, simplifyBonus } from "../utils.js";
import { isV6 } from "../version.js";
import { exhaustionPenalty } from "./derive.js";
import { count, flag, formula, keyed, number, optionalNumber, optionalText, schema, text, textSet } from "./fields.js";

const TYPES = Object.keys(movementTypes);

/** Where the speeds are kept: beside the other fields in 5.3, and under `speeds` in 6.x. */
export const speedsOf = (movement) => (isV6() ? movement.speeds : movement);

export function movementField() {
  const speeds = () => Object.fromEntries(TYPES.map((type) => [type, formula()]));
  return schema({
    ...(isV6() ? { speeds: schema(speeds()), multiplier: number(1) } : speeds()),
    bonus: formula(),
    units: optionalText(),
    hover: flag(),
    ignoredDifficultTerrain: textSet(),
  });
}

export const sensesField = () =>
  schema({ ranges: keyed(senses, () => optionalNumber()), units: optionalText(), special: text() });

export function migrateSpeeds(movement) {
  if (!movement || !isV6()) return;
  for (const type of TYPES.filter((key) => key in movement)) {
    (movement.speeds ??= {})[type] = movement[type];
    delete movement[type];
  }
}

/** 6.x still answers at the old paths. */
export function shimSpeeds(movement) {
  if (!isV6()) return;
  for (const type of TYPES) {
    Object.defineProperty(movement, type, { get: () => movement.speeds[type], configurable: true });
  }
}

export function prepareMovement(system, rollData) {
  const actor = system.parent;
  const { movement } = system.attributes;
  const speeds = speedsOf(movement);
  movement.units ??= defaultUnits("length");
  const tired = convertLength(exhaustionPenalty(actor, "speed"), "ft", movement.units);
  const bonus = simplifyBonus(movement.bonus, rollData);
  const factor = (actor.hasConditionEffect("halfMovement") ? 0.5 : 1) * (movement.multiplier ?? 1);
  for (const type of TYPES) {
    const stopped = actor.hasConditionEffect("noMovement") || (type !== "walk" && actor.hasConditionEffect("crawl"));
    const left = stopped ? 0 : simplifyBonus(speeds[type], rollData) - tired;
    speeds[type] = left > 0 ? Math.max(left + bonus, 0) * factor : 0;
  }
  const usual = speedsOf(system._source.attributes.movement).walk || movement.fromSpecies?.walk;
  movement.speed = speeds.walk;
  movement.max = Math.max(...TYPES.map((type) => speeds[type]));
  movement.slowed = speeds.walk <= simplifyBonus(usual, rollData) / 2;
  speeds.jump = system.abilities.str.value / 2;
}

export const travelField = () =>
  schema({
    pace: text("normal"),
    paces: keyed(travelTypes, formula),
    speeds: keyed(travelTypes, formula),
    time: count(8),
    units: new foundry.data.fields.StringField({ required: true, initial: () => defaultUnits("travel") }),
  });

/** A day of 24 miles follows the printed table; any other is scaled. */
export function atPace(distance, pace, units) {
  const { standard, multiplier } = travelPace[pace];
  return units === "mph" && distance === travelPace.normal.standard ? standard : Math.floor(distance * multiplier);
}

export function prepareTravel(travel) {
  travel.prePace = {};
  for (const type of Object.keys(travelTypes)) {
    const hourly = simplifyBonus(travel.speeds[type]);
    const daily = simplifyBonus(travel.paces[type]) || hourly * travel.time;
    travel.speeds[type] = hourly || Math.floor(daily / travel.time);
    travel.paces[type] = atPace(daily, travel.pace, travel.units);
    if (daily) travel.prePace[type] = daily;
  }
  for (const group of [travel.speeds, travel.paces]) {
    Object.defineProperty(group, "max", { value: Math.max(...Object.values(group)), configurable: true });
  }
}
