import { abilities } from "../config/tables.js";
import { hookNames } from "../dice/process.js";
import { Dialog5e, formPart, optionsOf, select, template } from "./dialog.js";

const MODES = { advantage: 1, normal: 0, disadvantage: -1 };

export class RollConfigurationDialog extends Dialog5e {
  static DEFAULT_OPTIONS = {
    classes: ["roll-configuration"],
    window: { title: "Roll" },
    form: { handler: RollConfigurationDialog.#onSubmit },
  };

  static PARTS = {
    formulas: { template: template("roll-formulas") },
    configuration: formPart("roll-configuration"),
    buttons: { template: template("roll-buttons") },
  };

  constructor(config, message, options) {
    super(options);
    this.config = config;
    this.message = message;
    this._buildRolls();
  }

  /** Resolves to the rolls, not yet evaluated, or to none if the dialog is closed. */
  static async configure(config, dialog, message) {
    const app = new this(config, message, dialog.options);
    return (await app.ask()) ? app.rolls : [];
  }

  get rollType() {
    return CONFIG.Dice.BasicRoll;
  }

  get _buttons() {
    return [{ action: "roll", label: "Roll", default: true }];
  }

  get _fields() {
    const modes = game.release.generation < 14 ? CONFIG.Dice.rollModes : CONFIG.ChatMessage.modes;
    const options = optionsOf(modes).filter(({ value }) => value !== "ic");
    return [select("rollMode", "Who sees it", options, this.message.rollMode ?? this.rollType.getMessageMode())];
  }

  async _prepareContext(options) {
    const formulas = this.rolls.map(({ formula }, index) => ({ formula, index, bonus: this.bonuses[index] }));
    return { ...(await super._prepareContext(options)), formulas, fields: this._fields, buttons: this._buttons };
  }

  _buildRolls(formData) {
    const names = hookNames(this.config);
    this.bonuses = this.config.rolls.map((roll, index) => formData?.get(`roll.${index}.situational`));
    this.rolls = foundry.utils.deepClone(this.config.rolls).map((given, index) => {
      const roll = { parts: [], data: {}, options: {}, ...given };
      for (const name of names) Hooks.callAll(`dnd5e.build${name}RollConfig`, this, roll, formData, index);
      if (this.bonuses[index]) roll.parts.push(this.bonuses[index]);
      this.options.buildConfig?.(this.config, roll, formData, index);
      for (const name of names) {
        Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, this.config, roll, index, { app: this, formData });
      }
      return this.rollType.fromConfig(roll, this.config);
    });
  }

  /** Each edit renders the formulas again, so render hooks fire more than once on the same window. */
  _onChangeForm(formConfig, event) {
    super._onChangeForm(formConfig, event);
    this._buildRolls(new foundry.applications.ux.FormDataExtended(this.form));
    this.render({ parts: ["formulas"] });
  }

  rebuild() {
    this._onChangeForm(this.options.form, new Event("change"));
  }

  _finalizeRolls() {}

  static async #onSubmit(event, form, formData) {
    this.message.rollMode = formData.get("rollMode");
    this._finalizeRolls(event.submitter?.dataset.action, formData);
    await this.finish();
  }
}

/** The computed mode only picks the default button: the click decides. */
export class D20RollConfigurationDialog extends RollConfigurationDialog {
  get rollType() {
    return CONFIG.Dice.D20Roll;
  }

  get _buttons() {
    // When the sources cancel, the roll's own flags are read again, without those on the config.
    const { advantageMode, advantage, disadvantage } = this.config.rolls[0].options;
    const mode = advantageMode || Boolean(advantage) - Boolean(disadvantage);
    const suggested = (action) =>
      this.options.defaultButton ? action === this.options.defaultButton : MODES[action] === mode;
    return Object.keys(MODES).map((action) => ({ action, label: action.capitalize(), default: suggested(action) }));
  }

  _finalizeRolls(action) {
    for (const roll of this.rolls) {
      roll.options.advantageMode = MODES[action] ?? MODES.normal;
      roll.configureModifiers();
    }
  }
}

export class SkillToolRollConfigurationDialog extends D20RollConfigurationDialog {
  get _fields() {
    const ability = select("ability", "Ability", optionsOf(abilities), this.config.ability);
    return this.options.chooseAbility ? [ability, ...super._fields] : super._fields;
  }
}

export class AttackRollConfigurationDialog extends D20RollConfigurationDialog {
  get _fields() {
    const modes = this.options.attackModeOptions;
    return modes.length
      ? [select("attackMode", "Attack mode", modes, this.config.attackMode), ...super._fields]
      : super._fields;
  }
}

export class DamageRollConfigurationDialog extends RollConfigurationDialog {
  get rollType() {
    return CONFIG.Dice.DamageRoll;
  }

  get _buttons() {
    return [
      { action: "critical", label: "Critical Hit", default: this.config.isCritical },
      { action: "normal", label: "Normal", default: !this.config.isCritical },
    ];
  }

  _finalizeRolls(action, formData) {
    this.config.isCritical = action === "critical";
    this._buildRolls(formData);
  }
}
