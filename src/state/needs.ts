import * as v from "valibot";
import { isNourishedElsewhere } from "../adapter/coexistence";
import { stableId } from "../adapter/module";
import { statusImage } from "../adapter/statuses";
import { defineEffect } from "../core/effects";
import type { Ledger } from "../core/ledger";
import { defineFlag } from "../core/stored";
import { allOf } from "../core/together";
import { say } from "../core/wording";
import { FED, type Hunger } from "../rules/travel/hunger";

export const EXEMPTIONS = ["noFood", "noWater", "noSleep", "restsInArmor", "heavyClothing"] as const;
export type Exemption = (typeof EXEMPTIONS)[number];

export const exemptionsFlag = defineFlag("exemptions", v.array(v.picklist(EXEMPTIONS)));

/** Rest Recovery's own marks for the same thing. */
const FOREIGN_FLAGS: Partial<Record<Exemption, string[]>> = {
  noFood: ["dnd5e.noFoodWater", "dae.rest-recovery.force.noFood"],
  noWater: ["dnd5e.noFoodWater", "dae.rest-recovery.force.noWater"],
};

export const hasExemption = (actor: Actor, exemption: Exemption) =>
  (exemptionsFlag.read(actor)?.includes(exemption) ?? false) ||
  (FOREIGN_FLAGS[exemption] ?? []).some((path) => Boolean(foundry.utils.getProperty(actor.flags, path)));

/** Hunger is kept here and never in dnd5e's two statuses, which other modules clear. */
const hungerFlag = defineFlag(
  "hunger",
  v.object({ days: v.number(), berries: v.number(), poisoned: v.boolean() }) satisfies v.GenericSchema<Hunger>,
);

const berryPoison = defineEffect("berryPoison", v.boolean());

export const hungerIn = (actor: Actor) => hungerFlag.read(actor) ?? FED;

/** The status that a level from lack of each need sets. */
export const LACKS = { food: "malnutrition", water: "dehydration" } as const;
export type Nourishment = keyof typeof LACKS;

const needsOf = (actor: Actor) => (["food", "water"] as const).filter((need) => !isNourishedElsewhere(actor, need));

/** Whether the long-rest dialog should offer "Has eaten and drunk". */
export const isDeprived = (actor: Actor) =>
  needsOf(actor).some((need) => actor.statuses.has(LACKS[need])) || berryPoison.on(actor).length > 0;

export async function setHunger(ledger: Ledger, actor: Actor, hunger: Hunger) {
  const isKept = hungerFlag.read(actor) !== undefined || hunger.days + hunger.berries > 0;
  const cured = hunger.poisoned ? [] : berryPoison.on(actor).map(({ effect }) => effect);
  await allOf(isKept && ledger.setFlag(actor, hungerFlag, hunger), ledger.delete(...cured));
}

export async function poisonWithBerries(ledger: Ledger, actor: Actor) {
  const spec = {
    id: stableId("berryPoison"),
    name: say("Travel.Cause.Berries"),
    description: say("Travel.PoisonHint"),
    img: statusImage("poisoned"),
    statuses: ["poisoned"],
  };
  await ledger.addEffect(actor, berryPoison.data(spec, true));
}

/** A full day's food and water. This also runs on a player's client, for their own rest. */
export async function nourish(ledger: Ledger, actor: Actor) {
  const lifted = needsOf(actor).map((need) => ledger.setStatus(actor, LACKS[need], false));
  await allOf(...lifted, setHunger(ledger, actor, FED));
}
