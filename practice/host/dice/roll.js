import { renderTemplate } from "../apps/handlebars.js";
import { getProperty } from "../common/objects.js";
import { session } from "../session.js";
import { DiceTerm } from "./die.js";
import { parseFormula } from "./parser.js";
import { OperatorTerm, RollTerm } from "./terms.js";

const PRODUCTS = { "*": (a, b) => a * b, "/": (a, b) => a / b, "%": (a, b) => a % b };

/** The value of a flat list of terms. Dice that were left unrolled count as 0. */
function totalOf(terms) {
  const addends = [];
  let [product, sign] = [undefined, 1];
  for (const term of terms) {
    if (term.operator === "-") sign = -sign;
    else if (term.operator) product = PRODUCTS[term.operator] ?? product;
    else {
      const value = sign * (term._evaluated ? term.total : 0);
      addends.push(product ? product(addends.pop(), value) : value);
      [product, sign] = [undefined, 1];
    }
  }
  return addends.reduce((sum, value) => sum + value, 0);
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  _dice = [];
  _evaluated = false;
  _total;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = this.constructor.parse(formula, data);
    this._formula = this.resetFormula();
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula, data, options) {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula, data = {}) {
    return formula ? parseFormula(this.replaceFormulaData(formula, data, { missing: "0" })) : [];
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([a-z.0-9_-]+)/gi, (reference, path) =>
      String(getProperty(data, path) ?? missing ?? reference).trim(),
    );
  }

  static getFormula(terms) {
    return terms.map((term) => term.formula).join("");
  }

  static simplifyTerms(terms) {
    const kept = [...terms];
    if (kept[0] instanceof OperatorTerm && kept[0].operator !== "-") kept.shift();
    if (kept.at(-1) instanceof OperatorTerm) kept.pop();
    return kept;
  }

  static safeEval(expression) {
    return new Roll(String(expression)).evaluateSync().total;
  }

  static validate(formula) {
    try {
      new this(formula.replace(/@([a-z.0-9_-]+)/gi, "1")).evaluateSync({ strict: false });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms, options = {}) {
    const roll = Object.assign(new this("", {}, options), { terms });
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    roll.resetFormula();
    return operands.length && operands.every((term) => term._evaluated) ? roll._finish() : roll;
  }

  static fromData(data) {
    const Class = data.class ? [Roll, ...CONFIG.Dice.rolls].find(({ name }) => name === data.class) : this;
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new Class(data.formula, data.data, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    return Object.assign(roll, { _evaluated: data.evaluated ?? true, _total: data.total });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get dice() {
    return this.terms.flatMap((term) => [...(term.dice ?? []), ...(term instanceof DiceTerm ? [term] : [])]);
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }

  get result() {
    return this.terms.map((term) => term.total).join("");
  }

  get total() {
    return this._total;
  }

  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  alter(multiply, add, { multiplyNumeric = false } = {}) {
    for (const term of this.terms) {
      if (term instanceof DiceTerm) term.alter(multiply, add);
      else if (multiplyNumeric && "number" in term) term.number *= multiply;
    }
    this.resetFormula();
    return this;
  }

  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }

  _unevaluatedTerms() {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    return this.terms.filter((term) => !term._evaluated);
  }

  _evaluateTotal() {
    return totalOf(this.terms);
  }

  _finish() {
    return Object.assign(this, { _evaluated: true, _total: this._evaluateTotal() });
  }

  async evaluate(options = {}) {
    for (const term of this._unevaluatedTerms()) await term.evaluate(options);
    return this._finish();
  }

  evaluateSync({ strict = true, ...options } = {}) {
    for (const term of this._unevaluatedTerms()) {
      if (RollTerm.isDeterministic(term, options)) term.evaluate(options);
      else if (strict) throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this._finish();
  }

  roll(options) {
    return this.evaluate(options);
  }

  reroll(options) {
    return this.clone().evaluate(options);
  }

  getTooltip() {
    return renderTemplate(this.constructor.TOOLTIP_TEMPLATE, { parts: this.dice.map((die) => die.getTooltipData()) });
  }

  async render({ flavor, template = this.constructor.CHAT_TEMPLATE, isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate();
    if (isPrivate) return renderTemplate(template, { formula: "???", total: "?" });
    const total = Math.round(this.total * 100) / 100;
    return renderTemplate(template, { formula: this._formula, flavor, total, tooltip: await this.getTooltip() });
  }

  async toMessage(messageData = {}, { rollMode, messageMode, create = true } = {}) {
    if (!this._evaluated) await this.evaluate();
    const modern = session.generation >= 14;
    const mode = (modern && messageMode) || rollMode || game.settings.get("core", modern ? "messageMode" : "rollMode");
    const Message = getDocumentClass("ChatMessage");
    const data = { content: String(this.total), sound: CONFIG.sounds.dice, ...messageData, rolls: [this] };
    const source = Message.applyRollMode(new Message(data).toObject(), mode);
    return create ? Message.create(source) : source;
  }

  toJSON() {
    const [options, terms] = [this.options, this.terms.map((term) => term.toJSON())];
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula: this._formula,
      terms,
      total: this._total,
      evaluated: this._evaluated,
    };
  }
}
