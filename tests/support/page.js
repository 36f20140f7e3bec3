/** Reading and working a client's page as a person would. */
const BLOCKS =
  /^(ADDRESS|ARTICLE|BR|BUTTON|CAPTION|D[DLT]|DETAILS|DIV|FIELDSET|FOOTER|FORM|H\d|HEADER|LABEL|LEGEND|LI|OL|OPTION|P|SECTION|SUMMARY|T[DHR]|UL)$/;
const CLICKABLE = "button, a, summary, label, [data-action], [role=button], input[type=checkbox], input[type=radio]";

const isHidden = (element) => element.hidden || element.style?.display === "none" || element.matches("template, style");
const isShown = (element) => !element || (!isHidden(element) && isShown(element.parentElement));
const isDisabled = (element) => element.hasAttribute("disabled") || Boolean(element.closest("fieldset[disabled]"));

/** An application stands for its element. */
export function elementOf(root) {
  const element = root?.nodeType ? root : root?.element;
  if (!element) throw new Error("There is no such card or window, or it is closed.");
  return element;
}

function rawText(node) {
  if (node.nodeType === 3) return node.textContent;
  if (node.nodeType !== 1 || isHidden(node)) return "";
  const inner = [...node.childNodes].map(rawText).join("");
  return BLOCKS.test(node.tagName) ? ` ${inner} ` : inner;
}

/** The visible text, with whitespace collapsed. */
export const text = (root) => rawText(elementOf(root)).replace(/\s+/g, " ").trim();

const namesOf = (element) =>
  [text(element), element.getAttribute("aria-label"), element.dataset.tooltipText, element.dataset.tooltip].filter(
    Boolean,
  );

/** The labels of the visible, enabled buttons. */
export const buttons = (root) =>
  [...elementOf(root).querySelectorAll("button")]
    .filter((each) => isShown(each) && !isDisabled(each))
    .map((each) => namesOf(each)[0]);

/** A control by its text or label: a pattern, or else the whole text, or else a part of it. An enabled one comes first. */
export function findControl(root, label) {
  const controls = [...elementOf(root).querySelectorAll(CLICKABLE)].filter(isShown);
  const tests =
    typeof label === "string"
      ? [(name) => name === label, (name) => name.includes(label)]
      : [(name) => label.test(name)];
  for (const test of tests) {
    const found = controls.filter((control) => namesOf(control).some(test));
    if (found.length) return found.find((control) => !isDisabled(control)) ?? found[0];
  }
  throw new Error(`There is no "${label}" button in: ${text(root)}`);
}

export function click(window, control, init = {}) {
  if (isDisabled(control)) throw new Error(`The "${namesOf(control)[0]}" button is disabled.`);
  const type = init.button === 2 ? "contextmenu" : "click";
  control.dispatchEvent(
    new window.PointerEvent(type, { bubbles: true, cancelable: true, composed: true, button: 0, ...init }),
  );
}

/** Sets the control with this name. A select takes an option's value or text, and a group of boxes a list of values. */
export function setField(window, root, name, value) {
  const fields = [...elementOf(root).querySelectorAll("[name]")].filter((each) => each.getAttribute("name") === name);
  const field = fields[0]?.type === "radio" ? fields.find((each) => each.value === String(value)) : fields[0];
  if (!field) throw new Error(`There is no "${name}" field that takes ${value} in: ${text(root)}`);
  if (isDisabled(field)) throw new Error(`The "${name}" field is disabled.`);
  if (field.tagName === "SELECT") {
    const option = [...field.options].find(
      (each) => !each.disabled && [each.value, text(each)].includes(String(value)),
    );
    if (!option) throw new Error(`The "${name}" field does not offer ${value}.`);
    field.value = option.value;
  } else if (field.type === "radio") field.checked = true;
  else if (Array.isArray(value)) for (const box of fields) box.checked = value.includes(box.value);
  else if (typeof value === "boolean") field.checked = value;
  else field.value = String(value ?? "");
  for (const type of ["input", "change"]) field.dispatchEvent(new window.Event(type, { bubbles: true }));
}
