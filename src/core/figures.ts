import * as v from "valibot";
import { announce } from "../adapter/hooks";
import { FIGURE_NAMES, FIGURE_TABLE, figuresFrom, type FigureName, type Figures } from "../rules/figures";
import { finite } from "./schemas";
import { defineStore } from "./stored";

/** The world's own figures. */

const isOption = (name: FigureName) => "choices" in FIGURE_TABLE[name];

/** Figures that differ from the defaults, as they are stored. It has no ranges, which a later release may narrow. */
export const differencesSchema = v.object(
  Object.fromEntries(FIGURE_NAMES.map((name) => [name, v.exactOptional(isOption(name) ? v.string() : finite)])),
) as v.GenericSchema as v.GenericSchema<Partial<Figures>>;

export const figureStore = defineStore("figures", differencesSchema, {});

const whole = new WeakMap<Partial<Figures>, Figures>();

/** The figures in force. With `differences`, those that a day or a night began with. */
export function figures(differences = figureStore.read()): Figures {
  const known = whole.get(differences) ?? figuresFrom(differences);
  whole.set(differences, known);
  return known;
}

export const watchFigures = () => figureStore.watch(() => announce("figuresChanged"));

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On every client. */
      "gritAndGrapple.figuresChanged": () => void;
    }
  }
}
