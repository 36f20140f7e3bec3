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

/** By the first word of a request's name. Undo and Remove data are no feature's, so they go on working. */
const REQUEST_OWNERS: Record<string, FeatureName | undefined> = {
  rules: "houseRules",
  contest: "contests",
  hold: "contests",
  exhaustion: "exhaustion",
  rest: "rest",
  needs: "travel",
  travel: "travel",
  journey: "travel",
  camp: "camp",
  gear: "gear",
};

/** A request can come from an old card, or from a tab in which its feature did start. */
export function requireStarted(request: string) {
  const owner = REQUEST_OWNERS[request.replace(/\..*/, "")];
  if (owner && failures.has(owner)) throw refusalFor(owner);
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
