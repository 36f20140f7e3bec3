import type { ItemFacts } from "../rules/grapple-text";
import { toFeet } from "./dnd5e";
import { actorAt, tokenAt } from "./documents";
import type { Activity } from "./gear/activities";
import { isGrappling, statusesOf } from "./grapples";

/** What dnd5e's items, and the cards of their use, say about grappling. */

const activitiesOf = (item: Item) => item.system.activities?.contents ?? [];

const isStrike = ({ type }: Activity) => type === "attack" || type === "save";

const grapplingEffectsOf = ({ effects = [], item }: Activity) =>
  effects.flatMap(({ _id }) => item.effects.get(_id) ?? []).filter(isGrappling);

export const descriptionOf = (item: Item) => item.system.description?.value ?? "";

function withLookups(item: Item): string {
  return descriptionOf(item).replace(/\[\[lookup ([^\]]*)\]\](?:\{[^}]*\})?/g, (_lookup, config: string) => {
    const [path = "", activity] = [/@([\w.]+)/.exec(config)?.[1], /activity=(\w+)/.exec(config)?.[1]];
    const data = activity ? item.system.activities?.get(activity) : item.getRollData();
    const value = data && foundry.utils.getProperty(data, path);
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
    isSpell: item.type === "spell",
    statuses: item.effects.filter(isGrappling).flatMap(statusesOf),
    checkDc: activities.find(({ type }) => type === "check")?.check?.dc.value ?? undefined,
    saveDc: main?.save?.dc.value ?? undefined,
    reach: Math.max(...lengths.map((feet) => feet ?? 0)),
  };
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

export const speakerOf = ({ speaker }: ChatMessage) =>
  game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");

/** dnd5e 5.3 notes only the actors of a card's targets. */
export const targetsOf = (message: ChatMessage): (Actor | TokenDocument)[] =>
  (message.system.targets ?? message.flags.dnd5e?.targets ?? []).flatMap((target) =>
    "uuid" in target ? (actorAt(target.uuid) ?? []) : (tokenAt(target.token ?? "") ?? []),
  );
