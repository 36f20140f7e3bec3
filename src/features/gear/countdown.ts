import * as v from "valibot";
import { isEquipped } from "../../adapter/gear/inventory";
import { hitPointsOf, isDead } from "../../adapter/snapshot";
import { lengths } from "../../adapter/time";
import { ownerIds, whisperFor } from "../../core/audience";
import { defineEffect } from "../../core/effects";
import { figures } from "../../core/figures";
import type { Ledger } from "../../core/ledger";
import { postNotice } from "../../core/notice";
import { formatSpan } from "../../core/time-wording";
import { say } from "../../core/wording";
import { minutesTo, type ArmorWeight } from "../../rules/armor";
import { isHelpless } from "../../rules/creature";

export type Change = "don" | "doff";

export const armorChange = { item: v.string(), change: v.picklist(["don", "doff"]) };

/** Armor on its way on or off. The effect and its card share one id. */
export const countdownEffect = defineEffect(
  "donning",
  v.object({
    ...armorChange,
    endsAt: v.number(),
    /** The seconds that it takes once its turn has come, by the figures that it began with. */
    takes: v.optional(v.number()),
  }),
);
export type Countdown = ReturnType<typeof countdownEffect.on>[number];

export const secondsTo = (change: Change, weight: ArmorWeight, from = figures()) =>
  minutesTo(change, weight, from) * lengths().minute;

/** The change that an item's armor is open to, as it stands. */
export const nextChange = (item: Item): Change => (isEquipped(item) ? "doff" : "don");

export const activeCombatants = () =>
  game.combats.contents.flatMap((combat) => (combat.started ? combat.combatants.contents : []));

export const combatantOf = (actor: Actor) => activeCombatants().find((each) => each.actor === actor);

/** A card's words, and who may read them. What an NPC wears is for its owners to describe. */
export function announcementOf(
  actor: Actor,
  item: Item,
  change: Change,
  what: "Started" | "Done" | "Shield",
  seconds = 0,
) {
  const combatant = combatantOf(actor);
  const token = combatant?.token ?? actor.token;
  const data = { name: (token ?? actor.prototypeToken).name, armor: item.name, time: formatSpan(seconds) };
  const words = { title: say(`Donning.${change}.Title`), lines: [say(`Donning.${change}.${what}`, data)] };
  // The tracker can hide a creature whose token is not hidden.
  return { words, whisper: combatant?.hidden ? ownerIds(actor) : whisperFor("sheet", token ?? actor) };
}

/** On the writer. With a ledger, the card can undo its latest change. */
export function announceChange(actor: Actor, item: Item, change: Change, what: "Done" | "Shield", ledger?: Ledger) {
  const { words, whisper } = announcementOf(actor, item, change, what);
  return postNotice({ ...words, page: "gear", receipts: ledger?.receipts.slice(-1) }, { ledger, whisper });
}

/** Down, dead or incapacitated. */
export const cannotChangeArmor = (actor: Actor) =>
  isDead(actor) || isHelpless({ hitPoints: hitPointsOf(actor), statuses: [...actor.statuses] });
