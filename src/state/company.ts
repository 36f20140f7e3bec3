import { membersOf, primaryParty } from "../adapter/dnd5e";
import { uuidOf } from "../adapter/documents";

/** Characters travel by default. Animals and other NPCs count only when they are added. */
export const defaultTravellers = (group: Actor | null) =>
  group ? membersOf(group).filter((actor) => actor.type === "character") : [];

/** The primary party, unless those travelling are somebody else. */
export function partyFor(uuids: string[]): Actor | null {
  const party = primaryParty();
  const members = party ? membersOf(party).map(uuidOf) : [];
  return members.length === 0 || members.some((uuid) => uuids.includes(uuid)) ? party : null;
}

/** The characters whose needs the clock follows: the primary party's where there is one, so that the retired rest easy. */
export function followedCharacters(): Actor[] {
  const party = primaryParty();
  const members = party ? membersOf(party) : [];
  return (members.length > 0 ? members : game.actors.contents).filter((actor) => actor.type === "character");
}

/** Those whom a creature shares its packs with, itself included. */
export function companyOf(actor: Actor): Actor[] {
  const followed = followedCharacters();
  return followed.includes(actor) ? followed : [actor];
}

/** The actors whose inventories these creatures pool. */
export function holdersFor(actors: Actor[]): Actor[] {
  const party = partyFor(actors.map(uuidOf));
  return [...(party ? [party] : []), ...actors];
}
