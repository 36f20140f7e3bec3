/** The sources of the compendiums: each pack's documents, under its name in module.json. See scripts/packs.js. */
import { basicAttacks } from "./basic-attacks.js";
import { dmScreen } from "./dm-screen.js";
import { macros } from "./macros.js";

export const packs = { "basic-attacks": basicAttacks, "dm-screen": [dmScreen], macros };
