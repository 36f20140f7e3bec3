/** The part of a usage card that puts the activity's effects on creatures. */

/** The copy names the item's effect as its origin. If the actor has such a copy already, that one starts afresh. */
function applyTo(actor, effect, { system }) {
  const flags = { dnd5e: { dependentOn: effect.uuid, scaling: system.scaling, spellLevel: system.spellLevel } };
  const earlier = actor.effects.find(({ origin }) => origin === effect.uuid);
  if (earlier) return earlier.update({ ...ActiveEffect.getInitialDuration(), disabled: false, flags });
  const copy = { ...effect.toObject(), origin: effect.uuid, disabled: false, transfer: false };
  return ActiveEffect.implementation.create(foundry.utils.mergeObject(copy, { flags }), { parent: actor });
}

/** What the template needs. A player is offered only the transferring effects of their own cards. */
export function trayContext(message) {
  const relative = message.getAssociatedItem();
  const effects = message.system.effects
    .map((uuid) => relative && fromUuidSync(uuid, { relative, strict: false }))
    .filter((effect) => effect && (game.user.isGM || (effect.transfer && message.isAuthor)))
    .map(({ id, name }) => ({ id, name }));
  const targets = message.flags.dnd5e?.targets ?? [];
  return { effects, targets: targets.filter(({ uuid }) => fromUuidSync(uuid, { strict: false })?.isOwner) };
}

/** The ticked ones of the card's targets, or else whoever is selected. */
function recipients(tray) {
  const targeted = tray.querySelector('[data-mode="targeted"][aria-pressed="true"]');
  if (!targeted) return new Set(canvas.tokens.controlled.map(({ actor }) => actor));
  const ticked = [...tray.querySelectorAll("[data-target-uuid]")].filter((row) => row.querySelector("input").checked);
  return ticked.map((row) => fromUuidSync(row.dataset.targetUuid));
}

export function activateTray(tray, message) {
  const modes = tray.querySelectorAll("[data-mode]");
  for (const button of modes) {
    button.addEventListener("click", () => {
      for (const each of modes) each.setAttribute("aria-pressed", String(each === button));
      tray.querySelector(".targets").hidden = button.dataset.mode !== "targeted";
    });
  }
  for (const row of tray.querySelectorAll(".effect")) {
    row.querySelector("button").addEventListener("click", async () => {
      const effect = message.getAssociatedItem()?.effects.get(row.dataset.id);
      for (const actor of recipients(tray)) if (effect && actor) await applyTo(actor, effect, message);
    });
  }
}
