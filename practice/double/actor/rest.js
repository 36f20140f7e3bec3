import { deltasOf } from "../activities/deltas.js";
import { BasicRoll } from "../dice/rolls.js";
import { formatTime } from "../utils.js";
import { isV6 } from "../version.js";
import { RECOVERY_STEPS } from "./recovery.js";

const MINUTES = { week: 10080, day: 1440, hour: 60, minute: 1 };

const typeOf = (config) => CONFIG.DND5E.restTypes[config.type];

const vitals = ({ system }) => ({ hd: system.attributes.hd?.value, hp: system.attributes.hp?.value });

function defaults(config) {
  const { duration, newDay = false, recoverTemp, recoverTempMax, exhaustionDelta, dialogClass } = typeOf(config);
  const switches = { dialog: true, chat: true, advanceTime: false, autoHD: false, autoHDThreshold: 3 };
  const minutes = duration[dnd5e.settings.restVariant];
  return { ...switches, duration: minutes, newDay, recoverTemp, recoverTempMax, exhaustionDelta, dialogClass };
}

function flavor(config) {
  const [unit, size] = Object.entries(MINUTES).find(([, length]) => config.duration % length === 0) ?? ["minute", 1];
  return `${typeOf(config).label} (${formatTime(config.duration / size, unit)}${config.newDay ? ", new day" : ""})`;
}

async function passTime({ advanceTime, duration }) {
  if (advanceTime && duration > 0 && game.user.isGM) await game.time.advance(duration * 60);
}

/** One `config` object passes through every hook, and each hook is named after its `type` at that moment. */
export async function initiateRest(actor, options) {
  if (actor.system.isVehicle) return;
  if (!game.user.isGM && !dnd5e.settings.allowRests && !options.request) {
    ui.notifications.warn("Rests start from the GM's request.");
    return;
  }
  const clone = actor.clone();
  const config = foundry.utils.mergeObject(defaults(options), options);
  if (Hooks.call(`dnd5e.pre${config.type.capitalize()}Rest`, actor, config) === false) return;
  const before = vitals(actor);
  try {
    if (config.dialog) Object.assign(config, await config.dialogClass.configure(actor, config));
  } catch {
    return;
  }
  if (Hooks.call(`dnd5e.${config.type}Rest`, actor, config) === false) return;
  if (actor.system.isGroup) return restGroup(actor, config);
  if (config.autoHD) await spendHitDice(actor, config.autoHDThreshold);
  const after = vitals(actor);
  return restCreature(actor, config, clone, { hitDice: after.hd - before.hd, hitPoints: after.hp - before.hp });
}

async function spendHitDice(actor, threshold) {
  while (actor.system.attributes.hp.damage >= threshold) if (!(await actor.rollHitDie())) return;
}

async function restCreature(actor, config, clone, deltas) {
  const { type, request } = config;
  const writes = { updateData: {}, updateItems: [], deleteItems: [] };
  const result = { type, request, clone, deltas, ...writes, rolls: [], newDay: config.newDay === true };
  for (const step of RECOVERY_STEPS) step(actor, typeOf(config), config, result);
  Object.assign(result, { dhd: deltas.hitDice, dhp: deltas.hitPoints, longRest: type === "long" });
  if (Hooks.call("dnd5e.preRestCompleted", actor, result, config) === false) return result;

  await actor.update(result.updateData, { isRest: true });
  await actor.deleteEmbeddedDocuments("Item", result.deleteItems, { isRest: true });
  await actor.updateEmbeddedDocuments("Item", result.updateItems, { isRest: true });
  const expired = actor.effects.filter(({ duration }) => typeOf(config).expiryEvents?.includes(duration.expiry));
  if (expired.length)
    await actor.deleteEmbeddedDocuments(
      "ActiveEffect",
      expired.map(({ id }) => id),
      { isRest: true },
    );
  await passTime(config);
  if (config.chat) result.message = await postCard(actor, config, result);
  Hooks.callAll("dnd5e.restCompleted", actor, result, config);
  return result;
}

function postCard(actor, config, { dhd, dhp, clone, updateData, updateItems, rolls }) {
  const { type, request } = config;
  const dice = type === "long" ? `Hit dice regained: ${dhd}` : `Hit dice spent: ${Math.abs(dhd)}`;
  const data = {
    type: "rest",
    flavor: flavor(config),
    content: `<p>${foundry.utils.escapeHTML(actor.name)} has rested. Hit points regained: ${dhp}. ${dice}.</p>`,
    rolls,
    speaker: ChatMessage.getSpeaker({ actor, alias: actor.name }),
    system: { type, request: request?.id, deltas: deltasOf(clone, { actor: updateData, item: updateItems }) },
    flags: request ? { dnd5e: { requestResult: { actorUuid: actor.uuid, requestId: request.id } } } : {},
  };
  ChatMessage.applyRollMode(data, BasicRoll.getMessageMode());
  return ChatMessage.create(data);
}

/** With a request card, the clock moves and the hook fires before anyone has rested. */
async function restGroup(group, config) {
  if (isV6()) config.advanceTime = dnd5e.settings.calendarConfig.enabled;
  const members = group.system.members
    .map(({ actor }) => actor)
    .filter((actor) => actor && (config.targets?.includes(actor.id) ?? true));
  const results = new Map(members.map((actor) => [actor, null]));
  if (config.autoRest) {
    for (const actor of members) {
      results.set(actor, (await actor.initiateRest({ ...config, dialog: false, advanceTime: false })) ?? null);
    }
  } else {
    // The duration and any custom keys do not reach the card.
    const ticks = ["newDay", "recoverTemp", "recoverTempMax"].map((key) => [key, config[key] === true]);
    const data = { type: config.type, ...Object.fromEntries(ticks) };
    await group.system.postRequest(members, {
      flavor: flavor(config),
      label: typeOf(config).label,
      handler: "rest",
      data,
    });
  }
  await passTime(config);
  Hooks.callAll("dnd5e.groupRestCompleted", group, results);
}
