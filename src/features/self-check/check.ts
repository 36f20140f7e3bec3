import { failures, featureLabel, type FeatureName } from "../../core/failures";
import { say } from "../../core/wording";
import type { Switch } from "../../rules/switches";
import type { Scratch } from "./scratch";

export interface Check {
  /** What to switch off if it fails. Empty where no switch would help. */
  rules: Switch[];
  /** It passes by returning. */
  run(scratch: Scratch): unknown;
}

/** These two are worded by the module alone, and so are fit for the report. */
export class Skip extends Error {}
export class Mismatch extends Error {}

export function skip(reason: string, data?: Record<string, string>): never {
  throw new Skip(say(reason, data));
}

export function needFeature(name: FeatureName) {
  if (failures.has(name)) skip("SelfCheck.Skip.Feature", { feature: featureLabel(name) });
}

/** Text could be the world's, so only its type is told. */
const shown = (value: unknown) =>
  typeof value === "number" || typeof value === "boolean" || value === null ? String(value) : typeof value;

/** `what` is the value's name in the code, for whoever reads the report. */
export function same(what: string, found: unknown, expected: number | boolean) {
  if (found !== expected)
    throw new Mismatch(say("SelfCheck.Mismatch", { what, expected: shown(expected), found: shown(found) }));
}

/** For what Foundry was asked to make or find. */
export function present<T>(what: string, value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Mismatch(say("SelfCheck.Absent", { what }));
  return value;
}

/** Foundry would ask for each die, and the check would run out of time. */
export function needDigitalDice() {
  if (Object.values(game.settings.get("core", "diceConfiguration")).includes("manual"))
    skip("SelfCheck.Skip.ManualDice");
}
