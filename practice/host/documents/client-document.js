import { SHEETS } from "../apps/sheets.js";
import { createAnchor } from "../apps/text-editor.js";
import { session, unimplemented } from "../session.js";
import { Document } from "./document.js";

/** A document as a client holds it: prepared, findable, and told of every write. */
export class ClientDocument extends Document {
  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  static async fromDropData({ uuid, data }) {
    return data ? new this(data) : fromUuid(uuid);
  }

  /** A document that its parent is initializing is prepared by that parent, once. */
  _initialize(options = {}) {
    super._initialize(options);
    if (session.documentsReady && !options.sharedSource) this._safePrepareData();
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError("ClientDocument#_initialize", error, {
        msg: `Failed data preparation for ${this.uuid}.`,
        log: "error",
      });
    }
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }

  prepareDerivedData() {}

  get collection() {
    if (this.parent) return this.parent.collections?.[this.parentCollection] ?? null;
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get compendium() {
    return this.pack ? game.packs.get(this.pack) : undefined;
  }

  get permission() {
    return game.user.isGM ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.parent ? this.parent.visible : this.testUserPermission(game.user, "LIMITED");
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  /** A type that has no sheet here has one that is never open, and cannot be opened. */
  get sheet() {
    const Sheet = SHEETS[this.documentName];
    if (Sheet) return (this.apps.sheet ??= new Sheet({ document: this }));
    const render = (options) => (options === true || options?.force) && unimplemented(`${this.documentName} sheets`);
    return { rendered: false, render };
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ force, ...context });
  }

  getRelativeUUID(relative) {
    return this.uuid.startsWith(`${relative.uuid}.`) ? this.uuid.slice(relative.uuid.length) : this.uuid;
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  toAnchor({ name = this.name, dataset = {}, classes = [], ...options } = {}) {
    const link = { link: "", uuid: this.uuid, id: this.id, type: this.documentName, pack: this.pack };
    return createAnchor({ ...options, name, classes: ["content-link", ...classes], dataset: { ...link, ...dataset } });
  }

  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }

  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }

  _onCreate(data, options, userId) {
    this.system?._onCreate?.(data, options, userId);
  }

  _onUpdate(changes, options, userId) {
    if (options.render !== false) this.render();
    this.system?._onUpdate?.(changes, options, userId);
  }

  _onDelete(options, userId) {
    for (const app of Object.values(this.apps)) app.close();
    this.system?._onDelete?.(options, userId);
  }

  _preCreateDescendantDocuments() {}
  _preUpdateDescendantDocuments() {}
  _preDeleteDescendantDocuments() {}

  _onCreateDescendantDocuments() {
    this.render();
  }

  _onUpdateDescendantDocuments() {
    this.render();
  }

  _onDeleteDescendantDocuments() {
    this.render();
  }
}
