import { expandObject, getProperty, mergeObject } from "../common/objects.js";
import { session } from "../session.js";

export class Localization {
  lang = "en";
  translations = {};
  _fallback = {};

  /** Loads the English files of these packages, given as `[folder, manifest]`. */
  async _load(packages) {
    for (const [folder, { languages = [] }] of packages) {
      for (const { path } of languages.filter(({ lang }) => lang === this.lang)) {
        mergeObject(this.translations, expandObject(JSON.parse(await session.readFile(`${folder}/${path}`))));
      }
    }
  }

  has(key) {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Only Foundry 14 fills in data here. */
  localize(key, data) {
    const known = typeof key === "string" && this.has(key);
    const text = known ? getProperty(this.translations, key) : key;
    if (!known && this.#isChecked(key)) console.error(`The language file has no text for ${key}.`);
    return data && session.generation >= 14 ? this.format(key, data) : text;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (placeholder, name) => {
      if (data[name] === undefined && this.#isChecked(key)) console.error(`${key} was given no ${placeholder}.`);
      return data[name];
    });
  }

  /** Core shows a missing key as it is. For the keys under `wordingPrefix`, that is also logged as an error. */
  #isChecked(key) {
    return Boolean(session.wordingPrefix) && String(key).startsWith(session.wordingPrefix);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects(objects, key) {
    return objects.sort((a, b) => getProperty(a, key).localeCompare(getProperty(b, key), this.lang));
  }

  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES, prefixPath } = {}) {
    this.localizeSchema(model.schema, prefixes, { prefixPath });
  }

  /** Gives fields the labels and hints found under `<prefix>.FIELDS`. */
  static localizeSchema(schema, prefixes = [], { prefixPath = "" } = {}) {
    const visit = (field, rules) => {
      if (!rules) return;
      for (const key of ["label", "hint"]) if (typeof rules[key] === "string") field[key] = rules[key];
      for (const [name, child] of Object.entries(field.fields ?? {})) visit(child, rules[name]);
      if (field.element?.fieldPath) visit(field.element, rules.element);
    };
    for (const prefix of prefixes) {
      const path = [prefix, "FIELDS", ...prefixPath.split(".")].filterJoin(".");
      visit(schema, getProperty(game.i18n.translations, path));
    }
  }
}
