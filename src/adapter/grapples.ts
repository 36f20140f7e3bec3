import type { ItemFacts } from "../rules/grapple-text";
import { toFeet } from "./dnd5e";
import { actorAt, resolve, storedAt, tokenAt } from "./documents";
import type { Activity } from "./gear/activities";
import { reachBetween } from "./tokens";

/** Grapples as dnd5e's items, effects and cards hold them. */

export const isGrappling = (effect: ActiveEffect) => effect.statuses.has("grappled");

/** The statuses that dnd5e switches on beside an effect, and does not switch off with it. */
export const ridersOf = (effect: ActiveEffect): string[] =>
  ["flags.dnd5e.riders.statuses", "system.rider.statuses"].flatMap(
    (path) => (storedAt(effect, path) as string[] | undefined) ?? [],
  );

export const statusesOf = (effect: ActiveEffect) => [...effect.statuses, ...ridersOf(effect)];

const activitiesOf = (item: Item) => item.system.activities?.contents ?? [];
const isStrike = ({ type }: Activity) => type === "attack" || type === "save";
const grapplingEffectsOf = ({ effects = [], item }: Activity) =>
  effects.flatMap(({ _id }) => item.effects.get(_id) ?? []).filter(isGrappling);

export const descriptionOf = (item: Item) => item.system.description?.value ?? "";

function withLookups(item: Item): string {
  return descriptionOf(item).replace(/\[\[lookup ([^\]]*)\]\](?:\{[^}]*\})?/g, (_lookup, config: string) => {
    const [path = "", activity] = [/@([\w.]+)/.exec(config)?.[1], /activity=(\w+)/.exec(config)?.[1]];
    const data = activity ? item.system.activities?.get(activity) : item.getRollData();
    const value: unknown = data && foundry.utils.getProperty(data, path);
    return typeof value === "number" || typeof value === "string" ? String(value) : "";
  });
}

/** `used` is the activity on the card, where there is one. */
export function factsOfItem(item: Item, used?: Activity): ItemFacts {
  const activities = activitiesOf(item);
  const main = used ?? activities.find((each) => grapplingEffectsOf(each).length > 0) ?? activities.find(isStrike);
  const { range } = item.system;
  const lengths = [
    toFeet(range?.reach ?? 0, range?.units ?? ""),
    toFeet(main?.range.value ?? 0, main?.range.units ?? ""),
  ];
  return {
    html: withLookups(item),
    statuses: item.effects.filter(isGrappling).flatMap(statusesOf),
    checkDc: activities.find(({ type }) => type === "check")?.check?.dc.value ?? undefined,
    saveDc: main?.save?.dc.value ?? undefined,
    reach: Math.max(...lengths.map((feet) => feet ?? 0)),
  };
}

/** The world's item that a uuid leads through, as that of an item's effect or activity does; else the document itself. */
const itemOrSelf = (uuid: string | null | undefined) =>
  uuid && /^(Actor|Scene)\./.test(uuid) ? resolve(uuid.replace(/(\.Item\.\w+).*/, "$1")) : null;

/** An origin may be an item, its effect or activity, the concentration that it began, or just an actor. */
export function sourceOf(effect: ActiveEffect): { actor: Actor; item?: Item } | null {
  const origin = itemOrSelf(effect.origin);
  const found = origin instanceof ActiveEffect ? (itemOrSelf(origin.origin) ?? origin.parent) : origin;
  if (found instanceof Item) return found.actor && { actor: found.actor, item: found };
  return found instanceof Actor ? { actor: found } : null;
}

/** An actor's tokens on a scene. An item used from the sidebar belongs to the actor behind its unlinked tokens. */
const tokensOn = (scene: Scene, actor: Actor) =>
  scene.tokens.filter((token) => (actor.token ? token === actor.token : token.actorId === actor.id));

/** The two tokens that are meant by two actors: the nearest, on the viewed scene if they meet there. */
export function nearestPair(holder: Actor, held: Actor) {
  const pairsOn = (scene: Scene) =>
    tokensOn(scene, held)
      .filter((token) => token.actor === held)
      .flatMap((token) => tokensOn(scene, holder).map((other) => ({ holder: other, held: token })))
      .filter((pair) => pair.holder !== pair.held)
      .sort((a, b) => reachBetween(a.holder, a.held) - reachBetween(b.holder, b.held));
  const scenes = [canvas.scene, game.scenes.active, ...game.scenes].filter((scene) => !!scene);
  return scenes.flatMap(pairsOn)[0];
}

/** The item on one of dnd5e's cards, if this is the card on which it would grapple and dnd5e has no effect for that. */
export function bareUseIn(message: ChatMessage): { item: Item; activity?: Activity } | null {
  const isUse = message.type === "usage" || (message.rolls.length === 0 && !!message.flags.dnd5e?.item);
  const item = isUse ? message.getAssociatedItem() : null;
  if (!item?.actor) return null;
  const [activities, activity] = [activitiesOf(item), message.getAssociatedActivity()];
  if (activities.some((each) => grapplingEffectsOf(each).length > 0)) return null;
  const main = activities.find(isStrike) ?? activities.find(({ type }) => type !== "check");
  const isMain = activity ? activity.type === main?.type : !main;
  return isMain ? { item, activity } : null;
}

/** The holder's and the held creature's token, for each target on a card. dnd5e 5.3 notes only the targets' actors. */
export function pairsIn(message: ChatMessage, user: Actor) {
  const { scene, token } = message.speaker;
  const speaker = game.scenes.get(scene ?? "")?.tokens.get(token ?? "");
  return (message.system.targets ?? message.flags.dnd5e?.targets ?? []).flatMap((target) => {
    const actor = actorAt(("uuid" in target ? target.uuid : target.actor) ?? "");
    const pair = actor && nearestPair(speaker?.actor ?? user, actor);
    const held = "token" in target && tokenAt(target.token ?? "");
    return pair ? { holder: pair.holder, held: held || pair.held } : [];
  });
}
