import { LongRestDialog, ShortRestDialog } from "../apps/rest-dialogs.js";
import { staticID } from "../utils.js";
import { isModern, isV6 } from "../version.js";
import { conditionEffects, conditionTypes, EXHAUSTION_LEVELS, statusEffects } from "./statuses.js";
import * as tables from "./tables.js";

const restTypes = {
  short: {
    label: "Short Rest",
    duration: { normal: 60, gritty: 480, epic: 1 },
    dialogClass: ShortRestDialog,
    recoverPeriods: ["sr"],
    recoverSpellSlotTypes: new Set(["pact"]),
  },
  long: {
    label: "Long Rest",
    duration: { normal: 480, gritty: 10080, epic: 60 },
    dialogClass: LongRestDialog,
    exhaustionDelta: -1,
    newDay: true,
    recoverHitDice: true,
    recoverHitPoints: true,
    recoverPeriods: ["lr", "sr"],
    recoverSpellSlotTypes: new Set(["spell", "pact"]),
    recoverTemp: true,
    recoverTempMax: true,
  },
};

/** What each button of a request card does. A handler resolves to the message that answers the request. */
const requests = {
  async rest(actor, request, data) {
    return (await actor.initiateRest({ ...data, request, advanceTime: false }))?.message ?? null;
  },
  async skill(actor, request, data, { event } = {}) {
    const flags = { dnd5e: { requestResult: { actorUuid: actor.uuid, requestId: request.id } } };
    return (await actor.rollSkill({ ...data, event }, {}, { data: { flags } }))?.[0].parent ?? null;
  },
};

export const DND5E = {
  ...tables,
  conditionEffects,
  conditionTypes,
  neverBlockStatuses: new Set(),
  requests,
  restTypes,
  statusEffects,
};

/** 5.3 lists the 2014 exhaustion table in both editions and decides on reading it; 6.x edits the tables instead. */
export function applyEdition() {
  const disabled = dnd5e.settings.disableExhaustion;
  if (!isV6() || (!isModern() && !disabled)) {
    for (const [key, level] of Object.entries(EXHAUSTION_LEVELS)) conditionEffects[key].add(`exhaustion-${level}`);
  }
  if (isV6()) {
    if (!isModern() || disabled) delete conditionTypes.exhaustion.reduction;
    if (disabled) delete restTypes.long.exhaustionDelta;
    restTypes.short.expiryEvents = ["shortRest"];
    restTypes.long.expiryEvents = ["shortRest", "longRest"];
  }
  if (isModern()) return;
  conditionEffects.noMovement.add("stunned");
  conditionEffects.initiativeAdvantage.clear();
  conditionEffects.initiativeDisadvantage.clear();
  delete conditionTypes.incapacitated.neverBlockMovement;
}

/** Replaces Foundry's statuses, so a module's own must be in dnd5e's tables by the end of `init`. */
export function installStatuses() {
  const listed = [...Object.entries(DND5E.statusEffects), ...Object.entries(DND5E.conditionTypes)];
  const statuses = listed.map(([id, { special, ...data }]) => {
    if (special) CONFIG.specialStatusEffects[special] = id;
    if (data.neverBlockMovement) DND5E.neverBlockStatuses.add(id);
    return { id, order: Infinity, ...foundry.utils.deepClone(data), _id: staticID(`dnd5e${id}`) };
  });
  CONFIG.statusEffects = isV6() ? Object.fromEntries(statuses.map((status) => [status.id, status])) : statuses;
  for (const condition of Object.values(DND5E.conditionTypes)) condition.name = game.i18n.localize(condition.name);
}
