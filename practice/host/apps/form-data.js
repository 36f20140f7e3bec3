const CASTS = {
  Number: (value) => (value === "" ? null : Number(value)),
  Boolean: (value) => value === "true",
  JSON: JSON.parse,
};

function readValue(field) {
  const { dtype } = field.dataset;
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (["checkbox", "radio"].includes(field.type) && !field.checked) return null;
  if (field.type === "select-multiple") return [...field.selectedOptions].map(({ value }) => value);
  if (typeof field.value !== "string") return field.value;
  const cast = CASTS[dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String")];
  return cast ? cast(field.value) : field.value.trim();
}

/** A form's values. `object` has them typed, under their dotted names; `get` has them as text. */
export class FormDataExtended {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    const isField = (field) => field.matches("input, select, textarea") || field.constructor.formAssociated;
    const skipped = (field) =>
      (!disabled && (field.disabled || field.closest("fieldset[disabled]"))) || (!readonly && field.readOnly);
    const fields = [...form.querySelectorAll("[name]")].filter(
      (field) => field.name && isField(field) && !skipped(field),
    );
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      const values = group.map(readValue);
      if (group[0].type === "radio") this.object[name] = values.find((value) => value !== null) ?? null;
      else this.object[name] = group.length > 1 ? values : values[0];
    }
  }

  has(name) {
    return name in this.object;
  }

  get(name) {
    return this.has(name) ? String(this.object[name] ?? "") : null;
  }

  set(name, value) {
    this.object[name] = value;
  }

  entries() {
    return Object.keys(this.object)
      .map((name) => [name, this.get(name)])
      .values();
  }

  [Symbol.iterator]() {
    return this.entries();
  }
}
