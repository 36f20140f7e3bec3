/**
 * What a user does through dnd5e, in the same words for the double and for the real system.
 * Each helper takes the table, the client who acts, and any client's copy of the actor; each settles before it returns.
 */

import { select } from "./map.js";

const MODES = { 1: "advantage", 0: "normal", "-1": "disadvantage" };

/** "advantage", "normal" or "disadvantage". */
export const modeOf = (roll) => MODES[roll.options.advantageMode ?? 0];

/** The button that an open roll dialog suggests, in the same words. */
export const suggestedMode = (dialog) => dialog.element.querySelector("button[autofocus]").dataset.action;

/** An actor's item by its name, or its first weapon. */
export function itemOf(client, actor, name) {
  const { items, name: owner } = client.get(actor);
  const item = name ? items.getName(name.name ?? name) : items.find(({ type }) => type === "weapon");
  if (!item) throw new Error(`${owner} has no ${name?.name ?? name ?? "weapon"}.`);
  return item;
}

function activityOf(client, actor, { item, activity }, type) {
  const { activities } = itemOf(client, actor, item).system;
  const found = activities.find((each) => (activity ? each.name === activity : !type || each.type === type));
  if (!found) throw new Error(`That item has no activity ${activity ?? type ?? ""}.`);
  return found;
}

/** Starts something that may wait for a dialog. Gives the dialog of that class, if one opened, and the promise. */
async function begin(table, client, className, start) {
  const before = client.windows();
  const pending = start();
  await table.settle();
  const isWanted = (app) => [...app.constructor.inheritanceChain()].some(({ name }) => name === className);
  return { pending, dialog: client.windows().find((app) => !before.includes(app) && isWanted(app)) };
}

async function settled(table, pending) {
  await table.settle();
  const result = await pending;
  await table.settle();
  return result;
}

/**
 * Rolls an attack with no dialog, at the client's current targets. `item` and `activity` are names, and the other options
 * are dnd5e's, such as `attackMode`. Gives `{ mode, total, roll }`, or null if the roll was cancelled.
 */
export async function attack(table, client, actor, { item, activity, ...config } = {}) {
  const rolling = activityOf(client, actor, { item, activity }, "attack").rollAttack(config, { configure: false });
  return outcome(await settled(table, rolling));
}

/** Opens the attack's roll dialog and leaves it open. Gives `{ dialog, pending }`; `pending` resolves to the rolls. */
export function openAttack(table, client, actor, { item, activity, ...config } = {}) {
  const used = activityOf(client, actor, { item, activity }, "attack");
  return begin(table, client, "RollConfigurationDialog", () => used.rollAttack(config));
}

/** Rolls an attack's damage with no dialog. Gives `{ formula, total, type }`. */
export async function damage(table, client, actor, { item, activity, ...config } = {}) {
  const rolling = activityOf(client, actor, { item, activity }, "attack").rollDamage(config, { configure: false });
  const rolls = await settled(table, rolling);
  const total = rolls.reduce((sum, roll) => sum + roll.total, 0);
  return { formula: rolls.map((roll) => roll.formula).join(" + "), total, type: rolls[0].options.type };
}

const outcome = (rolls) => (rolls ? { mode: modeOf(rolls[0]), total: rolls[0].total, roll: rolls[0] } : null);

const roller = (method) => async (table, client, actor, config) =>
  outcome(await settled(table, client.get(actor)[method]({ ...config }, { configure: false })));

/** Each rolls with no dialog and gives what `attack` gives. The config is dnd5e's: `{ skill }` or `{ ability }`. */
export const skillCheck = roller("rollSkill");
export const save = roller("rollSavingThrow");
export const deathSave = roller("rollDeathSave");

/**
 * Uses an item as a click on the sheet would, confirming dnd5e's usage dialog with `answers` if it opens. Gives
 * `{ card, pending }`. `card` is the new usage message, or undefined while something else, such as a question of the
 * module's, holds the use up.
 */
export async function useItem(table, client, actor, item, { activity, answers = {}, ...usage } = {}) {
  const used = activityOf(client, actor, { item, activity });
  const known = new Set(client.game.messages.keys());
  const { dialog, pending } = await begin(table, client, "ActivityUsageDialog", () => used.use(usage));
  if (dialog) await confirmUse(client, answers);
  return { pending, card: client.game.messages.find(({ id, type }) => type === "usage" && !known.has(id)) };
}

export const cast = useItem;

/** Answers an open usage dialog, such as `{ "spell.slot": "spell2" }`, and confirms it. */
export async function confirmUse(client, answers = {}) {
  const dialog = client.app("ActivityUsageDialog");
  await client.fill(dialog, answers);
  await client.click(dialog, /Cast Spell|Use Ability/);
}

/**
 * Clicks Apply in the effect tray of a usage card, for one token: as the only ticked target if the card lists it, and
 * otherwise as the selected token. `effect` is a name, the first by default. Gives the token's copy, if it has one then.
 */
