/** One piece of a formula. A term that holds rolls of its own evaluates them first. */
export class RollTerm {
  static FLAVOR_REGEXP = /\[([^\]]+)\]/g;
  static SERIALIZE_ATTRIBUTES = [];
  isIntermediate = false;
  _evaluated = false;

  constructor({ options = {} } = {}) {
    this.options = options;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic() {
    return this._innerRolls.every((roll) => roll.isDeterministic);
  }

  get _innerRolls() {
    return [];
  }

  static isDeterministic(term, { maximize, minimize } = {}) {
    return Boolean(maximize || minimize || term.isDeterministic);
  }

  /** Gives the term at once if it needs no dice, and otherwise a promise of it. */
  evaluate(options = {}) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return RollTerm.isDeterministic(this, options) ? this._evaluateSync(options) : this._evaluateAsync(options);
  }

  _evaluateSync(options) {
    for (const roll of this._innerRolls) if (!roll._evaluated) roll.evaluateSync(options);
    return this;
  }

  async _evaluateAsync(options) {
    for (const roll of this._innerRolls) if (!roll._evaluated) await roll.evaluate(options);
    return this;
  }

  toJSON() {
    const attributes = this.constructor.SERIALIZE_ATTRIBUTES.map((name) => [name, this[name]]);
    const data = { class: this.constructor.name, options: this.options, evaluated: this._evaluated };
    return JSON.parse(JSON.stringify({ ...data, ...Object.fromEntries(attributes) }));
  }

  static fromData(data) {
    const known = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const Term = known.find((each) => each.name === data.class) ?? CONFIG.Dice.terms.d;
    const revive = (value) => (value?.formula !== undefined && value.terms ? Roll.fromData(value) : value);
    const attributes = Object.entries(data).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map(revive) : revive(value),
    ]);
    return Object.assign(new Term(Object.fromEntries(attributes)), { _evaluated: data.evaluated ?? true });
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options } = {}) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];
  _evaluated = true;

  constructor({ operator, options } = {}) {
    super({ options });
    this.operator = operator;
  }

  get flavor() {
    return "";
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

/** Text that is no part of the grammar. It parses, and cannot be evaluated. */
export class StringTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term"];

  constructor({ term, options } = {}) {
    super({ options });
    this.term = term;
  }

  get expression() {
    return this.term;
  }

  get total() {
    return this.term;
  }

  evaluate({ allowStrings = false } = {}) {
    if (!allowStrings) throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
    return this;
  }
}

/** A term made of other rolls. */
class CompoundTerm extends RollTerm {
  get dice() {
    return this._innerRolls.flatMap((roll) => roll.dice);
  }
}

export class ParentheticalTerm extends CompoundTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];
  isIntermediate = true;

  constructor({ term, roll, options } = {}) {
    super({ options });
    this.roll = roll ?? Roll.create(term);
    this.term = term ?? roll.formula;
  }

  static fromTerms(terms, options) {
    return new this({ roll: Roll.defaultImplementation.fromTerms(terms), options });
  }

  get _innerRolls() {
    return [this.roll];
  }

  get expression() {
    return `(${this.term})`;
  }

  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends CompoundTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];
  isIntermediate = true;

  constructor({ fn, terms = [], rolls, options } = {}) {
    super({ options });
    Object.assign(this, { fn, terms, rolls: rolls ?? terms.map((term) => Roll.create(term)) });
  }

  get _innerRolls() {
    return this.rolls;
  }

  get expression() {
    return `${this.fn}(${this.terms.join(",")})`;
  }

  get total() {
    const compute = CONFIG.Dice.functions[this.fn] ?? Math[this.fn];
    if (typeof compute !== "function")
      throw new Error(`The function "${this.fn}" is not registered in CONFIG.Dice.functions`);
    return compute(...this.rolls.map((roll) => roll.total ?? 0));
  }
}

/** Exists for `instanceof`. The parser refuses pools. */
export class PoolTerm extends CompoundTerm {}
