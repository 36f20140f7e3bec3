import { uuidOf } from "../../adapter/documents";
import { ID, stableId } from "../../adapter/module";
import { refuse } from "../../core/refusal";

/** What the creature's window and the party's share. */

export const NEEDS = { name: "gritNeeds", label: "GRIT.Needs.Title", icon: "fa-solid fa-utensils" };

/** Anything that can change how a creature stands, or who may see it. */
export const CHANGES = [
  ...(["Actor", "Item", "ActiveEffect", "Setting", "Token"] as const).flatMap((name) =>
    (["create", "update", "delete"] as const).map((verb) => `${verb}${name}` as const),
  ),
  "updateScene",
  "updateWorldTime",
  "canvasReady",
] as const;

/** Opens the one window of its kind for an actor, or brings it to the front. */
export async function showFor(
  kind: string,
  actor: Actor | null,
  create: (id: string) => foundry.applications.api.ApplicationV2.Any,
) {
  if (!(actor ? actor.isOwner : game.user.isGM)) refuse("Error.NotOwner");
  const id = `${ID}-${kind}-${stableId(actor ? uuidOf(actor) : "")}`;
  await (foundry.applications.instances.get(id) ?? create(id)).render({ force: true });
}
