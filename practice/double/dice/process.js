/** The way every roll goes: pre-roll hooks, the dialog, the dice, the message. */
import { isV6 } from "../version.js";

const { expandObject, getProperty, mergeObject, setProperty } = foundry.utils;

const MESSAGE_TYPES_6 = { ability: "check", skill: "check", death: "save" };

export const hookNames = (config) => config.hookNames.map((name) => name.capitalize());

/** Formula terms by name, as parts of a roll and the data they refer to. Blank ones are left out. */
export function withTerms(roll, terms, rollData) {
  const present = Object.entries(terms).filter(([, value]) => value || value === 0);
  const resolve = (value) =>
    typeof value === "string" ? Roll.replaceFormulaData(value, rollData, { missing: "0" }) : value;
  roll.parts = [...(roll.parts ?? []), ...present.map(([name]) => `@${name}`)];
  roll.data = {
    ...rollData,
    ...Object.fromEntries(present.map(([name, value]) => [name, resolve(value)])),
    ...roll.data,
  };
  return roll;
}

/** Our roll, joined with the first of the caller's. That one is taken out of the caller's array. */
export function joinRolls(own, given = []) {
  const { parts = [], data, options = {} } = given.shift() ?? {};
  const either = (key) => own.options[key] || options[key];
  const joined = { ...own.options, ...options, advantage: either("advantage"), disadvantage: either("disadvantage") };
  return [{ parts: [...parts, ...(own.parts ?? [])], data: { ...own.data, ...data }, options: joined }, ...given];
}

/** The message settings for a roll. 5.3 names its kind in a flag, and 6.x in the message's type. */
export function rollMessage(actor, flavor, roll, overrides, flags) {
  const kind = isV6()
    ? { type: MESSAGE_TYPES_6[roll.type] ?? roll.type, flags: { dnd5e: { ...flags } } }
    : { flags: { dnd5e: { ...flags, messageType: "roll", roll } } };
  return mergeObject(
    { create: true, data: { flavor, speaker: ChatMessage.getSpeaker({ actor }), ...kind } },
    overrides,
  );
}

async function configure(RollClass, config, dialog, message) {
  config.hookNames = [...(config.hookNames ?? []), ""];
  const allowed = (hooks, ...args) => hooks.every((hook) => Hooks.call(hook, ...args) !== false);
  const before = hookNames(config).flatMap((name) => [`dnd5e.preRoll${name}`, `dnd5e.preRoll${name}V2`]);
  if (!allowed(before, config, dialog, message)) return [];
  RollClass.applyKeybindings(config, dialog);
  const direct = (roll, index) => {
    dialog.options?.buildConfig?.(config, roll, null, index);
    for (const name of hookNames(config)) Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, config, roll, index);
    return RollClass.fromConfig(roll, config);
  };
  const Dialog = dialog.applicationClass ?? RollClass.DefaultConfigurationDialog;
  const rolls = dialog.configure === false ? config.rolls.map(direct) : await Dialog.configure(config, dialog, message);
  for (const roll of rolls) roll.options.rollType ??= getProperty(message, "data.flags.dnd5e.roll.type");
  const after = hookNames(config).map((name) => `dnd5e.post${name}RollConfiguration`);
  return allowed(after, rolls, config, dialog, message) ? rolls : [];
}

export async function buildRolls(RollClass, config, dialog, message) {
  const rolls = await configure(RollClass, config, dialog, message);
  if (!rolls.length || config.evaluate === false) return rolls;
  for (const roll of rolls) await roll.evaluate();
  message.data = expandObject(message.data ?? {});
  const card = config.event?.target.closest("[data-message-id]");
  if (card) setProperty(message.data, "flags.dnd5e.originatingMessage", card.dataset.messageId);
  const posted = await RollClass.toMessage(rolls, message.data, message);
  message[message.create === false ? "data" : "document"] = posted;
  if (message.document) for (const roll of rolls) roll.parent = posted;
  return rolls;
}
