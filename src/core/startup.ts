import * as v from "valibot";
import { ID } from "../adapter/module";
import type { Switch } from "../rules/switches";
import { failures, FEATURE_NAMES, featureLabel, refusalFor, type FeatureName } from "./failures";
import { defineMessage } from "./socket";
import { say } from "./wording";

export interface Feature {
  start(): void;
  /** The rules that would be half kept without it. */
  rules?: readonly Switch[];
}

interface Listener {
  hook: string;
  id: number;
  fn: () => unknown;
}

/** Foundry's types want each hook's name spelt out. */
interface AnyHooks {
  events: Record<string, Listener[]>;
  once(hook: string, fn: () => unknown): number;
  off(hook: string, id: number): void;
}

const hooks = () => Hooks as unknown as AnyHooks;
/** Foundry does not promise that the names of hooks are enumerable. */
const listeners = () => Object.getOwnPropertyNames(hooks().events).flatMap((name) => hooks().events[name] ?? []);

/** The hooks that fire once, as a tab loads. */
const STARTING = ["i18nInit", "setup", "ready"];

const alarm = (text: string) => void ui.notifications.error(foundry.utils.escapeHTML(text), { permanent: true });

const heard = new Set<string>();
const tellGm = defineMessage("featureFailed", v.picklist(FEATURE_NAMES), (name, sender) => {
  const text = say("Startup.OffFor", { feature: featureLabel(name), user: sender.name });
  if (game.user.isGM && !failures.has(name) && !heard.has(text)) alarm(text);
  heard.add(text);
});

let isReady = false;

function report(name: FeatureName) {
  if (game.user.isGM) alarm(refusalFor(name).message);
  else tellGm(name);
}

function startFeature(name: FeatureName, feature: Feature) {
  const own: Listener[] = [];

  function switchOff(error: unknown) {
    for (const { hook, id } of own.splice(0)) hooks().off(hook, id);
    if (failures.has(name)) return;
    failures.set(name, { error, rules: feature.rules ?? [] });
    console.error(`${ID} | The feature "${name}" could not start, and is switched off.`, error);
    if (isReady) report(name);
  }

  /** Foundry would only log what a listener throws, so the work that a feature leaves for later is guarded too. */
  function adopt(listener: Listener): Listener {
    const { hook, id, fn } = listener;
    if (!STARTING.includes(hook)) return listener;
    hooks().off(hook, id);
    return { ...listener, id: hooks().once(hook, () => guard(fn)) };
  }

  function guard(work: () => unknown) {
    if (failures.has(name)) return;
    const before = new Set(listeners().map(({ id }) => id));
    const added = () => listeners().filter(({ id }) => !before.has(id));
    try {
      Promise.resolve(work()).catch(switchOff);
      own.push(...added().map(adopt));
    } catch (error) {
      own.push(...added());
      switchOff(error);
    }
  }

  guard(() => feature.start());
}

/** Called during `init`. A feature that throws loses its hooks and its rules until the next load, and the others go on. */
export function startFeatures(features: Record<FeatureName, Feature>) {
  for (const name of FEATURE_NAMES) startFeature(name, features[name]);
  Hooks.once("ready", () => {
    isReady = true;
    for (const name of failures.keys()) report(name);
  });
}