export async function applyEffect(client, message, token, { effect: name } = {}) {
  const tray = client.card(message)?.querySelector("effect-application");
  if (!tray) throw new Error(`${client.name} has no effect to apply on that card.`);
  const { actor } = client.get(token);
  const targeted = message.flags.dnd5e.targets.some(({ uuid }) => uuid === actor.uuid);
  if (!targeted) await select(client, token);
  // dnd5e lists the targets once the tray is open and has been scrolled into view.
  Object.assign(tray, { open: true, visible: true });
  const mode = tray.querySelector(`[data-mode="${targeted ? "targeted" : "selected"}"]`);
  if (mode) await client.click(mode);
  for (const box of tray.querySelectorAll("[data-target-uuid] [name]"))
    box.checked = box.getAttribute("name") === actor.uuid;
  const { effects } = client.get(message).getAssociatedItem();
  const rows = [...tray.querySelectorAll(".effect")];
  const row = rows.find(({ dataset }) => !name || effects.get(dataset.id).name === name);
  if (!row) throw new Error(`That card has no effect ${name}.`);
  const { uuid } = effects.get(row.dataset.id);
  await client.click(row.querySelector('[data-action="applyEffect"]'));
  return actor.effects.find(({ origin }) => origin === uuid);
}

/** Starts a rest as the sheet does. Gives `{ dialog, pending }`; there is no `dialog` if the rest was stopped first. */
export function openRest(table, client, actor, { type = "long", ...config } = {}) {
  return begin(table, client, "BaseRestDialog", () => client.get(actor)[`${type}Rest`](config));
}

/** Rests through the dialog, with `answers` by field name. Gives dnd5e's result. With `dialog: false`, as a macro would. */
export async function rest(table, client, actor, { answers = {}, ...config } = {}) {
  const { dialog, pending } = await openRest(table, client, actor, config);
  if (dialog) {
    await client.fill(dialog, answers);
    await client.click(dialog, "Rest");
  }
  return settled(table, pending);
}

/** Clicks an actor's button on the newest request card. */
export async function answerRequest(client, actor) {
  const button = `[data-uuid="${actor.uuid}"] [data-action="handleRequest"]`;
  const card = client.chat().findLast((each) => each.querySelector(button));
  if (!card) throw new Error(`${client.name} has no request to answer for ${actor.name}.`);
  await client.click(card.querySelector(button));
}

/** Switches a status as the token HUD does. Not for exhaustion. */
export const setStatus = (table, client, actor, status, active = true) =>
  settled(table, client.get(actor).toggleStatusEffect(status, { active }));

/** Edits the level as the sheet does. */
export const setExhaustion = (table, client, actor, level) =>
  settled(table, client.get(actor).update({ "system.attributes.exhaustion": level }));

/** Transforms an actor, and gives the actor that it has become. `effects` lists the kinds of effect that it keeps. */
export async function transform(table, client, actor, into, { effects } = {}) {
  const { TransformationSetting } = client.window.dnd5e.dataModels.settings ?? {};
  const settings =
    effects && (TransformationSetting ? new TransformationSetting({ effects }) : { effects: new Set(effects) });
  const [own, known] = [client.get(actor), new Set(client.game.actors.keys())];
  await settled(table, own.transformInto(client.get(into), settings, { renderSheet: false }));
  return own.token?.actor ?? client.game.actors.find(({ id }) => !known.has(id));
}

/** Reverts a shape, and gives the actor that it is again. */
export async function revert(table, client, shape) {
  const reverted = await settled(table, client.get(shape).revertOriginalForm({ renderSheet: false }));
  return reverted.actor ?? reverted;
}

/** A negative amount heals. */
export const hurt = (table, client, actor, amount) => settled(table, client.get(actor).applyDamage(amount));

const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** Adds an effect as the GM, in the table's Foundry's shape. A change is `{ key, value, type }`; the type defaults to "add". */
export async function addEffect(table, actor, { name = "Effect", changes = [], ...data } = {}) {
  const typed = changes.map(({ type = "add", value, ...more }) => ({ ...more, type, value: String(value) }));
  const numbered = typed.map(({ type, ...change }) => ({ ...change, mode: CHANGE_TYPES.indexOf(type) }));
  const shape = table.generation < 14 ? { changes: numbered } : { system: { changes: typed } };
  const creating = table.gm.get(actor).createEmbeddedDocuments("ActiveEffect", [{ name, ...shape, ...data }]);
  return (await settled(table, creating))[0];
}

/** The figures that a sheet shows. `hitDice` are those left. */
export function vitals(actor) {
  const { hp, hd, exhaustion, ac, movement } = actor.system.attributes;
  const speed = (movement.speeds ?? movement).walk;
  return { hp: hp.value, maxHp: hp.max, hitDice: hd.value, exhaustion, ac: ac.value, speed };
}

export const statusesOf = (actor) => [...actor.statuses].sort();

/** Records `{ name, args }` for each of these hooks that fires on the client, until the test ends. */
export function recordHooks(client, ...names) {
  const calls = [];
  for (const name of names) client.window.Hooks.on(name, (...args) => void calls.push({ name, args }));
  return calls;
}
