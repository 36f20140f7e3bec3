import { createTextInput } from "./inputs.js";

/** The base of a system's own form controls. */
export class AbstractFormInputElement extends HTMLElement {
  static formAssociated = true;
  _internals = {};
  _value;

  get form() {
    return this.closest("form");
  }

  get name() {
    return this.getAttribute("name");
  }

  set name(name) {
    this.setAttribute("name", name);
  }

  get value() {
    return this._getValue();
  }

  set value(value) {
    this._setValue(value);
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
    this._refresh();
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  get editable() {
    return !this.disabled && !this.hasAttribute("readonly");
  }

  connectedCallback() {
    this.replaceChildren(...this._buildElements());
    this._refresh();
    this._activateListeners();
  }

  _getValue() {
    return this._value;
  }

  _setValue(value) {
    this._value = value;
  }

  _buildElements() {
    return [];
  }

  _refresh() {}
  _activateListeners() {}
}

/** Foundry 14's formula editor, as a plain text box. */
export const HTMLFormulaInputElement = { create: createTextInput };
