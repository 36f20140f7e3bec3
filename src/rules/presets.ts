import { STANDARD_FIGURES, type Figures } from "./figures";
import { isSwitch, RULES, type Topic } from "./rule-list";
import { SWITCHES, type Switch } from "./switches";

export type Switches = Record<Switch, boolean>;

/** All that a table can set, apart from its terrains. */
export interface RuleSet {
  switches: Switches;
  figures: Figures;
}

const only = (...topics: Topic[]): Partial<Switches> =>
  Object.fromEntries(
    RULES.flatMap(({ name, topic }) => (isSwitch(name) && !topics.includes(topic) ? [[name, false]] : [])),
  );

/** Each is the rules as written, with these switches set otherwise. */
const PRESETS = {
  written: {},
  harsh: { trackSupplies: true, poorCampIsSleep: false, safeDaysOnly: true },
  contests: only("contests", "holds", "conditions", "spaces"),
  travel: only("rests", "exhaustion", "travel", "supplies", "camp"),
} satisfies Record<string, Partial<Switches>>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export const presetRules = (name: Preset): RuleSet => ({
  switches: { ...SWITCHES, ...PRESETS[name] },
  figures: STANDARD_FIGURES,
});
