import * as v from "valibot";
import { isCreature } from "../adapter/dnd5e";
import { resolve, type Doc } from "../adapter/documents";

/** The documents that macros pass to the API. */

/** The world's own document for a document, a token on the canvas or a uuid. */
export function documentOf(input: unknown): Doc | null {
  const given = input as { uuid?: unknown; document?: { uuid?: unknown } } | string | null | undefined;
  const uuid = typeof given === "string" ? given.trim() : (given?.uuid ?? given?.document?.uuid);
  return typeof uuid === "string" && /^(Actor|Scene)\./.test(uuid) ? resolve(uuid) : null;
}

/** A token stands for its actor. */
export function actorIn(input: unknown): Actor | null {
  const found = documentOf(input);
  const actor = found instanceof TokenDocument ? found.actor : found;
  return actor instanceof Actor ? actor : null;
}

const found = <T>(find: (input: unknown) => unknown, test: (value: never) => boolean, message: string) =>
  v.pipe(v.unknown(), v.transform(find), v.check(test as () => boolean, message)) as v.GenericSchema<unknown, T>;

export const tokenSchema = found<TokenDocument>(
  documentOf,
  (doc: Doc) => doc instanceof TokenDocument,
  "Error.NotToken",
);
export const creatureSchema = found<Actor>(actorIn, isCreature, "Error.NotCreature");
