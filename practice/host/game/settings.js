import { isSubclass } from "../common/helpers.js";
import { deepClone } from "../common/objects.js";
import { DataField } from "../data/field.js";
import { DataModel } from "../data/model.js";

function cast({ type }, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === null || value === undefined) return value;
  if (isSubclass(type, DataModel)) return type.fromSource(value);
  return [String, Number, Boolean].includes(type) ? type(value) : value;
}

function clean({ type, id }, value) {
  if (isSubclass(type, DataModel)) return type.fromSource(value, { strict: true }).toObject();
  if (!(type instanceof DataField)) return value;
  const cleaned = type.clean(deepClone(value));
  const failure = type.validate(cleaned);
  if (failure) throw new Error(`The value of the setting ${id} is not valid: ${failure.message}`);
  return cleaned;
}

/** `game.settings`. World and user settings are Setting documents; client settings stay in this browser. */
export class ClientSettings {
  settings = new Map();
  menus = new Map();
  #stored;
  #local;

  /** `stored` is the collection of Setting documents, and `local` a Map of JSON by key. */
  constructor(stored, local) {
    this.#stored = stored;
    this.#local = local;
    this.storage = new Map([
      ["client", local],
      ["world", stored],
      ["user", stored],
    ]);
  }

  register(namespace, key, data) {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const scope = ["world", "user"].includes(data.scope) ? data.scope : "client";
    const id = `${namespace}.${key}`;
    const initial = data.type instanceof DataField ? data.type.getInitialValue({}) : undefined;
    const fallback = data.default ?? initial ?? (isSubclass(data.type, DataModel) ? {} : null);
    this.settings.set(id, { ...data, id, namespace, key, scope, default: fallback });
  }

  registerMenu(namespace, key, data) {
    if (typeof data.type?.prototype?.render !== "function")
      throw new Error("You must provide a menu type that is an Application");
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key: `${namespace}.${key}` });
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #document({ id, scope }) {
    return this.#stored.getSetting(id, scope === "user" ? game.userId : null);
  }

  /** The stored JSON of a setting, if it has any. */
  _json(config) {
    return config.scope === "client" ? this.#local.get(config.id) : this.#document(config)?._source.value;
  }

  get(namespace, key) {
    const config = this.#config(namespace, key);
    const json = this._json(config);
    return cast(config, json ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace, key, value, options = {}) {
    const config = this.#config(namespace, key);
    const json = JSON.stringify(clean(config, value ?? (value === null ? null : config.default)));
    const document = this.#document(config);
    if (config.scope === "client") {
      this.#local.set(config.id, json);
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    } else if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    else if (document) await document.update({ value: json }, options);
    else
      await getDocumentClass("Setting").create(
        { key: config.id, user: config.scope === "user" ? game.userId : null, value: json },
        options,
      );
    return this.get(namespace, key);
  }
}
