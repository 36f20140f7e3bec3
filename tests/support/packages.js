import { packageFiles } from "../../practice/packages.js";

export { MODULE_ID, packageFiles, ROOT } from "../../practice/packages.js";

/** Vitest runs this once before the dnd5e project, so that a missing folder is one clear error. */
export const setup = () => void packageFiles("dnd5e");
