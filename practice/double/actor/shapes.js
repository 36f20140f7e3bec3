/** Transformation, with dnd5e's default settings: the new shape's numbers and items, and the old one's flags and level. */

const marksOn = (actor) => actor.flags.dnd5e ?? {};
const tokensOf = (actor) => canvas.scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];

function shapeData(actor, source, settings) {
  const [own, { name, img, system, items, effects }] = [actor.toObject(), source.toObject()];
  const { originalActor, isPolymorphed, previousActorIds = [] } = marksOn(actor);
  const marks = {
    originalActor: isPolymorphed ? originalActor : actor.id,
    isPolymorphed: true,
    previousActorIds: [...previousActorIds, actor.id],
  };
  system.attributes.exhaustion = own.system.attributes.exhaustion;
  const keepsEffects = !settings || settings.effects.has("origin");
  return {
    type: own.type,
    name: `${own.name} (${name})`,
    img,
    system,
    items,
    effects: keepsEffects ? [...own.effects, ...effects] : [],
    ownership: own.ownership,
    flags: foundry.utils.mergeObject(own.flags, { dnd5e: marks }),
  };
}

/** A world actor gets a second actor, and its tokens on the viewed scene go over to that. An unlinked token changes in place. */
export async function transformInto(actor, source, settings) {
  const data = shapeData(actor, source, settings);
  if (actor.isToken) {
    const { token } = actor;
    const earlier = { previousActorData: token.toObject().delta ?? {}, previousTokenData: { name: token.name } };
    await token.update({ name: `${token.name} (${source.name})`, flags: { dnd5e: { ...earlier, ...marksOn(token) } } });
    await token.actor.deleteEmbeddedDocuments("Item", [...actor.items.keys()]);
    return token.actor.update(data);
  }
  const shape = await Actor.implementation.create({
    ...data,
    prototypeToken: { actorLink: actor.prototypeToken.actorLink },
  });
  const updates = tokensOf(actor).map(({ id, name }) => ({
    _id: id,
    actorId: shape.id,
    name: `${name} (${source.name})`,
  }));
  return canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

async function replaceToken(token) {
  const data = token.toObject();
  const { previousActorData, previousTokenData, ...marks } = data.flags.dnd5e;
  const reverted = { ...data, ...previousTokenData, delta: previousActorData, flags: { ...data.flags, dnd5e: marks } };
  const heir = await TokenDocument.implementation.create(reverted, { parent: token.parent });
  await token.delete({ replacements: { [token.id]: heir.uuid } });
  return heir;
}

/** Nothing that happened to the shape goes back to the original. A player cannot delete it, and only unmarks it. */
export async function revertOriginalForm(actor) {
  const { originalActor, isPolymorphed, previousActorIds } = marksOn(actor);
  if (!isPolymorphed) return undefined;
  Hooks.callAll("dnd5e.revertOriginalForm", actor, {});
  if (actor.isToken) return replaceToken(actor.token);
  const original = game.actors.get(originalActor);
  const updates = tokensOf(actor).map(({ id }) => ({
    _id: id,
    actorId: original.id,
    name: original.prototypeToken.name,
  }));
  await canvas.scene?.updateEmbeddedDocuments("Token", updates);
  const ids = [...previousActorIds.filter((id) => id !== original.id && game.actors.has(id)), actor.id];
  const unmarked = { "-=isPolymorphed": null, "-=previousActorIds": null };
  if (game.user.isGM) await Actor.implementation.deleteDocuments(ids);
  else await Actor.implementation.updateDocuments(ids.map((_id) => ({ _id, "flags.dnd5e": unmarked })));
  return original;
}
