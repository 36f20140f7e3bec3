import * as v from "valibot";
import { createDoc, deleteDoc } from "../adapter/documents";
import { isOurs } from "../adapter/module";
import { bearerOf, statusEffectData, statusEffectId, statusEffectOn } from "../adapter/statuses";
import { defineFlag } from "./stored";

/** Marks dnd5e's effect for a status as switched on by the module. One that a user switched on is theirs to remove. */
export const mirrorFlag = defineFlag("mirror", v.boolean());

/** Keeps the status's toggle, in the token HUD and on the sheet, in step with the module's own effects. */
export async function mirrorStatus(actor: Actor, status: string, wanted: boolean) {
  const effect = statusEffectOn(actor, status);
  if (wanted && !effect) {
    const data = foundry.utils.mergeObject(await statusEffectData(status), { flags: mirrorFlag.flags(true) });
    await createDoc("ActiveEffect", data, actor);
  } else if (!wanted && effect && mirrorFlag.read(effect)) await deleteDoc(effect);
}

/** Calls back, on every client, when someone other than the module switches a status off. */
export function onStatusCleared(status: string, listener: (actor: Actor) => void) {
  Hooks.on("deleteActiveEffect", (effect, options) => {
    const actor = bearerOf(effect);
    if (actor && !isOurs(options) && effect.id === statusEffectId(status)) listener(actor);
  });
}
