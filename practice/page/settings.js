/** The module's settings and menus. A change is saved at once. */
import { button, element, hint, icon, MODULE_ID } from "./page.js";

const say = (key) => game.i18n.localize(key);

function inputFor({ id, type, choices = type?.choices, range }, value) {
  if (typeof value === "boolean") return element("input", { id, type: "checkbox", checked: value });
  if (!choices) return element("input", { id, type: typeof value === "number" ? "number" : "text", value, ...range });
  const option = ([key, label]) => element("option", { value: key, selected: key === String(value) }, say(label));
  return element("select", { id }, ...Object.entries(choices).map(option));
}

function group(label, control, note) {
  return element("div", { class: "form-group" }, label, control, note && hint(say(note)));
}

function setting(config, reloadSeats) {
  const input = inputFor(config, game.settings.get(MODULE_ID, config.key));
  input.addEventListener("change", async () => {
    if (!input.reportValidity()) return;
    const value = { checkbox: input.checked, number: input.valueAsNumber }[input.type] ?? input.value;
    await game.settings.set(MODULE_ID, config.key, value);
    if (config.requiresReload) reloadSeats();
  });
  return group(element("label", { for: config.id }, say(config.name)), input, config.hint);
}

function menu({ label, hint: note, icon: classes, type: Menu }) {
  return group(
    button([icon(classes), say(label)], () => new Menu().render({ force: true })),
    null,
    note,
  );
}

export function settingsPanel(reloadSeats) {
  const allowed = ({ namespace, scope, restricted }) =>
    namespace === MODULE_ID && (game.user.isGM || (scope !== "world" && !restricted));
  const settings = [...game.settings.settings.values()].filter((each) => each.config && allowed(each));
  const menus = [...game.settings.menus.values()].filter(allowed);
  const groups = [...settings.map((each) => setting(each, reloadSeats)), ...menus.map(menu)];
  return groups.length ? [element("div", { class: "standard-form" }, ...groups)] : [hint("Only the GM has settings.")];
}
