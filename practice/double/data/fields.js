/** Short names for the kinds of field that the schemas repeat. */
const { ArrayField, BooleanField, NumberField, SchemaField, SetField, StringField } = foundry.data.fields;

/** Text that effects extend as a formula, to be worked out when the actor is prepared. */
export class FormulaField extends StringField {
  _castChangeDelta(delta) {
    return String(delta).trim();
  }

  _applyChangeAdd(formula, delta) {
    if (!formula) return delta;
    return `${formula} ${delta.startsWith("-") ? "-" : "+"} ${delta.replace(/^[+-]\s*/, "")}`;
  }

  _applyChangeSubtract(formula, delta) {
    return `${formula || 0} - (${delta})`;
  }

  _applyChangeMultiply(formula, delta) {
    return formula && `(${formula}) * (${delta})`;
  }

  _applyChangeUpgrade(formula, delta) {
    return formula ? `max(${formula}, ${delta})` : delta;
  }

  _applyChangeDowngrade(formula, delta) {
    return formula ? `min(${formula}, ${delta})` : delta;
  }
}

export const schema = (fields, options) => new SchemaField(fields, options);
export const list = (fields) => new ArrayField(schema(fields));
export const flag = (initial = false) => new BooleanField({ initial });
export const text = (initial = "") => new StringField({ required: true, initial });
export const optionalText = () => new StringField({ required: true, nullable: true, blank: false, initial: null });
export const textSet = () => new SetField(new StringField());
export const formula = () => new FormulaField({ required: true, initial: "" });
export const number = (initial = 0, options) =>
  new NumberField({ required: true, nullable: false, min: 0, initial, ...options });
export const count = (initial = 0, options) => number(initial, { integer: true, ...options });
export const optionalNumber = (options) => new NumberField({ required: true, initial: null, ...options });

/** A schema with one field for each key of a table. */
export const keyed = (table, toField) =>
  schema(Object.fromEntries(Object.entries(table).map(([key, entry]) => [key, toField(entry, key)])));

export const damagePart = () =>
  schema({
    number: optionalNumber(),
    denomination: optionalNumber(),
    bonus: formula(),
    types: textSet(),
    custom: schema({ enabled: flag(), formula: formula() }),
  });
