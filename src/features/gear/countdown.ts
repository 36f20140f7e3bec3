import * as v from "valibot";
import { defineCard, gmIds, ownerIds } from "../../adapter/cards";
import { typeOf } from "../../adapter/dnd5e";
import { actorAt, idOf, resolve, uuidOf } from "../../adapter/documents";
import { defineEffect } from "../../adapter/effects";
import { armorKindOf, EQUIPPED_PATH, isEquipped } from "../../adapter/gear/inventory";
import { allowed } from "../../adapter/hooks";
import { isOn, requireOn } from "../../adapter/house-rules";
import { transact, type Ledger } from "../../adapter/ledger";
import { postNotice } from "../../adapter/notice";
import { refuse } from "../../adapter/refusal";
import { defineRequest, requireGm, requireOwner } from "../../adapter/requests";
import { formatSpan, lengths, now } from "../../adapter/time";
import { say } from "../../adapter/wording";
import { ARMOR_MINUTES, type ArmorWeight } from "../../rules/armor";

export type Change = "don" | "doff";

const countdownSchema = v.object({ item: v.string(), change: v.picklist(["don", "doff"]), endsAt: v.number() });
type Countdown = v.InferOutput<typeof countdownSchema>;

/** Armor on its way on or off. The effect and its card share one id. */
export const countdownEffect = defineEffect("donning", countdownSchema);

export const secondsTo = (change: Change, weight: ArmorWeight) => ARMOR_MINUTES[weight][change] * lengths().minute;

export const fightersOf = (combat: Combat) => combat.combatants.contents.flatMap(({ actor }) => actor ?? []);

const combatantOf = (actor: Actor) =>
  game.combats.contents
    .flatMap((combat) => (combat.started ? combat.combatants.contents : []))
    .find((each) => each.actor === actor);

export const isFighting = (actor: Actor) => combatantOf(actor) !== undefined;

/** A creature's public name, and who may hear of its gear. What an NPC wears is for its owners to describe. */
export function audienceOf(actor: Actor) {
  const combatant = combatantOf(actor);
  const token = combatant?.token ?? actor.token;
  const isPublic = typeOf(actor) === "character" && !combatant?.hidden && !token?.hidden;
  return {
    name: token?.name ?? actor.prototypeToken.name,
    whisper: isPublic ? [] : [...new Set([...gmIds(), ...ownerIds(actor)])],
  };
}

const cardSchema = v.object({
  actor: v.string(),
  title: v.string(),
  line: v.string(),
  status: v.picklist(["running", "done", "stopped"]),
});

const card = defineCard("donning", cardSchema, {
  template: "gear/countdown",
  page: "gear",
  view: ({ actor, title, line, status }) => ({
    title,
    line,
    outcome: status !== "running" && say(`Donning.Outcome.${status}`),
    owned: actorAt(actor)?.isOwner,
  }),
  actions: {
    stop: ({ id }): Promise<void> => endEarly({ id, finish: false }),
    finish: ({ id }): Promise<void> => endEarly({ id, finish: true }),
  },
});

/** On the writer. The effect may be gone already. */
export async function endCountdown(actor: Actor, id: string, { item: itemId, change }: Countdown, finish: boolean) {
  const [item, effect, state] = [actor.items.get(itemId), actor.effects.get(id), card.read(id)];
  const equip = change === "don";
  await transact(async (ledger) => {
    if (finish && item && isEquipped(item) !== equip) await changeArmor(ledger, actor, item, change);
    if (effect) await ledger.delete(effect);
    const status = item && isEquipped(item) === equip ? "done" : "stopped";
    if (state) await card.update(id, { ...state, status }, ledger);
  });
}

/** The first card has long scrolled away by now, so the change gets one of its own. */
async function changeArmor(ledger: Ledger, actor: Actor, item: Item, change: Change) {
  await ledger.update(item, { [EQUIPPED_PATH]: change === "don" });
  const { name, whisper } = audienceOf(actor);
  const lines = [say(`Donning.${change}.Done`, { name, armor: item.name })];
  await postNotice(
    { title: say(`Donning.${change}.Title`), lines, page: "gear", receipts: ledger.receipts },
    { ledger, whisper },
  );
}

/** On the writer: ends each countdown whose time has passed, or that has lost its point. */
export async function reviewCountdowns(actor: Actor) {
  for (const { effect, data } of countdownEffect.on(actor)) {
    const item = actor.items.get(data.item);
    const isMoot = !item || isEquipped(item) === (data.change === "don");
    const isDue = now() >= data.endsAt || !isFighting(actor) || !isOn("donning");
    if (isMoot || isDue) await endCountdown(actor, idOf(effect), data, true);
  }
}

const endEarly = defineRequest(
  "gear.endCountdown",
  v.object({ id: v.string(), finish: v.boolean() }),
  async ({ id, finish }, sender) => {
    const actor = actorAt(card.require(id).actor) ?? refuse("Donning.Over");
    if (finish) requireGm(sender);
    else requireOwner(sender, actor);
    const { data } = countdownEffect.on(actor).find(({ effect }) => effect.id === id) ?? refuse("Donning.Over");
    await endCountdown(actor, id, data, finish);
  },
);

const start = v.object({ uuid: v.string(), change: countdownSchema.entries.change });

export const startCountdown = defineRequest("gear.startCountdown", start, async ({ uuid, change }, sender) => {
  requireOn("donning");
  const found = resolve(uuid);
  const item = found?.documentName === "Item" ? (found as Item) : refuse("Donning.Over");
  const [actor, weight] = [item.actor, armorKindOf(item)];
  if (!actor || !weight || weight === "shield" || isEquipped(item) === (change === "don")) refuse("Donning.Over");
  requireOwner(sender, actor);
  const running = countdownEffect.on(actor).map(({ data }) => data);
  const same = running.find((each) => each.item === item.id);
  if (same) refuse("Donning.UnderWay", { armor: item.name, time: formatSpan(same.endsAt - now()) });
  // One suit at a time: a second change waits for the first.
  const endsAt = Math.max(now(), ...running.map((each) => each.endsAt)) + secondsTo(change, weight);
  const seconds = endsAt - now();
  if (!allowed("preChangeArmor", item, { change, seconds })) return;
  const id = foundry.utils.randomID();
  const { name, whisper } = audienceOf(actor);
  const data = {
    name,
    armor: item.name,
    time: formatSpan(seconds),
    rounds: Math.ceil(seconds / CONFIG.time.roundTime),
  };
  const line = say(`Donning.${change}.Started`, data);
  const effect = {
    id,
    name: say(`Donning.${change}.Effect`, data),
    img: "icons/svg/clockwork.svg",
    description: say("Donning.EffectHint"),
    seconds,
  };
  await transact(async (ledger) => {
    await ledger.addEffect(actor, countdownEffect.data(effect, { item: idOf(item), change, endsAt }));
    await card.post(
      { actor: uuidOf(actor), title: say(`Donning.${change}.Title`), line, status: "running" },
      { id, whisper, ledger },
    );
  });
  // The combat may have ended while the request was on its way.
  await reviewCountdowns(actor);
});

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the GM's client, before a countdown starts. Return false to leave the armor as it is. */
      "gritAndGrapple.preChangeArmor": (item: Item, details: { change: Change; seconds: number }) => unknown;
    }
  }
}
