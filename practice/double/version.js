/** Whether the manifest asks for the shapes of dnd5e 6. Known from `init` on. */
export const isV6 = () => Number.parseInt(game.system.version) >= 6;

export const isModern = () => dnd5e.settings.rulesVersion === "modern";
