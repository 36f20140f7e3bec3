import { ApplicationV2 } from "../apps/application.js";
import { getProperty, setProperty } from "../common/objects.js";
import { unimplemented } from "../session.js";

/** Classes that dnd5e subclasses or names while it loads, and that no scenario uses. Making one throws. */
const UNBUILT = `
  applications.apps.DocumentSheetConfig applications.apps.FilePicker applications.apps.ImagePopout
  applications.sheets.ItemSheetV2 applications.sheets.PrototypeTokenConfig applications.sheets.RegionBehaviorConfig
  applications.sheets.RollTableSheet applications.sheets.TokenConfig
  applications.sheets.journal.JournalEntryPageHandlebarsSheet applications.sheets.journal.JournalEntryPageProseMirrorSheet
  applications.sidebar.apps.Compendium applications.sidebar.tabs.CombatTracker applications.sidebar.tabs.ItemDirectory
  applications.ux.Tabs appv1.api.FormApplication appv1.sheets.ActorSheet appv1.sheets.ItemSheet appv1.sheets.JournalSheet
  canvas.containers.ControlIcon canvas.placeables.AmbientLight canvas.placeables.MeasuredTemplate canvas.placeables.Note
  canvas.placeables.tokens.TokenRuler documents.Adventure`;

/** Helpers that are made along the way and then only wait for a pointer. */
const IDLE = "applications.ux.ContextMenu applications.ux.DragDrop canvas.perception.DetectionMode";

const words = (text) => text.trim().split(/\s+/);

function unbuilt(path) {
  const Base = /^(applications|appv1)\./.test(path) ? ApplicationV2 : Object;
  return class extends Base {
    static PARTS = {};
    static EDIT_PARTS = {};
    static VIEW_PARTS = {};
    static _customElements = [];

    constructor() {
      super();
      unimplemented(`foundry.${path}`);
    }
  };
}

const idle = () =>
  class {
    static DETECTION_TYPES = {};

    static get implementation() {
      return this;
    }

    bind() {
      return this;
    }
  };

/** Runs before the map is installed, which adds to some of these. */
export function installInert() {
  const supply = (root, path, value) => getProperty(root, path) ?? setProperty(root, path, value);
  for (const path of words(UNBUILT)) supply(foundry, path, unbuilt(path));
  for (const path of words(IDLE)) supply(foundry, path, idle());
  Object.assign(foundry.applications.apps.DocumentSheetConfig, { registerSheet() {}, unregisterSheet() {} });
  supply(foundry, "helpers.interaction.TooltipManager.implementation", { TOOLTIP_ACTIVATION_MS: 500 });
  supply(foundry, "helpers.media.VideoHelper.hasVideoExtension", (path) => /\.(webm|mp4|m4v|ogv)$/i.test(path));
  supply(foundry, "documents.BaseFolder.SORTING_MODES", ["a", "m"]);
  for (const directory of ["actors", "items"]) ui[directory] = { render() {} };
  globalThis.FormApplication = foundry.appv1.api.FormApplication;
  const config = ["Adventure", "MeasuredTemplate.defaults", "Note", "Canvas.detectionModes"];
  for (const path of config) supply(CONFIG, path, {});
}
