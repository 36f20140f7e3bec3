import * as v from "valibot";
import { tokenAt, uuidOf } from "../adapter/documents";
import type { Phrase } from "../rules/phrase";
import { isKeptFromTable, maySee } from "./audience";
import { faceFrom, pictureOf } from "./faces";
import { say } from "./wording";

/** Stored text leaves a gap for a creature's name, since its token can be hidden or revealed while the card lasts. */

export const namedSchema = v.object({
  token: v.string(),
  /** The token's name and whether it was hidden, for when it is gone. */
  name: v.string(),
  hidden: v.boolean(),
  /** As it looked then, so that a card outlasts the token and its disguise. */
  picture: v.optional(v.string()),
});
export type Named = v.InferOutput<typeof namedSchema>;

export const named = (token: TokenDocument): Named => ({
  token: uuidOf(token),
  name: token.name,
  hidden: isKeptFromTable("presence", token),
  picture: pictureOf(token),
});

/** A token that has gone keeps the name that the table has seen. */
export function isSeen({ token: uuid, hidden }: Named): boolean {
  const token = tokenAt(uuid);
  return maySee("presence", token) || (!token && !hidden);
}

/** What this user may call the creature now. */
export const nameShown = (creature: Named) => (isSeen(creature) ? creature.name : say("Unseen"));

export const faceShown = (creature: Named) =>
  faceFrom(isSeen(creature) ? (creature.picture ?? pictureOf(tokenAt(creature.token))) : undefined);

/** Text to store, with the placeholders of these roles left in it. */
export const sayWithGaps = ({ key, data }: Phrase, roles: readonly string[]) =>
  say(key, { ...data, ...Object.fromEntries(roles.map((role) => [role, `{${role}}`])) });

export const fillGaps = (text: string, names: Record<string, string>) =>
  text.replace(/\{(\w+)\}/g, (gap, role: string) => (Object.hasOwn(names, role) ? (names[role] ?? gap) : gap));
