import * as v from "valibot";
import { EQUIPPED_PATH } from "../../adapter/dnd5e";
import { actorAt, deleteDoc, idOf, uuidOf } from "../../adapter/documents";
import { armorKindOf } from "../../adapter/gear/inventory";
import { hooksAllow } from "../../adapter/hooks";
import { iconPath } from "../../adapter/module";
import { ownName } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { effectDuration } from "../../adapter/versions";
import { defineCard } from "../../core/cards";
import { faceOf } from "../../core/faces";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm, requireOwner } from "../../core/requests";
import { allOf } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { STANDARD_FIGURES } from "../../rules/figures";
import {
  announceChange,
  announcementOf,
  armorChange,
  cannotChangeArmor,
  combatantOf,
  countdownEffect,
  nextChange,
  secondsTo,
  type Change,
  type Countdown,
} from "./countdown";

const cardSchema = v.object({
  actor: v.string(),
  title: v.string(),
  lines: v.array(v.string()),
  /** False until it has run its course. A card without it does not say how it ended. */
  finished: v.optional(v.boolean()),
});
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

/** The card names the token that is in the combat. */
const wearersFace = (actor: Actor | null) => faceOf((actor && combatantOf(actor)?.token) ?? actor);

const card = defineCard("countdown", cardSchema, {
  template: "gear/countdown",
  page: "gear",
  view(state, id) {
    const facts = cardFacts(state, id);
    const gmButtons = facts.isOver ? [] : [{ action: "finish", label: "GRIT.Donning.Finish" }];
    const ending = say(state.finished === false ? "Donning.Stopped" : "Donning.Ended");
    return {
      title: facts.isOver ? (state.lines[0] ?? state.title) : state.title,
      lines: state.lines,
      ...facts,
      ending,
      gmButtons,
      spent: facts.isOver && say("Spent.over"),
    };
  },
  faces: ({ actor }) => [wearersFace(actorAt(actor))],
  follows: cardFacts,
});

/** On the writer. The first card has long scrolled away by now, so the change gets one of its own. */
export const finishCountdown = (actor: Actor, { effect, data }: Countdown) =>
  transact(async (ledger) => {
    const state = card.read(idOf(effect));
    // First, or a GM who stands in during a reload would find it pointless and delete it for good.
    await allOf(ledger.delete(effect), state && card.update(idOf(effect), { ...state, finished: true }, ledger));
    const item = actor.items.get(data.item);
    if (item && nextChange(item) === data.change) {
      await ledger.update(item, { [EQUIPPED_PATH]: data.change === "don" });
      await announceChange(actor, item, data.change, "Done", ledger);
    }
  });

/** On the writer. Those that waited for a countdown which has ended early move up. */
export async function closeGaps(actor: Actor) {
  let startsAt = now();
  for (const { effect, data } of countdownEffect.on(actor).toSorted((a, b) => a.data.endsAt - b.data.endsAt)) {
    const item = actor.items.get(data.item);
    const weight = item && armorKindOf(item);
    if (!weight || weight === "shield") continue;
    const endsAt = Math.min(data.endsAt, startsAt + (data.takes ?? secondsTo(data.change, weight, STANDARD_FIGURES)));
    startsAt = Math.max(startsAt, endsAt);
    if (endsAt === data.endsAt) continue;
    const [id, seconds] = [idOf(effect), endsAt - now()];
    const [state, { words }] = [card.read(id), announcementOf(actor, item, data.change, "Started", seconds)];
    const duration = foundry.utils.flattenObject(effectDuration(seconds));
    await transact((ledger) =>
      allOf(
        ledger.update(effect, { ...countdownEffect.flag.change(effect, { ...data, endsAt }), ...duration }),
        state && card.update(id, { ...state, ...words }, ledger),
      ),
    );
  }
}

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
    if (cannotChangeArmor(actor)) refuse("Donning.Helpless", { name: ownName(actor) });
    const running = countdownEffect.on(actor).map(({ data }) => data);
    if (running.some((each) => each.item === item.id)) refuse("Donning.UnderWay", { armor: item.name });
    const takes = secondsTo(change, weight);
    // One suit at a time: a second change waits for the first.
    const endsAt = Math.max(now(), ...running.map((each) => each.endsAt)) + takes;
    const seconds = endsAt - now();
    if (!hooksAllow("preChangeArmor", item, { change, seconds })) return;
    const id = foundry.utils.randomID();
    const { words, whisper } = announcementOf(actor, item, change, "Started", seconds);
    const effect = {
      id,
      seconds,
      name: say(`Donning.${change}.Effect`, { armor: item.name }),
      img: iconPath("hourglass"),
    };
    await transact(async (ledger) => {
      await ledger.addEffect(actor, countdownEffect.data(effect, { item: idOf(item), change, endsAt, takes }));
      await card.post({ ...words, actor: uuidOf(actor), finished: false }, { id, whisper, ledger });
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
