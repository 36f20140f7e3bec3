import { EMBEDDED } from "../common/hierarchy.js";
import * as fields from "../data/fields.js";

const { DocumentIdField, DocumentFlagsField, NumberField, SchemaField, StringField } = fields;

export function metadata(name, collection, more = {}) {
  return Object.freeze({ name, collection, label: name, embedded: EMBEDDED[name] ?? {}, hasTypeData: false, ...more });
}

const optionalText = () => new StringField({ required: true, nullable: true, blank: false, initial: null });

/** The fields of every document. */
export const common = () => ({
  _id: new DocumentIdField(),
  flags: new DocumentFlagsField(),
  _stats: new SchemaField({
    createdTime: new NumberField({ initial: null }),
    modifiedTime: new NumberField({ initial: null }),
    lastModifiedBy: optionalText(),
    compendiumSource: optionalText(),
    duplicateSource: optionalText(),
    systemVersion: new StringField({ nullable: true, initial: () => game.system.version }),
  }),
});

export const name = () => new StringField({ required: true, blank: false });

/** The fields of a document that is listed in the sidebar. There are no folders. */
export const listed = () => ({
  ...common(),
  name: name(),
  folder: new DocumentIdField(),
  sort: new fields.IntegerSortField(),
  ownership: new fields.DocumentOwnershipField(),
});

export const typed = (cls, options) => ({
  type: new fields.DocumentTypeField(cls, options),
  system: new fields.TypeDataField(cls),
});

export const author = () => new fields.ForeignDocumentField(User, { initial: () => game.userId });
