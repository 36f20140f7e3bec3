import { ActivityUsageDialog } from "../apps/usage-dialog.js";
import { BasicRoll } from "../dice/rolls.js";
import { simplifyBonus } from "../utils.js";
import { applyUpdates } from "./deltas.js";

const { deepClone, isEmpty, mergeObject, setProperty } = foundry.utils;

function usageConfig(activity, given) {
  const config = deepClone(given);
  const { consumption, requiresSpellSlot, item } = activity;
  const spellSlot = requiresSpellSlot && consumption.spellSlot;
  if (config.consume !== false) {
    config.consume = { resources: [...consumption.targets.keys()], spellSlot, ...config.consume };
    config.hasConsumption = spellSlot || consumption.targets.length > 0;
  }
  config.scaling = requiresSpellSlot ? (config.scaling ?? 0) : false;
  const slot = item.system.method === "pact" ? "pact" : `spell${item.system.level}`;
  if (requiresSpellSlot) config.spell = { slot, ...config.spell };
  return config;
}

/** The hooks get the activity of a clone of the item. */
export async function use(original, usage = {}, dialog = {}, message = {}) {
  if (!original.actor) return;
  if (!original.item.isOwner) return void ui.notifications.error("Only its owner can use this.");
  const activity = original.item.clone({}, { keepId: true }).system.activities.get(original.id);
  const config = usageConfig(activity, usage);
  const dialogConfig = { configure: true, applicationClass: ActivityUsageDialog, ...dialog };
  const data = { flags: { dnd5e: original.messageFlags }, system: {} };
  const messageConfig = mergeObject({ create: true, data, hasConsumption: config.hasConsumption }, message);
  if (Hooks.call("dnd5e.preUseActivity", activity, config, dialogConfig, messageConfig) === false) return;
  try {
    const hasChoices = config.hasConsumption || config.scaling !== false;
    if (dialogConfig.configure && hasChoices)
      await dialogConfig.applicationClass.create(activity, config, dialogConfig.options);
  } catch {
    return;
  }
  if (activity.isSpell) {
    messageConfig.data.system.spellLevel =
      activity.actor.system.spells?.[config.spell?.slot]?.level ?? activity.item.system.level;
  }
  const updates = await activity.consume(config, messageConfig);
  if (!updates) return;
  messageConfig.data.system.effects = activity.applicableEffects.map(({ id }) => `.ActiveEffect.${id}`);
  const results = { effects: [], templates: [], updates, message: await postCard(activity, messageConfig) };
  if (Hooks.call("dnd5e.postUseActivity", activity, config, results) === false) return results;
  if (config.subsequentActions !== false) activity._triggerSubsequentActions(config, results);
  return results;
}

/** Each returns what is lacking, if anything is. */
function spendUse({ actor, item: own }, target, updates) {
  const item = target.target ? actor.items.get(target.target) : own;
  const { uses, quantity } = item.system;
  const spent = uses.spent + simplifyBonus(target.value);
  if (spent > uses.max) return `${item.name} has too few uses left.`;
  if (!uses.autoDestroy || spent < uses.max) updates.item.push({ _id: item.id, "system.uses.spent": spent });
  else if (quantity > 1) updates.item.push({ _id: item.id, "system.uses.spent": 0, "system.quantity": quantity - 1 });
  else updates.delete.push(item.id);
}

function spendSlot({ actor, item }, key, updates) {
  const { value } = actor.system.spells[key];
  if (!value) return `No spell slot is left for ${item.name}.`;
  setProperty(updates.actor, `system.spells.${key}.value`, value - 1);
}

export async function consume(activity, config, messageConfig) {
  if (Hooks.call("dnd5e.preActivityConsumption", activity, config, messageConfig) === false) return false;
  const updates = { activity: {}, actor: {}, create: [], delete: [], item: [], rolls: [] };
  const { consume: wanted, spell } = config.consume === true ? usageConfig(activity, {}) : config;
  const lacking = [
    ...(wanted.resources || []).map((index) => spendUse(activity, activity.consumption.targets[index], updates)),
    wanted.spellSlot && activity.requiresSpellSlot && spendSlot(activity, spell.slot, updates),
  ].filter(Boolean);
  for (const problem of lacking) ui.notifications.error(problem, { console: false });
  if (lacking.length) return false;
  if (Hooks.call("dnd5e.activityConsumption", activity, config, messageConfig, updates) === false) return false;
  const deltas = await applyUpdates(activity.actor, updates);
  if (!isEmpty(deltas)) setProperty(messageConfig, "data.system.deltas", deltas);
  return Hooks.call("dnd5e.postActivityConsumption", activity, config, messageConfig, updates) !== false && updates;
}

/** Refund is on the card only if `hasConsumption` is set, whatever a hook added to the updates. */
async function postCard(activity, given) {
  const { actor, item } = activity;
  const refundable = given.hasConsumption && { consumeResource: "Consume Resource", refundResource: "Refund Resource" };
  const content = await foundry.applications.handlebars.renderTemplate("systems/dnd5e/templates/activity-card.hbs", {
    name: item.name,
    materials: item.system.materials?.value,
    buttons: { ...activity.cardButtons, ...refundable },
  });
  const data = { type: "usage", content, speaker: ChatMessage.getSpeaker({ actor }) };
  const config = mergeObject({ data, rollMode: BasicRoll.getMessageMode() }, given);
  Hooks.callAll("dnd5e.preCreateUsageMessage", activity, config);
  ChatMessage.applyRollMode(config.data, config.rollMode);
  const card = config.create === false ? config.data : await ChatMessage.create(config.data);
  Hooks.callAll("dnd5e.postCreateUsageMessage", activity, card);
  return card;
}
