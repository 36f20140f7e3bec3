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

/** The actor that an effect is directly on. */
export const bearerOf = ({ parent }: ActiveEffect) => (parent?.documentName === "Actor" ? parent : null);
