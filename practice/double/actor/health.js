import { STATUS_ICON } from "../config/statuses.js";
import { rollMessage } from "../dice/process.js";
import { BasicRoll } from "../dice/rolls.js";
import { BLOODIED_ID } from "../documents/active-effect.js";
import { isModern } from "../version.js";

function afterDefenses({ value, type }, { di, dr, dv }) {
  if (type === "healing") return -value;
  if (di.value.has(type)) return 0;
  return Math.trunc(value / (dr.value.has(type) ? 2 : 1)) * (dv.value.has(type) ? 2 : 1);
}

/** `damages` is a number, negative to heal, or `[{ value, type }]`. */
export async function applyDamage(actor, damages, options = {}) {
  const { hp } = actor.system.attributes;
  if (!hp) return actor;
  const parts = Number.isNumeric(damages) ? [{ value: Number(damages) }] : damages;
  const dealt = parts.reduce((sum, part) => sum + afterDefenses(part, actor.system.traits), 0);
  const amount = Math.trunc(dealt * (options.multiplier ?? 1));
  const absorbed = Math.clamp(amount, 0, hp.temp ?? 0);
  const updates = {
    "system.attributes.hp.temp": hp.temp - absorbed,
    "system.attributes.hp.value": Math.clamp(hp.value - amount + absorbed, 0, hp.effectiveMax),
  };
  if (Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, options) === false) return actor;
  await actor.update(updates);
  Hooks.callAll("dnd5e.applyDamage", actor, amount, options);
  return actor;
}

export function updateBloodied(actor) {
  const { value, effectiveMax } = actor.system.attributes.hp;
  if (!effectiveMax || dnd5e.settings.bloodied === "none") return;
  const effect = actor.effects.get(BLOODIED_ID);
  if (value > effectiveMax / 2) return effect?.delete();
  const name = game.i18n.localize("DOUBLE.Status.bloodied");
  const source = { _id: BLOODIED_ID, name, img: STATUS_ICON, statuses: ["bloodied"] };
  return effect ?? actor.createEmbeddedDocuments("ActiveEffect", [source], { keepId: true });
}

/** The die to spend, the document that counts it, and where. */
function nextHitDie(actor, denomination) {
  const { hd } = actor.system.attributes;
  if (actor.system.isNPC)
    return hd.value && { die: `d${hd.denomination}`, owner: actor, path: "system.attributes.hd.spent" };
  const fits = ({ system }) => system.hd.value && (denomination ?? system.hd.denomination) === system.hd.denomination;
  const owner = [...hd.classes].find(fits);
  return owner && { die: owner.system.hd.denomination, owner, path: "system.hd.spent" };
}

export async function rollHitDie(actor, config = {}, dialog = {}, message = {}) {
  const { die, owner, path } = nextHitDie(actor, config.denomination) || {};
  if (!die) return null;
  const parts = [`max(${isModern() ? 1 : 0}, 1${die} + @abilities.con.mod)`];
  const rolls = await BasicRoll.build(
    { ...config, hookNames: ["hitDie"], rolls: [{ parts, data: actor.getRollData() }], subject: actor },
    { configure: false, ...dialog },
    rollMessage(actor, "Hit die", { type: "hitDie" }, message),
  );
  if (!rolls.length) return null;
  const { hp } = actor.system.attributes;
  await actor.update({ "system.attributes.hp.value": Math.min(hp.value + rolls[0].total, hp.effectiveMax) });
  await owner.update({ [path]: foundry.utils.getProperty(owner, path) + 1 });
  Hooks.callAll("dnd5e.postRollHitDie", rolls, { subject: actor });
  return rolls;
}
