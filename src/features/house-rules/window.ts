import { valueIn, type Field } from "../../core/form-fields";
import { actionsOf, liveWindow } from "../../core/live-window";
import { attempt } from "../../core/refusal";
import { say } from "../../core/wording";
import type { FigureName } from "../../rules/figures";
import type { Preset } from "../../rules/presets";
import { isSwitch, RULES } from "../../rules/rule-list";
import { changeRules, offerChange, offerPreset, offerUnsaved } from "./changes";
import { Draft } from "./draft";
import { exportRules, readRulesFile } from "./file";
import { rulesView, type Filter } from "./view";

const NAME = "house-rules";

/** The GM edits the rules here, and players read them. */
export class HouseRulesWindow extends liveWindow({
  name: NAME,
  template: "house-rules/window",
  partials: ["house-rules/rule", "parts/options"],
  width: 760,
  title: "GRIT.HouseRules.Title",
  icon: "fa-solid fa-scale-balanced",
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<HouseRulesWindow>({
      reset(window, { rule }, button) {
        // The button is about to go, and outside a form Foundry takes the keys.
        button.closest(".grit-house-rule")?.querySelector<HTMLElement>("input, select")?.focus();
        for (const each of RULES) if (each.name === rule) window.#draft.reset(each);
      },
      discard: (window) => window.#startAfresh(),
      save: (window) => window.#save(),
      async preset(window, { preset }) {
        if (await offerPreset(preset as Preset)) window.#startAfresh();
      },
      export(window) {
        window.#draft.requireSound();
        exportRules(window.#draft.rules);
      },
      import: (window) => window.element.querySelector<HTMLInputElement>("input[type=file]")?.click(),
    }),
  };

  #draft = new Draft();
  #editing?: string;
  readonly #filter: Filter = { search: "", topic: "", onlyChanged: false };

  view() {
    return rulesView(this.#draft, this.#filter, this.#editing);
  }

  #startAfresh() {
    this.#draft = new Draft();
    if (this.rendered) this.element.querySelector<HTMLElement>(".grit-rules")?.focus({ preventScroll: true });
  }

  async #save() {
    this.#draft.requireSound();
    await changeRules({ ...this.#draft.change, title: say("HouseRules.Changed") });
    this.#startAfresh();
  }

  protected override async _onFirstRender() {
    await super._onFirstRender();
    // A field that has the caret is not redrawn, so it catches up when it is left.
    this.element.addEventListener("focusout", this.redraw);
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && (target as Element).matches("input[name^=figure]"))
        void this.act(() => this.#save()).then(this.redraw);
    });
  }

  protected override _onClose() {
    super._onClose();
    void attempt(() => offerUnsaved(this.#draft.change));
  }

  async #import(field: HTMLInputElement) {
    const file = field.files?.[0];
    // The same file may be chosen again, once it is mended.
    field.value = "";
    if (!file) return;
    if (await offerChange(say("HouseRules.File.Title"), await readRulesFile(file), file.name)) this.#startAfresh();
  }

  override edit(field: Field) {
    const [kind, name = ""] = field.name.split(".");
    this.#editing = field.closest<HTMLElement>("[data-rule]")?.dataset.rule;
    if (kind === "filter") Object.assign(this.#filter, { [name]: valueIn(field) });
    else if (kind === "switch" && isSwitch(name)) this.#draft.setSwitch(name, valueIn(field) === true);
    else if (kind === "figure") this.#draft.type(name as FigureName, field.value);
    return field.type === "file" && this.act(() => this.#import(field));
  }
}

export async function openHouseRules() {
  await (foundry.applications.instances.get(`grit-${NAME}`) ?? new HouseRulesWindow()).render({ force: true });
}
