import * as v from "valibot";
import { isOwnedElsewhere } from "../adapter/coexistence";
import { differencesSchema, figures } from "../core/figures";
import { houseRules, isOn } from "../core/house-rules";
import { differencesIn } from "../rules/figures";
import { NIGHT_SWITCHES, type KeptRules, type NightSwitch } from "../rules/kept-rules";
import type { Switch } from "../rules/switches";

/** A night is judged by the rules that it began with, and so is the rest that it ends in. */

export const keptRulesEntries = {
  figures: v.optional(differencesSchema),
  switches: v.optional(v.record(v.picklist(NIGHT_SWITCHES), v.boolean())),
};

/** The figures, and these switches, as they now stand. */
export const rulesNow = (switches: readonly Switch[]) => ({
  figures: differencesIn(figures()),
  switches: Object.fromEntries(switches.map((rule) => [rule, isOn(rule)])),
});

export const rulesToKeep = (): KeptRules => rulesNow(NIGHT_SWITCHES);

/** A rule that another module has since taken over is still left to it, or it would be applied twice. */
export const wasOn = (rule: Switch, { switches }: { switches?: Partial<Record<Switch, boolean>> }) =>
  (switches?.[rule] ?? isOn(rule)) && !isOwnedElsewhere(rule);

export const restRules = (kept: KeptRules) => ({
  ...houseRules([]),
  ...(Object.fromEntries(NIGHT_SWITCHES.map((rule) => [rule, wasOn(rule, kept)])) as Record<NightSwitch, boolean>),
  figures: figures(kept.figures),
});
