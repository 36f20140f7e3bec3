import { wordsOf } from "./things";

/** What each remedy does to exhaustion. `all` is a choice that only the GM is offered. */
export const REMEDIES = {
  "greater restoration": { levels: 1, all: false },
  "potion of vitality": { levels: 1, all: true },
};

export type Remedy = keyof typeof REMEDIES;

export const REMEDY_NAMES = Object.keys(REMEDIES) as Remedy[];

/** The remedy that an item's identifier or name holds, as "Spell Scroll: Greater Restoration" does. */
export const remedyNamed = (...names: string[]) =>
  REMEDY_NAMES.find((remedy) => names.some((name) => wordsOf(name).join(" ").includes(remedy)));
