import { idOf } from "../adapter/documents";
import { isOpenToAll, mayKnow, mayKnowRoll, type Secret, type Subject } from "../rules/audience";
import type { RollResult } from "../rules/roll";
import { say } from "./wording";

/** A creature, by its token where it has one. Null for one that has been deleted, which is known to the GM alone. */
export type About = Actor | TokenDocument | null | undefined;

const actorBehind = (about: About) => (about instanceof TokenDocument ? about.actor : about);

function subjectOf(about: About): Subject {
  const actor = actorBehind(about);
  const token = about instanceof TokenDocument ? about : about?.token;
  return {
    isOwned: actor?.isOwner ?? false,
    isCharacter: !!actor && actor.type === "character",
    hasPlayerOwner: actor?.hasPlayerOwner ?? false,
    isHidden: token?.hidden ?? !about,
  };
}

/** Whether this client's user may be shown a secret. */
export const maySee = (secret: Secret, about: About) => mayKnow(game.user, secret, subjectOf(about));

export const isKeptFromTable = (secret: Secret, about: About) => !isOpenToAll(secret, subjectOf(about));

export const maySeeRoll = (roll: RollResult) => mayKnowRoll(game.user, roll);

export const gmIds = () => game.users.filter((user) => user.isGM).map(idOf);

/** The GMs, and the players who own any of these actors. */
export const ownerIds = (...actors: Actor[]) =>
  game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER"))).map(idOf);

/** Whom to whisper a card to that tells a secret about each of these creatures. Empty when everyone may read it. */
export function whisperFor(secret: Secret, ...creatures: About[]): string[] {
  if (!creatures.some((about) => isKeptFromTable(secret, about))) return [];
  return [...new Set([...gmIds(), ...ownerIds(...creatures.flatMap((about) => actorBehind(about) ?? []))])];
}

/** A name that any player may read: the token's, never the actor's, and none for a hidden token. */
export const publicName = (token: TokenDocument) => (isKeptFromTable("presence", token) ? say("Unseen") : token.name);

/** An actor's name that any player may read. */
export function actorName(actor: Actor): string {
  if (actor.token) return publicName(actor.token);
  return (isKeptFromTable("sheet", actor) && actor.prototypeToken.name) || actor.name;
}
