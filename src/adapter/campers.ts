import { formatFeet, systemOf, toFeet } from "./dnd5e";
import { idOf, storedAt, tokenAt, type Data } from "./documents";
import { ID } from "./module";
import { restCardKind } from "./rest-steps";
import { passivePerception } from "./snapshot";

const LIGHTS = /(^|-)(torch(es)?|lantern|lamp|candles?|driftglobe)(-|$)/;

export const hasFeat = (actor: Actor, identifier: string) =>
  actor.items.some((item) => item.type === "feat" && item.identifier === identifier);

/** What makes a creature a good watcher. */
export function vigilanceOf(actor: Actor) {
  const { senses } = systemOf(actor).attributes;
  const range = senses.ranges.darkvision ?? 0;
  const lights = actor.items.filter((item) => (item.system.quantity ?? 0) > 0 && LIGHTS.test(item.identifier));
  return {
    passive: passivePerception(actor),
    darkvision: range > 0 && formatFeet(toFeet(range, senses.units ?? "ft") ?? range),
    lights: [...new Set(lights.map(({ name }) => name))],
    alert: hasFeat(actor, "alert") || Boolean(actor.flags.dnd5e?.initiativeAlert),
  };
}

/** When dnd5e last posted a long rest's card for any of these actors, in real time; 0 if the chat log has none. */
export function lastRestCardAt(actors: Actor[]): number {
  const isFor = ({ speaker }: ChatMessage) =>
    actors.some((actor) => (actor.isToken ? speaker.token === actor.token?.id : speaker.actor === actor.id));
  const isLongRest = (message: ChatMessage) =>
    restCardKind(message) === "result" && storedAt(message, "system.type") === "long";
  return game.messages.contents.findLast((message) => isLongRest(message) && isFor(message))?.timestamp ?? 0;
}

/** The actors of those unlinked tokens whose own effects or items carry a flag of ours. No other token's actor is built. */
export function flaggedTokenActors(tokens: TokenDocument[]): Actor[] {
  const isFlagged = (token: TokenDocument, part: string) =>
    (storedAt(token, `delta.${part}`) as { flags?: Data }[] | undefined)?.some(({ flags }) => flags?.[ID]);
  return tokens
    .filter((token) => !token.actorLink && ["effects", "items"].some((part) => isFlagged(token, part)))
    .flatMap((token) => token.actor ?? []);
}

/** The token that takes the place of one that is being deleted, from the deletion's options. */
export const replacementOf = (token: TokenDocument, options: { replacements?: Record<string, string> }) =>
  tokenAt(options.replacements?.[idOf(token)] ?? "");
