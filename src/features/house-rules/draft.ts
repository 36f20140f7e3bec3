import { FieldRefusal } from "../../core/refusal";
import { STANDARD_FIGURES, type FigureName, type Figures } from "../../rules/figures";
import type { RuleSet, Switches } from "../../rules/presets";
import { isSwitch, type Rule } from "../../rules/rule-list";
import { SWITCHES } from "../../rules/switches";
import { figureLabel, rulesAsSet } from "./changes";
import { fromField } from "./inputs";

/** The edits in the window that are not saved yet. Only they are saved, so another GM's change meanwhile stays. */
export class Draft {
  readonly #switches: Partial<Switches> = {};
  readonly #figures: Partial<Record<FigureName, Figures[FigureName]>> = {};
  /** What was typed into a figure's field, and what is wrong with it. */
  readonly #typed = new Map<FigureName, { text: string; problem?: FieldRefusal }>();

  setSwitch(name: keyof Switches, isOn: boolean) {
    this.#switches[name] = isOn;
  }

  type(name: FigureName, text: string) {
    try {
      this.#figures[name] = fromField(name, text);
      this.#typed.set(name, { text });
    } catch (error) {
      if (!(error instanceof FieldRefusal)) throw error;
      this.#typed.set(name, { text, problem: error });
    }
  }

  reset({ name, figures }: Rule) {
    if (isSwitch(name)) this.#switches[name] = SWITCHES[name];
    for (const figure of figures) {
      this.#figures[figure] = STANDARD_FIGURES[figure];
      this.#typed.delete(figure);
    }
  }

  typedInto = (name: FigureName) => this.#typed.get(name);

  get change() {
    return { switches: this.#switches, figures: this.#figures as Partial<Figures> };
  }

  /** The rules as they would be. A figure that cannot be read keeps its last value. */
  get rules(): RuleSet {
    const [now, { switches, figures }] = [rulesAsSet(), this.change];
    return { switches: { ...now.switches, ...switches }, figures: { ...now.figures, ...figures } };
  }

  get hasProblem() {
    return [...this.#typed.values()].some(({ problem }) => problem);
  }

  requireSound() {
    for (const [name, { problem }] of this.#typed) if (problem) throw problem.labelled(figureLabel(name));
  }
}
