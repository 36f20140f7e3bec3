import { isCharacter, membersOf, primaryParty } from "../adapter/dnd5e";
import { uuidOf } from "../adapter/documents";
import { isScratch } from "./scratch";
import { formsOf, isCastOff, oneFormEach, trueSelf } from "./shapes";

/** Characters travel by default. Animals and other NPCs count only when they are added. */
export const defaultTravellers = (group: Actor | null) =>
  group ? oneFormEach(membersOf(group)).filter(isCharacter) : [];

/** The primary party, unless those travelling are somebody else. */
export function partyFor(uuids: string[]): Actor | null {
  const party = primaryParty();
  const members = party ? membersOf(party).flatMap(formsOf).map(uuidOf) : [];
  return members.length === 0 || members.some((uuid) => uuids.includes(uuid)) ? party : null;
}

/** The characters whose needs the clock follows: the primary party's, so that the retired rest easy, or else the players' own. */
export function followedCharacters(): Actor[] {
  const party = primaryParty();
  const members = party ? membersOf(party) : [];
  const actors = members.length > 0 ? members : game.actors.filter((actor) => !isCastOff(actor) && !isScratch(actor));
  const characters = [...new Set(actors.filter(isCharacter).map(trueSelf))];
  const played = members.length > 0 ? [] : characters.filter((actor) => actor.hasPlayerOwner);
  return played.length > 0 ? played : characters;
}

/** Those whom a creature shares its packs with, itself included. */
export function companyOf(actor: Actor): Actor[] {
  const followed = followedCharacters();
  return followed.includes(trueSelf(actor))
    ? followed.map((each) => (each === trueSelf(actor) ? actor : each))
    : [actor];
}

/** The actors whose inventories these creatures pool. A shape's items are copies, which go when it reverts. */
export function holdersFor(actors: Actor[]): Actor[] {
  const party = partyFor(actors.map(uuidOf));
  return [...(party ? [party] : []), ...new Set(actors.map(trueSelf))];
}
