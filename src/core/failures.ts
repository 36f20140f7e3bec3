import type { Switch } from "../rules/switches";
import { Refusal } from "./refusal";
import { say } from "./wording";

export const FEATURE_NAMES = [
  "houseRules",
  "contests",
  "conditions",
  "movement",
  "exhaustion",
  "rest",
  "needs",
  "shapes",
  "travel",
  "camp",
  "gear",
  "screen",
  "housekeeping",
  "selfCheck",
] as const;

export type FeatureName = (typeof FEATURE_NAMES)[number];

/** The features that could not start in this tab. It is never stored: the next load tries them again. */
export const failures = new Map<FeatureName, { error: unknown; rules: readonly Switch[] }>();

export const featureLabel = (name: FeatureName) => say(`Startup.Feature.${name}`);

export const refusalFor = (name: FeatureName) => new Refusal(say("Startup.Off", { feature: featureLabel(name) }));

/** The feature that this rule went off with. */
export function failureBehind(rule: Switch): FeatureName | undefined {
  for (const [name, { rules }] of failures) if (rules.includes(rule)) return name;
  return undefined;
}

/** A feature's part of the API. Once the feature is off, a call refuses: by rejecting, if it is asynchronous. */
export function apiOf<Api>(name: FeatureName, api: Api): Api {
  if (typeof api === "function") {
    return ((...args: unknown[]): unknown => {
      if (!failures.has(name)) return Reflect.apply(api, undefined, args);
      if (api.constructor.name === "AsyncFunction") return Promise.reject(refusalFor(name));
      throw refusalFor(name);
    }) as Api;
  }
  if (typeof api !== "object" || api === null || Array.isArray(api)) return api;
  return Object.fromEntries(Object.entries(api).map(([key, part]) => [key, apiOf(name, part)])) as Api;
}
