import { readSwitch } from "../../adapter/settings";
import { figures } from "../../core/figures";
import { FieldRefusal } from "../../core/refusal";
import { STANDARD_FIGURES, type FigureName, type Figures } from "../../rules/figures";
import type { RuleSet, Switches } from "../../rules/presets";
import { isSwitch, type Rule } from "../../rules/rule-list";
import { SWITCHES } from "../../rules/switches";
import { figureLabel, rulesAsSet } from "./changes";
import { fromField } from "./inputs";

/** The edits in the window that are not saved yet. Only they are saved, so another GM's change meanwhile stays. */
export class Draft {
  readonly #switches = new Map<keyof Switches, boolean>();
  readonly #figures = new Map<FigureName, Figures[FigureName]>();
  /** What was typed into a figure's field, and what is wrong with it. */
  readonly #typed = new Map<FigureName, { text: string; problem?: FieldRefusal }>();

  /** What is put back to the value in force is no edit. */
  setSwitch(name: keyof Switches, isOn: boolean) {
    if (isOn === readSwitch(name)) this.#switches.delete(name);
    else this.#switches.set(name, isOn);
  }

  #setFigure(name: FigureName, value: Figures[FigureName]) {
    if (value === figures()[name]) this.#figures.delete(name);
    else this.#figures.set(name, value);
  }

  type(name: FigureName, text: string) {
    try {
      this.#setFigure(name, fromField(name, text));
      if (this.#figures.has(name)) this.#typed.set(name, { text });
      else this.#typed.delete(name);
    } catch (error) {
      if (!(error instanceof FieldRefusal)) throw error;
      this.#typed.set(name, { text, problem: error });
    }
  }

  reset(rule: Rule) {
    if (isSwitch(rule.name)) this.setSwitch(rule.name, SWITCHES[rule.name]);
    for (const figure of rule.figures) {
      this.#setFigure(figure, STANDARD_FIGURES[figure]);
      this.#typed.delete(figure);
    }
  }

  typedInto = (name: FigureName) => this.#typed.get(name);

  get change() {
    return {
      switches: Object.fromEntries(this.#switches) as Partial<Switches>,
      figures: Object.fromEntries(this.#figures) as Partial<Figures>,
    };
  }

  /** The rules as they would be. A figure that cannot be read keeps its last value. */
  get rules(): RuleSet {
    const [now, { change }] = [rulesAsSet(), this];
    return { switches: { ...now.switches, ...change.switches }, figures: { ...now.figures, ...change.figures } };
  }

  get hasProblem() {
    return [...this.#typed.values()].some(({ problem }) => problem);
  }

  requireSound() {
    for (const [name, { problem }] of this.#typed) if (problem) throw problem.labelled(figureLabel(name));
  }
}
