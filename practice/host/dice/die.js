import { session, unimplemented } from "../session.js";
import { RollTerm } from "./terms.js";

const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const isRoll = (value) => typeof value === "object" && value !== null;
const valueOf = (value) => (isRoll(value) ? value.total : value);
const written = (value) => (isRoll(value) ? `(${value.formula})` : value);
const amount = (modifier) => Number(modifier.match(/\d+/)?.[0] ?? 1);

/** Dice of one size. Their number and faces may themselves be rolls. */
export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  static MODIFIERS = {};
  static SERIALIZE_ATTRIBUTES = ["modifiers", "results", "method"];

  constructor({ number = 1, faces = 6, method, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { _number: number, _faces: faces, method, modifiers, results });
    if (results.length) this._evaluated = true;
  }

  static compareResult(result, comparison, target) {
    return COMPARISONS[comparison](result, target);
  }

  get number() {
    return valueOf(this._number);
  }

  set number(value) {
    this._number = value;
  }

  get faces() {
    return valueOf(this._faces);
  }

  set faces(value) {
    this._faces = value;
  }

  get _innerRolls() {
    return [this._number, this._faces].filter(isRoll);
  }

  get dice() {
    return this._innerRolls.flatMap((roll) => roll.dice);
  }

  get denomination() {
    return `d${this.faces}`;
  }

  get expression() {
    return `${written(this._number)}d${written(this._faces)}${this.modifiers.join("")}`;
  }

  get isDeterministic() {
    return false;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
  }

  get total() {
    if (!this._evaluated) return undefined;
    return this.values.reduce((sum, value) => sum + value, 0) * (this.number < 0 ? -1 : 1);
  }

  toJSON() {
    const stored = (value) => (isRoll(value) ? value.toJSON() : value);
    return { ...super.toJSON(), number: stored(this._number), faces: stored(this._faces) };
  }

  alter(multiply, add) {
    if (this._evaluated) throw new Error("You may not alter a DiceTerm after it has already been evaluated");
    const [times, plus] = [Number.isFinite(multiply) && multiply >= 0 ? multiply : 1, Number.isInteger(add) ? add : 0];
    if (isRoll(this._number)) this._number = Roll.create(`(${this._number.formula}) * ${times} + ${plus}`);
    else this._number = Math.round(this._number * times) + plus;
    return this;
  }

  randomFace() {
    return session.connection.roll(this.faces);
  }

  async roll({ minimize, maximize } = {}) {
    const result = { result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  /** Only for minimized or maximized dice, to which core applies no modifiers. */
  _evaluateSync(options) {
    super._evaluateSync(options);
    while (this.results.length < Math.abs(this.number)) this.roll(options);
    return this;
  }

  async _evaluateAsync(options) {
    await super._evaluateAsync(options);
    if (Math.abs(this.number) > 999)
      throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    while (this.results.length < Math.abs(this.number)) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  async _evaluateModifiers() {
    const { MODIFIERS } = this.constructor;
    const commands = Object.keys(MODIFIERS).sort((a, b) => b.length - a.length);
    const pattern = new RegExp(`(${commands.join("|")})[^a-z]*`, "giy");
    for (const run of this.modifiers) {
      const found = [...run.matchAll(pattern)];
      if (found.map(([text]) => text).join("") !== run) unimplemented(`the dice modifier "${run}"`);
      for (const [modifier, command] of found) await this[MODIFIERS[command.toLowerCase()]](modifier);
    }
  }

  getResultLabel({ result }) {
    return String(result);
  }

  getResultCSS({ result, rerolled, discarded }) {
    const marks = { rerolled, discarded, min: result === 1, max: result === this.faces };
    return [
      this.constructor.name.toLowerCase(),
      this.denomination,
      ...Object.keys(marks).filter((mark) => marks[mark]),
    ];
  }

  getTooltipData() {
    const rolls = this.results.map((each) => ({
      result: this.getResultLabel(each),
      classes: this.getResultCSS(each).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
  static MODIFIERS = {
    r: "reroll",
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "drop",
    dh: "drop",
    dl: "drop",
    min: "minimum",
    max: "maximum",
  };

  #discard(count, highest) {
    const ranked = this.results
      .filter(({ active }) => active)
      .sort((a, b) => (a.result - b.result) * (highest ? -1 : 1));
    for (const result of ranked.slice(0, Math.max(count, 0))) Object.assign(result, { active: false, discarded: true });
  }

  #bound(modifier, limit) {
    for (const result of this.results) {
      const count = limit(result.result, amount(modifier));
      if (count !== result.result) Object.assign(result, { count, rerolled: true });
    }
  }

  keep(modifier) {
    this.#discard(this.values.length - amount(modifier), /^kl/i.test(modifier));
  }

  drop(modifier) {
    this.#discard(amount(modifier), /^dh/i.test(modifier));
  }

  minimum(modifier) {
    this.#bound(modifier, Math.max);
  }

  maximum(modifier) {
    this.#bound(modifier, Math.min);
  }

  /** `r1` rerolls ones, `r<3` anything below 3, and `r1=1` at most one one. */
  async reroll(modifier) {
    const [, first, comparison, second] = modifier.match(/r(\d+)?([<>=]+)?(\d+)?/i);
    const [limit, target] = comparison ? [first, second] : [undefined, first];
    const matches = ({ active, result }) =>
      active && DiceTerm.compareResult(result, comparison ?? "=", Number(target ?? 1));
    for (const result of this.results.filter(matches).slice(0, limit && Number(limit))) {
      Object.assign(result, { active: false, rerolled: true });
      await this.roll();
    }
  }
}

/** Exists for `instanceof`. The parser knows no coins. */
export class Coin extends DiceTerm {}
