import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/client-document.js";
import { WorldCollection } from "../documents/world-collection.js";
import { common, metadata, name } from "./schema.js";

export class Setting extends ClientDocument {
  static metadata = metadata("Setting", "settings");

  static defineSchema() {
    return {
      ...common(),
      key: name(),
      value: new fields.JSONField({ nullable: true }),
      user: new fields.DocumentIdField(),
    };
  }

  _announce(options, userId) {
    const config = game.settings.settings.get(this.key);
    if (this.user && this.user !== game.userId) return;
    config?.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }

  _onCreate(data, options, userId) {
    this._announce(options, userId);
  }

  _onUpdate(changes, options, userId) {
    if ("value" in changes) this._announce(options, userId);
  }
}

export class WorldSettings extends WorldCollection {
  getSetting(key, user = null) {
    return this.find((setting) => setting.key === key && setting.user === user);
  }

  getItem(key, user) {
    return this.getSetting(key, user)?.value ?? null;
  }
}
