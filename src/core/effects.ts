import * as v from "valibot";
import type { Data } from "../adapter/documents";
import { decideIconsBy, effectChanges, effectDuration, effectIcon, type EffectChange } from "../adapter/versions";
import { defineFlag } from "./stored";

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

const iconFlag = defineFlag("icon", v.boolean());

/** The update that hides the icon of an effect which someone else made. */
export const withoutIcon = (effect: ActiveEffect): Data => ({
  ...iconFlag.change(effect, false),
  ...effectIcon(false),
});

export const registerEffectIcons = () => decideIconsBy((effect) => iconFlag.read(effect));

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
        flags: foundry.utils.mergeObject(flag.flags(payload), iconFlag.flags(icon)),
        ...(origin && { origin }),
        ...(seconds !== undefined && effectDuration(seconds)),
        ...effectChanges(changes),
        ...effectIcon(icon),
      };
    },
  };
}
