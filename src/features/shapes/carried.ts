import { storedAt, uuidOf } from "../../adapter/documents";
import { exhaustionOf } from "../../adapter/snapshot";
import { statusEffectId } from "../../adapter/statuses";
import { Ledger } from "../../core/ledger";
import type { Receipt } from "../../core/receipts";
import { allOf, together } from "../../core/together";
import { LACKS } from "../../rules/rest";
import { BERRY_POISON_ID } from "../../state/deprivation";
import { exemptionsFlag } from "../../state/exemptions";
import { historyFlag, historyOf } from "../../state/exhaustion";
import { writeLevel } from "../../state/exhaustion-changes";
import { hungerFlag, mealsFlag, restRecordFlag } from "../../state/needs";
import { armorHabitFlag } from "../../state/rest";
import { characterAt } from "../../state/shapes";

/** What is the character's own, whatever its shape: its level, the module's record of it, and the marks of its hunger. */

const CARRIED_FLAGS = [historyFlag, restRecordFlag, hungerFlag, mealsFlag, exemptionsFlag, armorHabitFlag];
const PATHS = CARRIED_FLAGS.map(({ path }) => path);

export const carriedEffectIds = () => [...Object.values(LACKS).map(statusEffectId), BERRY_POISON_ID];

export const carriedBy = (actor: Actor) => ({
  level: exhaustionOf(actor),
  history: historyOf(actor),
  flags: Object.fromEntries(PATHS.map((path) => [path, foundry.utils.deepClone(storedAt(actor, path))])),
  effects: new Map(carriedEffectIds().map((id) => [id, actor.effects.get(id)?.toObject()])),
});

/** Writes only what differs. It keeps no receipts: an undo changes one form, and the others follow again. */
export async function giveTo(actor: Actor, { level, history, flags, effects }: ReturnType<typeof carriedBy>) {
  const ledger = new Ledger();
  const matchEffect = ([id, data]: [string, { disabled: boolean } | undefined]) => {
    const own = actor.effects.get(id);
    if (!own) return data && ledger.addEffect(actor, { ...data });
    return data ? ledger.update(own, { disabled: data.disabled }) : ledger.delete(own);
  };
  await allOf(
    level !== exhaustionOf(actor) && writeLevel(actor, level, history),
    ledger.update(actor, flags),
    together(effects, matchEffect),
  );
}

/** A change to a shape that has been reverted from is taken back from the character, if the character kept it. */
export function toHeir(receipt: Receipt): Receipt {
  if (!("uuid" in receipt)) return receipt;
  const [bearer = "", effect] = receipt.uuid.split(".ActiveEffect.");
  const isCarried = effect
    ? carriedEffectIds().includes(effect)
    : receipt.kind === "exhaustion" || (receipt.kind === "field" && PATHS.includes(receipt.path));
  const heir = isCarried && characterAt(bearer);
  return heir ? { ...receipt, uuid: receipt.uuid.replace(bearer, uuidOf(heir)) } : receipt;
}
