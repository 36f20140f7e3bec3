import * as v from "valibot";
import { resolve } from "../../adapter/documents";
import { statusEffectData, statusEffectId, statusEffectOn } from "../../adapter/statuses";
import type { Ledger } from "../../core/ledger";
import type { Receipt } from "../../core/receipts";
import { defineFlag } from "../../core/stored";

/** Prone has one id whoever gives it, so a shove's own is marked: with the number of shoves that it stands for. */
const shovesFlag = defineFlag("shoves", v.number());

export const isProneEffect = (uuid: string) => uuid.endsWith(`.${statusEffectId("prone")}`);

export async function knockProne(ledger: Ledger, actor: Actor) {
  const effect = statusEffectOn(actor, "prone");
  const shoves = effect && shovesFlag.read(effect);
  if (effect && shoves) await ledger.setFlag(effect, shovesFlag, shoves + 1);
  if (effect) return;
  const data = foundry.utils.mergeObject(await statusEffectData("prone"), { flags: shovesFlag.flags(1) });
  await ledger.addEffect(actor, data);
}

/** The creature has stood up, and has fallen again for some other reason. */
export function isOthersProne(receipt: Receipt): boolean {
  const effect = "uuid" in receipt && isProneEffect(receipt.uuid) && resolve(receipt.uuid);
  return !!effect && !shovesFlag.read(effect);
}
