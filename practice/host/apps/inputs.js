/** `foundry.applications.fields`: form controls as elements. State is kept in attributes, so that it survives `outerHTML`. */
const FLAGS = ["required", "disabled", "readonly", "autofocus"];

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) node.setAttribute(name, "");
    else if (value !== undefined && value !== null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function setInputAttributes(input, config) {
  for (const name of ["id", "placeholder"]) if (config[name]) input.setAttribute(name, config[name]);
  for (const name of FLAGS) if (config[name]) input.setAttribute(name, "");
  for (const [key, value] of Object.entries(config.dataset ?? {})) input.dataset[key] = value;
  for (const [key, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${key}`, value);
  if (config.classes) input.className = config.classes;
  return input;
}

const control = (tag, config, attributes, ...children) =>
  setInputAttributes(element(tag, { name: config.name, ...attributes }, ...children), config);

export const createCheckboxInput = (config) =>
  control("input", config, { type: "checkbox", checked: Boolean(config.value) });
export const createTextInput = (config) =>
  control("input", config, { type: "text", value: String(config.value ?? "") });
export const createTextareaInput = (config) => control("textarea", config, { rows: config.rows }, config.value);

export function createNumberInput(config) {
  const { value, min, max, step = "any" } = config;
  return control("input", config, { type: "number", value, min, max, step });
}

export const createFontAwesomeIcon = (glyph, { style = "solid", classes = [] } = {}) =>
  element("i", {
    class: [`fa-${style}`, glyph.startsWith("fa-") ? glyph : `fa-${glyph}`, ...classes].join(" "),
    inert: true,
  });

/** A record or a list of choices, as `{ value, label }` entries. */
export function toOptions(choices, { valueAttr, labelAttr = "label" } = {}) {
  return Object.entries(choices ?? {}).map(([key, choice]) => {
    if (typeof choice !== "object") return { value: key, label: choice };
    const value = choice[valueAttr ?? (Array.isArray(choices) ? "value" : undefined)] ?? key;
    return { ...choice, value, label: choice[labelAttr] };
  });
}

export function createSelectInput(config) {
  const { blank, localize, sort, multiple } = config;
  const chosen = (typeof config.value === "object" ? [...(config.value ?? [])] : [config.value]).map(String);
  const say = (label) => (localize ? game.i18n.localize(label) : String(label ?? ""));
  const options = config.options.filter(({ rule }) => !rule).map((option) => ({ ...option, label: say(option.label) }));
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string" && !options.some(({ value }) => value === ""))
    options.unshift({ value: "", label: say(blank) });
  const select = control("select", config, { multiple });
  const groups = new Map();
  for (const { value, label, group, disabled, selected } of options) {
    if (group && !groups.has(group)) groups.set(group, select.appendChild(element("optgroup", { label: say(group) })));
    const attributes = { value: String(value), disabled, selected: selected || chosen.includes(String(value)) };
    (groups.get(group) ?? select).append(element("option", attributes, label));
  }
  return select;
}

export function createFormGroup({ label, hint, units, input, classes = [], stacked, hidden, localize }) {
  const say = (text) => (localize ? game.i18n.localize(text) : text);
  const inputs = input.nodeType ? [input] : [...input];
  return element(
    "div",
    { class: ["form-group", stacked && "stacked", ...classes].filterJoin(" "), hidden },
    element(
      "label",
      { for: inputs[0]?.id || undefined },
      say(label),
      units && element("span", { class: "units" }, `(${say(units)})`),
    ),
    element("div", { class: "form-fields" }, ...inputs),
    hint && element("p", { class: "hint" }, say(hint)),
  );
}
