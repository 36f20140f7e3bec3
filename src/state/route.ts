import * as v from "valibot";
import { parseInput, refuseField } from "../core/refusal";
import { amount, asTyped, listUpTo, optionsOf, positive, textUpTo, wholeAmount } from "../core/schemas";
import { defineStore } from "../core/stored";
import { formatAmount } from "../core/units";
import { lengthOf } from "../rules/travel/route";
import { findTerrain } from "./terrains";

export const MOST_LEGS = 100;
export const MOST_MILES = 10_000;

export const legSchema = v.object({
  /** A terrain's key. */
  terrain: v.string(),
  miles: positive,
  road: v.boolean(),
  /** Where it ends, or blank. */
  place: v.string(),
  /** Its own chance of an encounter, in percent, in place of the terrain's. */
  chance: v.nullable(v.number()),
  /** In feet, of a vessel or whatever else carries everyone on this leg. */
  speed: v.nullable(v.number()),
});
export type Leg = v.InferOutput<typeof legSchema>;

const routeSchema = v.object({ name: v.string(), legs: listUpTo(legSchema, MOST_LEGS, "Error.Missing") });
export type Route = v.InferOutput<typeof routeSchema>;

/** The journey's route, if it has one. How far along it the party is, is in the journey's progress. */
export const routeStore = defineStore("route", v.nullable(routeSchema), null);

const name = v.nullish(v.pipe(v.string(), v.trim(), textUpTo(80)), "");

const routeInput = optionsOf({
  name,
  legs: listUpTo(
    optionsOf({
      terrain: v.string("Error.Missing"),
      miles: asTyped(v.pipe(v.number("Route.Error.Miles"), v.gtValue(0.001, "Route.Error.Miles"))),
      road: v.nullish(v.boolean(), false),
      place: name,
      chance: v.optional(v.nullable(wholeAmount(0, 100)), null),
      speed: v.optional(v.nullable(amount(1, 10_000)), null),
    }),
    MOST_LEGS,
    "Route.Error.NoLegs",
  ),
});

export function requireOnRoute({ legs }: Route, position: number | null) {
  const total = lengthOf(legs);
  if (position !== null && position > total)
    refuseField("position", "Route.Error.Beyond", { total: formatAmount("miles", total) });
}

/** A route as a macro or the editor gives it, checked, with each terrain by its key. */
export function checkRoute(input: unknown): Route {
  const route = parseInput(routeInput, input);
  const legs = route.legs.map((leg, index) => {
    const name = leg.terrain.slice(0, 60);
    const terrain = findTerrain(name) ?? refuseField(`legs.${index}.terrain`, "Travel.Error.Terrain", { name });
    return { ...leg, terrain: terrain.key };
  });
  if (lengthOf(legs) > MOST_MILES)
    refuseField("legs", "Route.Error.TooFar", { most: formatAmount("miles", MOST_MILES) });
  return { ...route, legs };
}
