import * as v from "valibot";
import { DEPRIVATIONS } from "../rules/rest";
import type { Ledger } from "./ledger";
import { defineFlag } from "./stored";

export const EXEMPTIONS = ["noFood", "noWater", "noSleep", "restsInArmor", "heavyClothing"] as const;
export type Exemption = (typeof EXEMPTIONS)[number];

export const exemptionsFlag = defineFlag("exemptions", v.array(v.picklist(EXEMPTIONS)));

export const hasExemption = (actor: Actor, exemption: Exemption) =>
  exemptionsFlag.read(actor)?.includes(exemption) ?? false;

/** Whether the long-rest dialog should offer "Has eaten and drunk". */
export const isDeprived = (actor: Actor) => DEPRIVATIONS.some((status) => actor.statuses.has(status));

/** A full day's food and water. This also runs on a player's client, for their own rest. */
export async function nourish(ledger: Ledger, actor: Actor) {
  for (const status of DEPRIVATIONS) await ledger.setStatus(actor, status, false);
}
