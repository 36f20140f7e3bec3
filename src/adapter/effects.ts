import type * as v from "valibot";
import { system } from "./dnd5e";
import type { Data } from "./documents";
import { defineFlag } from "./stored";
import { effectChanges, effectDuration, effectIcon, type EffectChange } from "./versions";

export interface EffectSpec {
  /** A fixed id makes a second creation harmless. */
  id: string;
  name: string;
  img: string;
  /** Plain text that says why the effect is there. */
  description?: string;
  statuses?: string[];
  changes?: EffectChange[];
  seconds?: number;
  /** An actor's uuid. Sheets show its name, so never give a creature whose name is a secret. */
  origin?: string;
  /** Whether the token shows its icon; true by default. */
  icon?: boolean;
}

/** One kind of the module's Active Effects, known by its flag and never by its name or status. */
export function defineEffect<S extends v.GenericSchema>(kind: string, schema: S) {
  type Payload = v.InferOutput<S>;
  const flag = defineFlag(kind, schema);
  return {
    flag,
    /** The effects of this kind on an actor, switched off or not. */
    on(actor: Actor | null | undefined): { effect: ActiveEffect; data: Payload }[] {
      return (actor?.effects.contents ?? []).flatMap((effect) => {
        const data = flag.read(effect);
        return data === undefined ? [] : [{ effect, data }];
      });
    },
    /** The data to create one with. */
    data(spec: EffectSpec, payload: Payload): Data {
      const { id, name, img, description, statuses = [], changes = [], seconds, origin, icon = true } = spec;
      return {
        _id: id,
        name,
        img,
        statuses,
        description: description ? `<p>${foundry.utils.escapeHTML(description)}</p>` : "",
        flags: flag.flags(payload),
        ...(origin && { origin }),
        ...(seconds !== undefined && effectDuration(seconds)),
        ...effectChanges(changes),
        ...effectIcon(icon),
      };
    },
  };
}

/** The id of dnd5e's own effect for a status: the only one that the token HUD and the sheet switch. */
export const statusEffectId = (status: string) => system().utils.staticID(`dnd5e${status}`);

export const statusEffectOn = (actor: Actor, status: string) => actor.effects.get(statusEffectId(status));

export async function statusEffectData(status: string): Promise<Data> {
  return { ...(await ActiveEffect.implementation.fromStatusEffect(status)).toObject() };
}

/** dnd5e 5.3 assigns the statuses as a list, and 6 as a record. */
export const statusImage = (status: string) =>
  Object.values(CONFIG.statusEffects).find(({ id }) => id === status)?.img ?? "";

/** The actor that an effect is directly on. */
export const bearerOf = ({ parent }: ActiveEffect) => (parent?.documentName === "Actor" ? parent : null);
