import * as v from "valibot";
import { isNourishedElsewhere } from "../adapter/coexistence";
import { armorOf, isDead, sizeOf } from "../adapter/snapshot";
import { isOn } from "../core/house-rules";
import { defineFlag } from "../core/stored";
import { isBurdensome } from "../rules/armor";
import type { Nourishment } from "../rules/needs";
import type { Diner } from "../rules/travel/eater";
import { trueSelf } from "./shapes";

export const EXEMPTIONS = ["noFood", "noWater", "noSleep", "restsInArmor", "heavyClothing"] as const;

export type Exemption = (typeof EXEMPTIONS)[number];

export const exemptionsFlag = defineFlag("exemptions", v.array(v.picklist(EXEMPTIONS)));

/** Rest Recovery's own marks for the same thing. */
const FOREIGN_FLAGS: Partial<Record<Exemption, string[]>> = {
  noFood: ["dnd5e.noFoodWater", "dae.rest-recovery.force.noFood"],
  noWater: ["dnd5e.noFoodWater", "dae.rest-recovery.force.noWater"],
};

const isNamed = (item: Item, pattern: RegExp) => pattern.test(`${item.identifier} ${item.name}`);

const hasSustenance = ({ items }: Actor) =>
  items.some((item) => item.system.attuned === true && isNamed(item, /ioun.stone/i) && isNamed(item, /sustenance/i));

/** A Decanter of Endless Water is water at hand for all who share packs with its bearer. */
export const hasEndlessWater = (holders: Actor[]) =>
  holders.some(({ items }) =>
    items.some((item) => !!item.system.quantity && isNamed(item, /decanter.of.endless.water/i)),
  );

export const hasExemption = (actor: Actor, exemption: Exemption) =>
  (exemptionsFlag.read(actor)?.includes(exemption) ?? false) ||
  (FOREIGN_FLAGS[exemption] ?? []).some((path) => Boolean(foundry.utils.getProperty(actor.flags, path))) ||
  ((exemption === "noFood" || exemption === "noWater") && hasSustenance(actor));

export const needsSleep = (actor: Actor, lostSleep = isOn("lostSleep")) =>
  lostSleep && !hasExemption(actor, "noSleep") && !isDead(actor);

export function dinerOf(actor: Actor): Diner {
  const both = <T>(of: (need: Nourishment) => T) => ({ food: of("food"), water: of("water") });
  return {
    size: sizeOf(trueSelf(actor)),
    isDead: isDead(actor),
    isExempt: both((need) => hasExemption(actor, need === "food" ? "noFood" : "noWater")),
    isTrackedElsewhere: both((need) => isNourishedElsewhere(actor, need)),
  };
}

/** Such a creature has disadvantage against thirst. */
export const isHeavilyClad = (actor: Actor) => isBurdensome(armorOf(actor)) || hasExemption(actor, "heavyClothing");
