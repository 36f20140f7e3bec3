import { session } from "../session.js";
import { CORE_TEMPLATES } from "./core-templates.js";
import { createNumberInput, createSelectInput, element, toOptions } from "./inputs.js";

const safe = (html) => new Handlebars.SafeString(html);
const outerHTML = (nodes) => safe((nodes.nodeType ? [nodes] : [...nodes]).map((node) => node.outerHTML).join(""));

/** A template is read and compiled on first use. It is also a partial, under `id`. */
export async function getTemplate(path, id = path) {
  if (!Handlebars.partials[id]) {
    const source = CORE_TEMPLATES[path] ?? (await session.readFile(path));
    Handlebars.registerPartial(id, Handlebars.compile(source, { preventIndent: true }));
  }
  return Handlebars.partials[id];
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

export function selectOptions(choices, { hash }) {
  const options = toOptions(choices, hash).map(({ value, label, ...rest }) =>
    hash.inverted ? { value: label, label: value } : { ...rest, value, label },
  );
  return safe(createSelectInput({ ...hash, value: hash.selected, options }).innerHTML);
}

const HELPERS = {
  selectOptions,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  concat: (...values) => safe(values.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(key?.toString()),
  numberInput: (value, { hash }) => outerHTML(createNumberInput({ ...hash, classes: hash.class, value })),
  formInput: (field, { hash }) => outerHTML(field.toInput(hash)),

  numberFormat(value, { hash: { decimals = 0, sign = false } }) {
    return `${sign && value >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`;
  },

  radioBoxes(name, choices, { hash }) {
    const box = ([value, label]) =>
      element(
        "label",
        { class: "checkbox" },
        element("input", { type: "radio", name, value, checked: String(hash.checked) === value }),
        ` ${hash.localize ? game.i18n.localize(label) : label}`,
      );
    return outerHTML(Object.entries(choices).map(box));
  },

  formGroup(field, { hash }) {
    const { classes, label, hint, rootId, stacked, units, hidden, widget, ...input } = hash;
    const group = { label, hint, rootId, stacked, units, hidden, widget, localize: hash.localize };
    return outerHTML(field.toFormGroup({ ...group, classes: classes?.toString().split(" ") ?? [] }, input));
  },
};

export function installHandlebars(library) {
  globalThis.Handlebars = library.create();
  Handlebars.registerHelper({ ...HELPERS, formField: HELPERS.formGroup });
}
