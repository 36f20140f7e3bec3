import * as v from "valibot";
import { isCreature } from "./dnd5e";

/** Schemas for the documents that macros pass to the API. */

/** Macros often hold a token's placeable, such as the global `token`, rather than its document. */
const documentOf = (value: unknown) => (value instanceof foundry.canvas.placeables.Token ? value.document : value);

export const tokenSchema = v.pipe(
  v.unknown(),
  v.transform(documentOf),
  v.custom<TokenDocument>((value) => value instanceof TokenDocument, "Error.NotToken"),
);

export const creatureSchema = v.custom<Actor>(
  (value) => value instanceof Actor && !value.pack && isCreature(value),
  "Error.NotCreature",
);
