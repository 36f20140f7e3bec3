import { wordsOf } from "./things";

/** With `all`, the GM may remove every level instead. */
const REMEDIES = [
  { name: "greater restoration", all: false },
  { name: "potion of vitality", all: true },
];

/** The remedy that an item's identifier or name holds, as "Spell Scroll: Greater Restoration" does. */
export const remedyNamed = (...names: string[]) =>
  REMEDIES.find(({ name }) => wordsOf(names.join()).join(" ").includes(name));
