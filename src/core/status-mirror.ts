import * as v from "valibot";
import { isOurs } from "../adapter/module";
import { bearerOf, statusEffectData, statusEffectId, statusEffectOn } from "../adapter/statuses";
import { Ledger } from "./ledger";
import { defineFlag } from "./stored";

/** Marks dnd5e's effect for a status as switched on by the module. One that a user switched on is theirs to remove. */
export const mirrorFlag = defineFlag("mirror", v.boolean());

/** dnd5e's effect for a status, if it was the module that switched it on. */
export function mirrorOn(actor: Actor, status: string) {
  const effect = statusEffectOn(actor, status);
  return effect && mirrorFlag.read(effect) ? effect : undefined;
}

/** The data that switches a status on as the module's doing. */
export const mirrorData = async (status: string) =>
  foundry.utils.mergeObject(await statusEffectData(status), { flags: mirrorFlag.flags(true) });

/** Keeps the status's toggle, in the token HUD and on the sheet, in step with the module's own effects. */
export async function mirrorStatus(actor: Actor, status: string, wanted: boolean, ledger = new Ledger()) {
  const mirror = mirrorOn(actor, status);
  if (wanted && !statusEffectOn(actor, status)) await ledger.addEffect(actor, await mirrorData(status));
  else if (!wanted && mirror) await ledger.delete(mirror);
}

/** Calls back, on every client, when someone other than the module switches a status off. */
export function onStatusCleared(status: string, listener: (actor: Actor) => void) {
  Hooks.on("deleteActiveEffect", (effect, options) => {
    const actor = bearerOf(effect);
    if (actor && !isOurs(options) && effect.id === statusEffectId(status)) listener(actor);
  });
}
