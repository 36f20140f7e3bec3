import * as v from "valibot";
import { differencesSchema, figures } from "../../core/figures";
import { houseRules } from "../../core/house-rules";
import { refuseField } from "../../core/refusal";
import { listUpTo } from "../../core/schemas";
import { NIGHT_SWITCHES, type KeptRules } from "../../rules/kept-rules";
import type { HouseRules } from "../../rules/switches";
import type { Stage } from "../../rules/travel/pace";
import { rulesNow, wasOn } from "../../state/rest-rules";
import { findTerrain, terrainSchema } from "../../state/terrains";
import { LIMITS, type DayPlan } from "./plan";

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
  "lostSleep",
  "restWait",
  ...NIGHT_SWITCHES,
] as const;

export const termsSchema = v.object({
  figures: differencesSchema,
  switches: v.record(v.picklist(KEPT_SWITCHES), v.boolean()),
  /** One for each stage. */
  terrains: listUpTo(terrainSchema, LIMITS.stages),
});
export type Terms = v.InferOutput<typeof termsSchema>;

function terrainCalled(text: string) {
  const name = text.slice(0, 60);
  return findTerrain(name) ?? refuseField("terrain", "Travel.Error.Terrain", { name });
}

/** Those in force. */
export const termsFor = ({ stages }: DayPlan): Terms => ({
  ...rulesNow(KEPT_SWITCHES),
  terrains: stages.map(({ terrain }) => terrainCalled(terrain)),
});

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

export const stagesUnder = ({ terrains }: Terms, { stages }: DayPlan): Stage[] =>
  stages.map((stage, index) => ({ ...stage, terrain: terrains[index] ?? terrainCalled(stage.terrain) }));

/** For a card, which players can read. Its encounters have been rolled. */
export const withoutEncounters = (terms: Terms): Terms => ({
  ...terms,
  terrains: terms.terrains.map((terrain) => ({ ...terrain, chance: 0, table: "" })),
});
