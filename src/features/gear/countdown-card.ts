import * as v from "valibot";
import { actorAt, deleteDoc, idOf, uuidOf } from "../../adapter/documents";
import { armorKindOf } from "../../adapter/gear/inventory";
import { hooksAllow } from "../../adapter/hooks";
import { now } from "../../adapter/time";
import { defineCard } from "../../core/cards";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm, requireOwner } from "../../core/requests";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import {
  announcementOf,
  armorChange,
  combatantOf,
  countdownEffect,
  finishCountdown,
  nextChange,
  secondsTo,
  type Change,
} from "./countdown";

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
