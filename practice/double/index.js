/**
 * A thin double of dnd5e: only what the module and its tests touch. This folder is served as `systems/dnd5e/`.
 * Under `system.json` it acts as 5.3; under `system-6.json` it takes the data shapes of 6.x.
 * `tests/scenarios/contract` holds it to the real system, traps included.
 */
import { LongRestDialog, ShortRestDialog } from "./apps/rest-dialogs.js";
import { RollConfigurationDialog } from "./apps/roll-dialogs.js";
import { applyEdition, DND5E, installStatuses } from "./config/index.js";
import { actorModels } from "./data/actors.js";
import { AdvantageModeField } from "./data/advantage-mode-field.js";
import { FormulaField } from "./data/fields.js";
import { itemModels } from "./data/items.js";
import { messageModels, recordRequestResult } from "./data/messages.js";
import { baseEffectModel, D20RollModificationField } from "./data/roll-rules.js";
import { utilsOf6 } from "./deprecated.js";
import { BasicRoll, D20Roll, DamageRoll } from "./dice/rolls.js";
import { ActiveEffect5e, conditionModel } from "./documents/active-effect.js";
import { Actor5e } from "./documents/actor.js";
import { ChatMessage5e } from "./documents/chat-message.js";
import { Item5e } from "./documents/item.js";
import { installMap } from "./map/index.js";
import { registerSettings } from "./settings.js";
import * as utils from "./utils.js";
import { isV6 } from "./version.js";

const namespace = {
  applications: { actor: { LongRestDialog, ShortRestDialog }, dice: { RollConfigurationDialog } },
  config: DND5E,
  dataModels: { fields: { AdvantageModeField, FormulaField }, shared: {} },
  dice: { BasicRoll, D20Roll, DamageRoll },
  documents: { ActiveEffect5e, Actor5e, ChatMessage5e, Item5e },
  utils,
};
globalThis.dnd5e = namespace;

class Actors5e extends foundry.documents.collections.Actors {
  get party() {
    return game.settings.get("dnd5e", "primaryParty")?.actor ?? null;
  }
}

Hooks.once("init", () => {
  if (isV6()) {
    namespace.utils = utilsOf6;
    Object.assign(namespace.dataModels.shared, { D20RollModificationField });
    Object.assign(CONFIG.ActiveEffect.dataModels, { base: baseEffectModel(), condition: conditionModel() });
  }
  globalThis.dnd5e = game.dnd5e = Object.assign(game.system, namespace);
  CONFIG.DND5E = DND5E;
  CONFIG.time.roundTime = 6;
  Object.assign(CONFIG.Actor, { collection: Actors5e, documentClass: Actor5e, dataModels: actorModels });
  Object.assign(CONFIG.Item, { documentClass: Item5e, dataModels: itemModels });
  Object.assign(CONFIG.ChatMessage, { documentClass: ChatMessage5e, dataModels: messageModels });
  Object.assign(CONFIG.ActiveEffect, { documentClass: ActiveEffect5e, legacyTransferral: false });
  Object.assign(CONFIG.Dice, namespace.dice, { rolls: [BasicRoll, D20Roll, DamageRoll] });
  registerSettings();
  applyEdition();
  installMap();
});

Hooks.once("i18nInit", installStatuses);

Hooks.on("createChatMessage", (message) => recordRequestResult(message, message.flags.dnd5e?.requestResult));
Hooks.on("updateChatMessage", (message, changes) => recordRequestResult(message, changes.flags?.dnd5e?.requestResult));

Hooks.on("updateWorldTime", (worldTime, delta, options) => {
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  const day = hoursPerDay * minutesPerHour * secondsPerMinute;
  const passed = (mark) => Math.floor((worldTime - mark) / day) - Math.floor((worldTime - delta - mark) / day);
  const deltas = { midnights: passed(0), middays: passed(day / 2), sunrises: null, sunsets: null };
  foundry.utils.setProperty(options, "dnd5e.deltas", deltas);
});
