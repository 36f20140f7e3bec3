import { checkbox, Dialog5e, formPart, select, template } from "./dialog.js";

export class ActivityUsageDialog extends Dialog5e {
  static DEFAULT_OPTIONS = { classes: ["activity-usage"], form: { handler: ActivityUsageDialog.#onSubmit } };

  static PARTS = { content: formPart("usage-dialog"), footer: { template: template("footer") } };

  constructor({ activity, config, ...options }) {
    super({ ...options, window: { title: activity.item.name } });
    this.activity = activity;
    this.config = config;
  }

  /** Edits the config, and rejects when the dialog is closed. */
  static async create(activity, config, options) {
    if (!(await new this({ ...options, activity, config }).ask())) throw new Error("The use was cancelled.");
  }

  async _prepareContext(options) {
    const { actor, item, consumption, requiresSpellSlot, isSpell } = this.activity;
    const { consume, spell } = this.config;
    const fields = [];
    if (requiresSpellSlot) {
      const slots = Object.entries(actor.system.spells)
        .filter(([key, slot]) => key === spell.slot || (slot.max && slot.level >= item.system.level))
        .map(([value, slot]) => ({ value, label: `Level ${slot.level}: ${slot.value} left` }));
      fields.push(select("spell.slot", "Slot", slots, spell.slot));
    }
    if (consume && requiresSpellSlot && consumption.spellSlot)
      fields.push(checkbox("consume.spellSlot", "Spend the slot", consume.spellSlot));
    for (const index of consume ? consumption.targets.keys() : []) {
      fields.push(checkbox(`consume.resources.${index}`, "Spend a use", consume.resources.includes(index)));
    }
    const button = { name: "use", label: isSpell ? "Cast Spell" : "Use Ability" };
    return { ...(await super._prepareContext(options)), fields, button };
  }

  static async #onSubmit(event, form, formData) {
    const answers = foundry.utils.expandObject(formData.object);
    const ticked = answers.consume?.resources;
    if (ticked)
      answers.consume.resources = Object.keys(ticked)
        .filter((index) => ticked[index])
        .map(Number);
    foundry.utils.mergeObject(this.config, answers);
    await this.finish();
  }
}
