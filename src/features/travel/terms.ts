import * as v from "valibot";
import { differencesSchema, figures } from "../../core/figures";
import { houseRules } from "../../core/house-rules";
import { refuse, refuseField } from "../../core/refusal";
import { listUpTo } from "../../core/schemas";
import type { Figures } from "../../rules/figures";
import { NIGHT_SWITCHES, type KeptRules } from "../../rules/kept-rules";
import type { HouseRules } from "../../rules/switches";
import { dayAlong, legsAhead, withinReach } from "../../rules/travel/route";
import type { Day } from "../../rules/travel/steps";
import { rulesNow, wasOn } from "../../state/rest-rules";
import { legSchema, MOST_LEGS, type Leg } from "../../state/route";
import { findTerrain, terrainSchema } from "../../state/terrains";
import type { DayPlan } from "./plan";
import { journeyBefore, knownMiles } from "./progress";

/** A day that is open, or a Repeat under way, goes on under the rules that it began with. */

/** Not "camp": a night that nobody can play any more passes with its day. */
const KEPT_SWITCHES = [
  "paceLimits",
  "paceChecks",
  "torrential",
  "forcedMarch",
  "water",
  "food",
  "goodberries",
  "trackSupplies",
  "encounters",
  "gettingLost",
  "rolledWeather",
  "lostSleep",
  "restWait",
  ...NIGHT_SWITCHES,
] as const;

export const termsSchema = v.object({
  figures: differencesSchema,
  switches: v.record(v.picklist(KEPT_SWITCHES), v.boolean()),
  /** One for each stage. */
  terrains: listUpTo(terrainSchema, MOST_LEGS),
  /** On a route, what is left of each stage's leg. */
  ahead: v.optional(
    listUpTo(v.object({ ...v.pick(legSchema, ["road", "place", "speed"]).entries, miles: v.number() }), MOST_LEGS),
  ),
});
export type Terms = v.InferOutput<typeof termsSchema>;

function terrainCalled(text: string) {
  const name = text.slice(0, 60);
  return findTerrain(name) ?? refuseField("terrain", "Travel.Error.Terrain", { name });
}

/** A route's legs with their terrains' values. */
export const groundOf = (legs: Leg[]) =>
  legs.map(({ terrain, chance, ...leg }) => {
    const values = terrainCalled(terrain);
    return { ...leg, terrain: { ...values, chance: chance ?? values.chance } };
  });

function legsToday(plan: DayPlan, from: Figures) {
  const journey = journeyBefore(plan);
  if (!journey.route) refuse("Route.Error.None");
  const speeds = [...plan.stages, ...plan.actors].map(({ speed }) => speed);
  const ahead = legsAhead(journey.route.legs, knownMiles(journey));
  const ground = groundOf(withinReach(ahead, plan.stages[0]?.hours ?? 0, speeds, from));
  return {
    terrains: ground.map(({ terrain }) => terrain),
    ahead: ground.map(({ miles, road, place, speed }) => ({ miles, road, place, speed })),
  };
}

/** Those in force, or a Repeat's own for its next day. */
export function termsFor(plan: DayPlan, kept?: Terms): Terms {
  const rules = kept ?? rulesNow(KEPT_SWITCHES);
  if (plan.onRoute) return { ...rules, ...legsToday(plan, figures(rules.figures)) };
  return kept ?? { ...rules, terrains: plan.stages.map(({ terrain }) => terrainCalled(terrain)) };
}

export function rulesUnder(terms: Terms): HouseRules {
  const rules = { ...houseRules(), figures: figures(terms.figures) };
  for (const rule of KEPT_SWITCHES) rules[rule] = wasOn(rule, terms);
  return rules;
}

/** For the rest that ends the day. */
export const nightRulesUnder = (terms: Terms): KeptRules => ({
  figures: terms.figures,
  switches: Object.fromEntries(
    NIGHT_SWITCHES.flatMap((rule) => (rule in terms.switches ? [[rule, terms.switches[rule]]] : [])),
  ),
});

export function dayUnder({ terrains, ahead }: Terms, { stages }: DayPlan, torrential: boolean): Day {
  const terrainAt = (index: number) => terrains[index] ?? terrainCalled(stages[index]?.terrain ?? "");
  const ground = ahead?.map((leg, index) => ({ ...leg, terrain: terrainAt(index) }));
  if (ground && stages[0]) return dayAlong(ground, stages[0], torrential);
  return { stages: stages.map((stage, index) => ({ ...stage, terrain: terrainAt(index) })), torrential };
}

/** For a card, which players can read. Its encounters and its weather have been rolled. */
export const withoutEncounters = (terms: Terms): Terms => ({
  ...terms,
  terrains: terms.terrains.map((terrain) => ({ ...terrain, chance: 0, table: "", heat: 0, storm: 0 })),
});
