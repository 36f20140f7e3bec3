/** dnd5e's transformation, of world actors and of unlinked tokens. */
import { BEAST } from "../world.js";

const isTransformed = ({ flags }) => flags.dnd5e?.isPolymorphed;

/** Only a GM may make the second actor. */
export function transform(game) {
  const beast = game.writer.game.actors.getName(BEAST);
  const actor = game.random.pick(game.tokens.filter(({ actor }) => !isTransformed(actor)))?.actor;
  if (!beast || !actor || game.tokens.filter(({ actor }) => isTransformed(actor)).length > 1) return;
  const call = (by) => by.get(actor).transformInto(by.get(beast), undefined, { renderSheet: false });
  return { name: "sheet: transform", detail: actor.name, client: game.anyGm(), call, changesCast: true };
}

export function revert(game) {
  // Ctrl+Z can take from an unlinked token what dnd5e needs to revert it.
  const mayRevert = ({ actor, actorLink, flags }) =>
    isTransformed(actor) && (actorLink || flags.dnd5e?.previousActorData);
  const actor = game.random.pick(game.tokens.filter(mayRevert))?.actor;
  const call = (by) => by.get(actor).revertOriginalForm({ renderSheet: false });
  return actor && { name: "sheet: revert", detail: actor.name, client: game.ownerOf(actor), call, changesCast: true };
}

export const shapeActions = [
  { weight: 2, plan: transform },
  { weight: 3, plan: revert },
];
