import { ApplicationV2, instances } from "../apps/application.js";
import { ChatLog } from "../apps/chat-log.js";
import { DialogV2 } from "../apps/dialog.js";
import { AbstractFormInputElement, HTMLFormulaInputElement } from "../apps/elements.js";
import { FormDataExtended } from "../apps/form-data.js";
import { HandlebarsApplicationMixin } from "../apps/handlebars-application.js";
import { getTemplate, loadTemplates, renderTemplate, selectOptions } from "../apps/handlebars.js";
import * as inputs from "../apps/inputs.js";
import { ActorSheetV2, DocumentSheetV2, JournalEntrySheet } from "../apps/sheets.js";
import { TextEditor } from "../apps/text-editor.js";
import { Collection } from "../common/collection.js";
import * as helpers from "../common/helpers.js";
import { Hooks } from "../common/hooks.js";
import * as objects from "../common/objects.js";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../common/operators.js";
import { DataModelValidationError } from "../data/field.js";
import * as fields from "../data/fields.js";
import { DataModel, TypeDataModel } from "../data/model.js";
import * as dice from "../dice/die.js";
import { Roll } from "../dice/roll.js";
import * as terms from "../dice/terms.js";
import { CompendiumCollection } from "../documents/compendium.js";
import { Document } from "../documents/document.js";
import { modifyBatch } from "../documents/requests.js";
import { fromUuid, fromUuidSync, parseUuid } from "../documents/uuid.js";
import { DocumentCollection, WorldCollection } from "../documents/world-collection.js";
import { session } from "../session.js";
import { ActiveEffectTypeDataModel } from "../types/active-effect.js";
import { Actors } from "../types/actor.js";
import { Items } from "../types/item.js";
import { Users } from "../types/user.js";
import { Localization } from "./i18n.js";
import { KeyboardManager } from "./keybindings.js";
import { CalendarData, SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG } from "./time.js";

const omit = (object, ...keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

export const getDocumentClass = (name) => CONFIG[name]?.documentClass;

/** What only Foundry 14 has. */
function addGeneration14(foundry) {
  foundry.data.operators = { DataFieldOperator, ForcedDeletion, ForcedReplacement };
  foundry.data.ActiveEffectTypeDataModel = ActiveEffectTypeDataModel;
  foundry.documents.modifyBatch = modifyBatch;
  foundry.applications.elements.HTMLFormulaInputElement = HTMLFormulaInputElement;
  Object.assign(foundry.utils, { equals: objects.valuesEqual, isPlainObject: objects.isPlainObject });
  Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  globalThis._loc = (key, data) => game.i18n.localize(key, data);
}

/** The global `foundry`. The host's own helpers are left out, so that a package cannot come to rely on them. */
export function buildNamespace(generation) {
  const foundry = {
    CONST,
    abstract: { DataModel, TypeDataModel, Document, EmbeddedCollection: fields.EmbeddedCollection },
    applications: {
      api: { ApplicationV2, DialogV2, Dialog: DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      elements: { AbstractFormInputElement },
      fields: omit(inputs, "element", "toOptions"),
      handlebars: { getTemplate, loadTemplates, renderTemplate, selectOptions },
      hud: {},
      instances,
      sheets: { ActorSheetV2, journal: { JournalEntrySheet } },
      sidebar: { tabs: { ChatLog } },
      ux: { FormDataExtended, TextEditor },
    },
    canvas: { geometry: {}, layers: {}, placeables: {} },
    data: {
      CalendarData,
      SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG,
      fields: omit(fields, "assignField", "isValidId", "EmbeddedCollection"),
      validation: { DataModelValidationError },
      validators: { isValidId: fields.isValidId },
    },
    dice: { Roll, terms: { ...terms, ...dice } },
    documents: {
      abstract: { DocumentCollection, WorldCollection },
      collections: { Actors, Items, Users, CompendiumCollection },
    },
    grid: {},
    helpers: { Hooks, Localization, interaction: { KeyboardManager } },
    utils: {
      ...helpers,
      ...omit(objects, "applyChanges", "valuesEqual", "isPlainObject"),
      objectsEqual: objects.valuesEqual,
      fetchJsonWithTimeout: async (path) => JSON.parse(await session.readFile(path)),
      Collection,
      fromUuid,
      fromUuidSync,
      getDocumentClass,
      parseUuid,
    },
  };
  if (generation >= 14) addGeneration14(foundry);
  return foundry;
}
