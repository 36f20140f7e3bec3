import * as v from "valibot";
import { EQUIPPED_PATH } from "../../adapter/dnd5e";
import { actorAt, deleteDoc, idOf, uuidOf } from "../../adapter/documents";
import { armorKindOf, isEquipped } from "../../adapter/gear/inventory";
import { hooksAllow } from "../../adapter/hooks";
import { lengths, now } from "../../adapter/time";
import { ownerIds, whisperFor } from "../../core/audience";
import { defineCard } from "../../core/cards";
import { defineEffect } from "../../core/effects";
import type { Ledger } from "../../core/ledger";
import { postNotice } from "../../core/notice";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm, requireOwner } from "../../core/requests";
import { formatSpan } from "../../core/time-wording";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import type { ArmorWeight } from "../../rules/armor";
import { FIGURES } from "../../rules/figures";

export type Change = "don" | "doff";

const armorChange = { item: v.string(), change: v.picklist(["don", "doff"]) };

/** Armor on its way on or off. The effect and its card share one id. */
export const countdownEffect = defineEffect("donning", v.object({ ...armorChange, endsAt: v.number() }));
type Countdown = ReturnType<typeof countdownEffect.on>[number];

export const secondsTo = (change: Change, weight: ArmorWeight) =>
  FIGURES.armorMinutes[weight][change] * lengths().minute;

/** The change that an item's armor is open to, as it stands. */
export const nextChange = (item: Item): Change => (isEquipped(item) ? "doff" : "don");

export const activeCombatants = () =>
  game.combats.contents.flatMap((combat) => (combat.started ? combat.combatants.contents : []));

export const combatantOf = (actor: Actor) => activeCombatants().find((each) => each.actor === actor);

/** A card's words, and who may read them. What an NPC wears is for its owners to describe. */
function announcementOf(actor: Actor, item: Item, change: Change, what: "Started" | "Done" | "Shield", seconds = 0) {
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

/** On the writer. The first card has long scrolled away by now, so the change gets one of its own. */
export const finishCountdown = (actor: Actor, { effect, data }: Countdown) =>
  transact(async (ledger) => {
    // First, or a GM who stands in during a reload would find it pointless and delete it for good.
    await ledger.delete(effect);
    const item = actor.items.get(data.item);
    if (item && nextChange(item) === data.change) {
      await ledger.update(item, { [EQUIPPED_PATH]: data.change === "don" });
      await announceChange(actor, item, data.change, "Done", ledger);
    }
  });

const cardSchema = v.object({ actor: v.string(), title: v.string(), lines: v.array(v.string()) });
type CountdownCard = v.InferOutput<typeof cardSchema>;

/** The countdown that a card tells of, while it runs. */
function runningFor(state: CountdownCard, id: string) {
  const actor = actorAt(state.actor);
  const countdown = countdownEffect.on(actor).find(({ effect }) => effect.id === id);
  return actor && countdown ? { actor, countdown } : null;
}

function cardFacts(state: CountdownCard, id: string) {
  const running = runningFor(state, id);
  return { isOver: !running, mayStop: running?.actor.isOwner ?? false };
}

const card = defineCard("countdown", cardSchema, {
  template: "gear/countdown",
  page: "gear",
  view(state, id) {
    const facts = cardFacts(state, id);
    const gmButtons = facts.isOver ? [] : [{ action: "finish", label: "GRIT.Donning.Finish" }];
    return { title: state.title, lines: state.lines, ...facts, gmButtons };
  },
  follows: cardFacts,
});

const requireRunning = (id: string) => runningFor(card.require(id), id) ?? refuse("Donning.Over");

const finishNow = defineRequest("gear.finish", v.string(), (id, sender) => {
  requireGm(sender);
  const { actor, countdown } = requireRunning(id);
  return finishCountdown(actor, countdown);
});

card.onClick({
  stop: ({ id }) => deleteDoc(requireRunning(id).countdown.effect),
  finish: ({ id }) => finishNow(id),
});

export const startCountdown = defineRequest(
  "gear.don",
  v.object({ ...armorChange, actor: v.string() }),
  async (input, sender) => {
    const { change } = input;
    const actor = actorAt(input.actor);
    const item = actor?.items.get(input.item);
    const weight = item && armorKindOf(item);
    if (!actor || !weight || weight === "shield" || nextChange(item) !== change || !combatantOf(actor))
      refuse("Donning.Over");
    requireOwner(sender, actor);
    const running = countdownEffect.on(actor).map(({ data }) => data);
    if (running.some((each) => each.item === item.id)) refuse("Donning.UnderWay", { armor: item.name });
    // One suit at a time: a second change waits for the first.
    const endsAt = Math.max(now(), ...running.map((each) => each.endsAt)) + secondsTo(change, weight);
    const seconds = endsAt - now();
    if (!hooksAllow("preChangeArmor", item, { change, seconds })) return;
    const id = foundry.utils.randomID();
    const { words, whisper } = announcementOf(actor, item, change, "Started", seconds);
    const effect = {
      id,
      seconds,
      name: say(`Donning.${change}.Effect`, { armor: item.name }),
      img: "icons/svg/clockwork.svg",
    };
    await transact(async (ledger) => {
      await ledger.addEffect(actor, countdownEffect.data(effect, { item: idOf(item), change, endsAt }));
      await card.post({ ...words, actor: uuidOf(actor) }, { id, whisper, ledger });
    });
  },
);

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the GM's client, before a countdown starts. Return false to leave the armor as it is. */
      "gritAndGrapple.preChangeArmor": (item: Item, details: { change: Change; seconds: number }) => unknown;
    }
  }
}
