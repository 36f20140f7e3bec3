import { actorSizes } from "../config/tables.js";

const SIZE_PATH = "system.traits.size";

function resizeTokens(actor) {
  if (!game.user.isActiveGM || !dnd5e.settings.tokenSizeSync || !actor?.system.isCreature) return;
  const cells = actorSizes[actor.system.traits.size].token ?? 1;
  for (const token of actor.getDependentTokens({ linked: !actor.isToken })) {
    if (!token.flags.dnd5e?.lockSize) token.update({ width: cells, height: cells, depth: cells });
  }
}

/** In 6.x, the active GM resizes a creature's tokens when its size changes. */
export function followSizeChanges() {
  Hooks.on("updateActor", (actor, changes) => {
    if (foundry.utils.hasProperty(changes, SIZE_PATH)) resizeTokens(actor);
  });
  for (const action of ["create", "update", "delete"]) {
    Hooks.on(`${action}ActiveEffect`, (effect) => {
      if (effect.system.changes.some(({ key }) => key === SIZE_PATH)) resizeTokens(effect.target);
    });
  }
}
