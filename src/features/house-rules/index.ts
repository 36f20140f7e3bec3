import { ID } from "../../adapter/module";
import { figures, figureStore } from "../../core/figures";
import { attempt, parseInput } from "../../core/refusal";
import { undoByEntry } from "../../core/reversals";
import { STANDARD_FIGURES } from "../../rules/figures";
import type { Preset } from "../../rules/presets";
import { changeRules, offerPreset } from "./changes";
import { figuresSchema } from "./inputs";
import { HouseRulesWindow, openHouseRules } from "./window";

/** A bad argument throws, and so does a player's attempt to change a figure. */
export const figuresApi = {
  get: () => ({ ...figures() }),
  async set(input: unknown) {
    await changeRules({ figures: parseInput(figuresSchema, input) });
  },
  async reset() {
    await changeRules({ figures: STANDARD_FIGURES });
  },
};

export function registerHouseRules() {
  undoByEntry(figureStore);
  game.settings.registerMenu(ID, "houseRules", {
    name: "GRIT.HouseRules.Title",
    label: "GRIT.HouseRules.Title",
    hint: "GRIT.HouseRules.Hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRulesWindow,
    restricted: false,
  });
  Hooks.on(
    "gritAndGrapple.rulesRequested",
    (preset) => void (preset ? attempt(() => offerPreset(preset)) : attempt(openHouseRules)),
  );
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** This user wants to see a preset, or else the window. */
      "gritAndGrapple.rulesRequested": (preset?: Preset) => void;
    }
  }
}
