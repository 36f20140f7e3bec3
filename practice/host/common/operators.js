/** Foundry 14's update operators. Foundry 13 spells them `-=key` and `==key`, which is also how they cross the wire. */
export class DataFieldOperator {}

export class ForcedDeletion extends DataFieldOperator {}

export class ForcedReplacement extends DataFieldOperator {
  #value;

  constructor(value) {
    super();
    this.#value = value;
  }

  static create(value) {
    return new ForcedReplacement(value);
  }

  static get(operator) {
    return operator instanceof ForcedReplacement ? operator.#value : operator;
  }
}

/** One entry of an update, in either spelling, as `{ key, value, kind }`; `kind` is "delete", "replace" or "merge". */
export function readChange(key, value) {
  if (key.startsWith("-=")) return { key: key.slice(2), kind: "delete" };
  if (key.startsWith("==")) return { key: key.slice(2), value, kind: "replace" };
  if (value instanceof ForcedDeletion) return { key, kind: "delete" };
  if (value instanceof ForcedReplacement) return { key, value: ForcedReplacement.get(value), kind: "replace" };
  return { key, value, kind: "merge" };
}
