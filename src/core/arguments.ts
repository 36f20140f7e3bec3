import * as v from "valibot";
import { isCreature } from "../adapter/dnd5e";
import { resolve, type Doc } from "../adapter/documents";

/** The documents that macros pass to the API. */

const isObject = (input: unknown) => typeof input === "object" && input !== null;
const uuidIn = (input: unknown) => (isObject(input) && "uuid" in input ? input.uuid : undefined);

/** The world's own document for a document, a token on the canvas or a uuid. */
export function documentOf(input: unknown): Doc | null {
  const document = isObject(input) && "document" in input ? input.document : undefined;
  const uuid = typeof input === "string" ? input.trim() : (uuidIn(input) ?? uuidIn(document));
  return typeof uuid === "string" && /^(Actor|Scene)\./.test(uuid) ? resolve(uuid) : null;
}

/** A token stands for its actor. */
export function actorIn(input: unknown): Actor | null {
  const found = documentOf(input);
  const actor = found instanceof TokenDocument ? found.actor : found;
  return actor instanceof Actor ? actor : null;
}

export const tokenSchema: v.GenericSchema<unknown, TokenDocument> = v.pipe(
  v.unknown(),
  v.transform((input): unknown => documentOf(input)),
  v.custom<TokenDocument>((doc) => doc instanceof TokenDocument, "Error.NotToken"),
);

export const creatureSchema: v.GenericSchema<unknown, Actor> = v.pipe(
  v.unknown(),
  v.transform((input): unknown => actorIn(input)),
  v.custom<Actor>((actor) => actor instanceof Actor && isCreature(actor), "Error.NotCreature"),
);
