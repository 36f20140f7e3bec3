import { isV6 } from "./version.js";

const { ForeignDocumentField } = foundry.data.fields;

class PrimaryParty extends foundry.abstract.DataModel {
  static defineSchema() {
    return { actor: new ForeignDocumentField(foundry.documents.BaseActor) };
  }
}

const text = (initial) => ({ type: String, default: initial });
const flag = (initial) => ({ type: Boolean, default: initial });

const SETTINGS = {
  rulesVersion: { ...text("modern"), requiresReload: true },
  restVariant: text("normal"),
  allowRests: flag(true),
  movementAutomation: text("full"),
  bloodied: text("player"),
  challengeVisibility: text("player"),
  metricLengthUnits: flag(false),
  metricVolumeUnits: flag(false),
  metricWeightUnits: flag(false),
  calendarConfig: { type: Object, default: { enabled: false } },
  primaryParty: { type: PrimaryParty, default: null },
};

const SETTINGS_6 = {
  disableExhaustion: flag(false),
  tokenSizeSync: flag(true),
  calendarConfig: { type: Object, default: { enabled: false, dailyRecovery: "" } },
};

export function registerSettings() {
  dnd5e.settings = {};
  for (const [key, setting] of Object.entries({ ...SETTINGS, ...(isV6() && SETTINGS_6) })) {
    game.settings.register("dnd5e", key, { name: key, scope: "world", config: false, ...setting });
    Object.defineProperty(dnd5e.settings, key, { get: () => game.settings.get("dnd5e", key), enumerable: true });
  }
}
