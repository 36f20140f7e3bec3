import { isV6 } from "../version.js";
import { checkbox, Dialog5e, formPart, template } from "./dialog.js";

const { expandObject, mergeObject } = foundry.utils;

class BaseRestDialog extends Dialog5e {
  static DEFAULT_OPTIONS = { classes: ["rest"], form: { handler: BaseRestDialog.#onSubmit } };

  static PARTS = { content: formPart("rest-dialog"), footer: { template: template("footer") } };

  constructor({ config, document, ...options }) {
    super({ ...options, document, window: { title: CONFIG.DND5E.restTypes[config.type].label } });
    this.actor = document;
    this.config = config;
  }

  /** Resolves to the config, and rejects when the dialog is closed. */
  static async configure(actor, config) {
    if (await new this({ config, document: actor }).ask()) return config;
    throw new Error("The rest was cancelled.");
  }

  get isPartyGroup() {
    return this.actor.type === "group";
  }

  get promptNewDay() {
    if (isV6() && dnd5e.settings.calendarConfig.enabled && dnd5e.settings.calendarConfig.dailyRecovery !== "manual")
      return false;
    const minutes = CONFIG.DND5E.restTypes[this.config.type].duration[dnd5e.settings.restVariant];
    return minutes > 10 && minutes < 1440;
  }

  async _prepareContext(options) {
    const { config } = this;
    const type = CONFIG.DND5E.restTypes[config.type];
    const tick = (name, label) => checkbox(name, label, config[name], Boolean(config.request));
    const fields = [
      this.promptNewDay && tick("newDay", "A new day begins"),
      "recoverTemp" in type && tick("recoverTemp", "Lose temporary hit points"),
      "recoverTempMax" in type && tick("recoverTempMax", "Restore the hit point maximum"),
    ].filter(Boolean);
    const party = this.isPartyGroup && [
      checkbox("autoRest", "Rest everyone without asking", false),
      ...this.actor.system.creatures.map(({ id, name }) => checkbox(`targets.${id}`, name, true)),
    ];
    const button = { name: "rest", label: "Rest" };
    return { ...(await super._prepareContext(options)), actor: this.actor, config, fields, party, button };
  }

  /** Every named input lands in the config, a module's too. */
  static async #onSubmit(event, form, formData) {
    const answers = expandObject(formData.object);
    if (this.isPartyGroup) answers.targets = Object.keys(answers.targets ?? {}).filter((id) => answers.targets[id]);
    mergeObject(this.config, answers);
    await this.finish();
  }
}

export class LongRestDialog extends BaseRestDialog {
  static DEFAULT_OPTIONS = { classes: ["long-rest"] };
}

export class ShortRestDialog extends BaseRestDialog {
  static DEFAULT_OPTIONS = { classes: ["short-rest"], actions: { rollHitDie: ShortRestDialog.#onRollHitDie } };

  async _prepareContext(options) {
    const context = await super._prepareContext(options);
    const { hd } = this.actor.system.attributes;
    if (!hd || hd.value) context.fields.push(checkbox("autoHD", "Spend hit dice as needed", this.config.autoHD));
    if (!hd?.value) return context;
    const pools = Object.entries(hd.bySize ?? { [`d${hd.denomination}`]: hd.value }).filter(([, left]) => left);
    return { ...context, hitDice: pools.map(([value, left]) => ({ value, left })) };
  }

  /** The die is spent at once, and cancelling the rest does not give it back. */
  static async #onRollHitDie() {
    const answers = new foundry.applications.ux.FormDataExtended(this.form).object;
    await this.actor.rollHitDie({ denomination: answers.denom });
    mergeObject(this.config, answers);
    this.render();
  }
}
