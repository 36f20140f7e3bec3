import { isCreature } from "../../adapter/dnd5e";
import { actorAt, idOf, storedAt, tokenAt, uuidOf } from "../../adapter/documents";
import { ID, isAnotherTabs } from "../../adapter/module";
import { bearerOf, statusEffectId } from "../../adapter/statuses";
import { Ledger } from "../../core/ledger";
import { allOf, together } from "../../core/together";
import { defineForwarding } from "../../core/undo";
import { isUpkeepOn, tryTwice } from "../../core/writer";
import { formerShapesFlag, formerShapesOf, formsOf, queueForForms, trueSelf } from "../../state/shapes";
import { carriedBy, carriedEffectIds, giveTo, toHeir } from "./carried";

/**
 * Keeps all the forms of a character alike in what is the character's own. The client that changed one brings the others
 * along, so it does not matter which of them a party lists, and reverting has nothing left to do.
 */

const SHAPES_REMEMBERED = 30;

/** The actors that this client is bringing along. Their changes lead to no more. */
const following = new WeakSet<Actor>();

function remember(actor: Actor, uuids: string[]) {
  const shapes = [...new Set([...formerShapesOf(actor), ...uuids])].slice(-SHAPES_REMEMBERED);
  return new Ledger().setFlag(actor, formerShapesFlag, { self: uuidOf(actor), shapes });
}

function spreadFrom(source: Actor) {
  const [self, forms] = [trueSelf(source), formsOf(source)];
  if (forms.length < 2 || !isUpkeepOn()) return;
  const bringAlong = (form: Actor) => {
    following.add(form);
    const noted = form === self && remember(self, forms.slice(1).map(uuidOf));
    return allOf(giveTo(form, carriedBy(source)), noted).finally(() => following.delete(form));
  };
  const others = () => forms.filter((form) => form !== source && form.isOwner && actorAt(uuidOf(form)));
  queueForForms(self, () => tryTwice(() => together(others(), bringAlong)));
}

/** What the module writes in the user's other tab is seen to there. Carried back from here, it would be out of date. */
function changed(actor: Actor | null, options: object, userId: string) {
  if (actor && userId === game.user.id && !isAnotherTabs(options) && isCreature(actor) && !following.has(actor))
    spreadFrom(actor);
}

function effectChanged(effect: ActiveEffect, options: object, userId: string) {
  if ([statusEffectId("exhaustion"), ...carriedEffectIds()].includes(idOf(effect)))
    changed(bearerOf(effect), options, userId);
}

/** dnd5e reverts an unlinked token by putting a new one in its place, as it was before it transformed. */
function handOver(token: TokenDocument, options: object) {
  const uuid = foundry.utils.getProperty(options, `replacements.${idOf(token)}`);
  const heir =
    typeof uuid === "string" && storedAt(token, "flags.dnd5e.previousActorData") ? tokenAt(uuid)?.actor : null;
  const shape = heir && token.actor;
  if (!shape || !isCreature(shape)) return;
  const [carried, uuids] = [carriedBy(shape), [...formerShapesOf(shape), uuidOf(shape)]];
  void tryTwice(() => allOf(giveTo(heir, carried), remember(heir, uuids)));
}

export function registerShapes() {
  defineForwarding(toHeir);
  // A transformation's settings may leave effects out, and the level is read from one.
  Hooks.on("createActor", (actor, options, userId) => {
    if (trueSelf(actor) !== actor) changed(trueSelf(actor), options, userId);
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (foundry.utils.hasProperty(changes, `flags.${ID}`)) changed(actor, options, userId);
  });
  Hooks.on("createActiveEffect", (effect, options, userId) => effectChanged(effect, options, userId));
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) => effectChanged(effect, options, userId));
  Hooks.on("deleteActiveEffect", (effect, options, userId) => effectChanged(effect, options, userId));
  Hooks.on("preDeleteToken", handOver);
}
