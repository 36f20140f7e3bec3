import type { Data } from "./documents";

/** The id of dnd5e's own effect for a status: the only one that the token HUD and the sheet switch. */
export const statusEffectId = (status: string) => dnd5e.utils.staticID(`dnd5e${status}`);

export const statusEffectOn = (actor: Actor, status: string) => actor.effects.get(statusEffectId(status));

export async function statusEffectData(status: string): Promise<Data> {
  return { ...(await ActiveEffect.implementation.fromStatusEffect(status)).toObject() };
}

/** dnd5e 5.3 assigns the statuses as a list, and 6 as a record. */
export const statusImage = (status: string) =>
  Object.values(CONFIG.statusEffects).find(({ id }) => id === status)?.img ?? "";

/** Whether dnd5e would follow this effect's creation with another that the actor lacks, as Prone follows Unconscious. */
export function bringsRider(actor: Actor, { statuses = [], disabled }: { statuses?: string[]; disabled?: boolean }) {
  const configs: { id: string; riders?: string[] }[] = Object.values(CONFIG.statusEffects);
  const riders = configs.flatMap(({ id, riders = [] }) => (statuses.includes(id) ? riders : []));
  return !disabled && riders.some((rider) => !statusEffectOn(actor, rider));
}

/** The actor that an effect is directly on. */
export const bearerOf = ({ parent }: ActiveEffect) => (parent?.documentName === "Actor" ? parent : null);

export const conditionLabel = (status: string) =>
  game.i18n.localize(CONFIG.DND5E.conditionTypes[status]?.name ?? status);
