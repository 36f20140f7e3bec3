import { unimplemented } from "../session.js";
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, StringTerm } from "./terms.js";

const NUMBER = /\d+(?:\.\d+)?|\.\d+/y;
const WORD = /[^\s(){}[\]+\-*/%,]+/y;

/** Reads a formula from left to right into a flat list of terms. What is in brackets becomes a roll of its own. */
class Parser {
  at = 0;

  constructor(text) {
    this.text = text;
  }

  take(pattern) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match?.[0];
  }

  fail() {
    throw new Error(`The formula "${this.text}" cannot be read at character ${this.at + 1}.`);
  }

  /** The comma-separated parts of the bracket that opens here, if one does. */
  bracket() {
    if (!this.take(/\(/y)) return undefined;
    const parts = [""];
    for (let depth = 0; ;) {
      const piece = this.take(/\[[^\]]*\]|[^]/y) ?? this.fail();
      depth += { "(": 1, ")": -1 }[piece] ?? 0;
      if (depth < 0) return parts.map((part) => part.trim());
      if (piece === "," && !depth) parts.push("");
      else parts[parts.length - 1] += piece;
    }
  }

  operand() {
    if (this.text[this.at] === "{") unimplemented("dice pools");
    const start = this.at;
    const inner = this.bracket()?.join(",");
    const digits = inner === undefined ? this.take(NUMBER) : undefined;
    if (this.take(/d(?=[\d(])/iy)) return this.die(inner === undefined ? Number(digits ?? 1) : Roll.create(inner));
    if (inner !== undefined) return new ParentheticalTerm({ term: inner || this.fail() });
    const word = this.take(WORD);
    if (!word) return digits ? new NumericTerm({ number: digits }) : this.fail();
    const terms = digits ? undefined : this.bracket();
    return terms ? new FunctionTerm({ fn: word, terms }) : new StringTerm({ term: this.text.slice(start, this.at) });
  }

  die(number) {
    const inner = this.bracket();
    const faces = inner ? Roll.create(inner.join(",")) : Number(this.take(NUMBER));
    const modifiers = this.take(WORD)?.match(/[a-z]+[^a-z]*/gi) ?? [];
    return new CONFIG.Dice.terms.d({ number, faces, modifiers });
  }

  /** A run of signs collapses into one: "+ -1" is "- 1". */
  terms() {
    const terms = [];
    while (this.take(/\s*/y) !== undefined && this.at < this.text.length) {
      const product = terms.length ? this.take(/[*/%]/y) : undefined;
      const signs = this.take(/[\s+-]*/y).trim();
      if (terms.length && !product && !signs) this.fail();
      const negative = signs.split("-").length % 2 === 0;
      let term = this.operand();
      const flavor = this.take(/\s*\[[^\]]*\]/y);
      if (flavor) term.options.flavor = flavor.trim().slice(1, -1);
      if (negative && (product || !terms.length)) term = negate(term);
      if (terms.length) terms.push(new OperatorTerm({ operator: product ?? (negative ? "-" : "+") }));
      terms.push(term);
    }
    return terms;
  }
}

function negate(term) {
  if (term instanceof NumericTerm) return Object.assign(term, { number: -term.number });
  return new ParentheticalTerm({ term: `${term.formula} * -1` });
}

export const parseFormula = (text) => new Parser(text).terms();
