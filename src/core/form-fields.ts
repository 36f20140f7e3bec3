import type { Data } from "../adapter/documents";
import { typed } from "./schemas";

/** What people have put into a form's fields. */

export type Field = HTMLInputElement | HTMLSelectElement;

/** A number field gives null when it is blank, and its text or NaN when that cannot be read, for a schema to refuse. */
export function valueIn(field: Field): unknown {
  if (field.type === "checkbox") return field.checked;
  if (field.type !== "number") return field.value;
  // A browser hides text that it cannot read, and the field would pass for a blank one.
  if (field.validity.badInput) return NaN;
  return field.value === "" ? null : typed(field.value);
}

export function valuesIn(form: HTMLFormElement): Data {
  const values: Data = { ...new foundry.applications.ux.FormDataExtended(form).object };
  for (const field of form.querySelectorAll<HTMLInputElement>("input[type=number][name]:not([disabled])")) {
    // The module's own "1.125" is not in doubt.
    if (field.value !== field.defaultValue || field.validity.badInput) values[field.name] = valueIn(field);
  }
  return values;
}

export const fieldNamed = (form: HTMLElement, name: string) =>
  [...form.querySelectorAll<Field>("input, select")].find((field) => field.name === name);

/** What the form calls a field. A label's own words only: one that wraps a list also holds its options. */
export function labelOf(field: Field): string {
  const words = [...(field.labels?.[0]?.childNodes ?? [])].filter((node) => !node.contains(field));
  const visible = words.map((node) => node.textContent).join("");
  return field.getAttribute("aria-label") ?? (visible.trim() || field.name);
}
