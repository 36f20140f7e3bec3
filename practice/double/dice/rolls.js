import {
  D20RollConfigurationDialog,
  DamageRollConfigurationDialog,
  RollConfigurationDialog,
} from "../apps/roll-dialogs.js";
import { buildRolls } from "./process.js";

function messageMode() {
  const mode = game.settings.get("core", game.release.generation < 14 ? "rollMode" : "messageMode");
  return mode === "ic" ? "public" : mode;
}

export class BasicRoll extends Roll {
  static DefaultConfigurationDialog = RollConfigurationDialog;

  /** `config` is one entry of `process.rolls`. */
  static fromConfig({ parts = [], data, options }, process) {
    return new this(parts.join(" + "), data, { ...options, target: options?.target ?? process.target });
  }

  static build(config = {}, dialog = {}, message = {}) {
    return buildRolls(this, config, dialog, message);
  }

  static applyKeybindings(config, dialog) {
    const { shiftKey, altKey, ctrlKey } = config.event ?? {};
    dialog.configure ??= !(shiftKey || altKey || ctrlKey);
  }

  /** It came with 5.3.2. */
  static get getMessageMode() {
    return foundry.utils.isNewerVersion("5.3.2", game.system.version) ? undefined : messageMode;
  }

  /** The option is called `rollMode` on Foundry 14 too. */
  static async toMessage(rolls, data = {}, { rollMode = messageMode(), create = true } = {}) {
    for (const roll of rolls) if (!roll._evaluated) await roll.evaluate();
    const [first] = rolls;
    const mode = first.hasAdvantage ? " (Advantage)" : first.hasDisadvantage ? " (Disadvantage)" : "";
    const source = { ...data, flavor: `${data.flavor ?? ""}${mode}`, rolls: rolls.map((roll) => JSON.stringify(roll)) };
    if (create) return ChatMessage.create(source, { rollMode });
    ChatMessage.applyRollMode(source, rollMode);
    return source;
  }

  get isSuccess() {
    return this._evaluated ? Number.isNumeric(this.options.target) && this.total >= this.options.target : undefined;
  }

  get isFailure() {
    return this._evaluated ? Number.isNumeric(this.options.target) && this.total < this.options.target : undefined;
  }
}

export class D20Roll extends BasicRoll {
  static ADV_MODE = { NORMAL: 0, ADVANTAGE: 1, DISADVANTAGE: -1 };
  static DefaultConfigurationDialog = D20RollConfigurationDialog;

  constructor(formula, data, options) {
    super(formula, data, options);
    if (!this.options.configured) this.configureModifiers();
  }

  static fromConfig(config, process) {
    const { halflingLucky, reliableTalent } = process;
    const options = { halflingLucky, reliableTalent, ...config.options };
    return super.fromConfig({ ...config, parts: ["1d20", ...(config.parts ?? [])], options }, process);
  }

  /** The mode is worked out here, after the pre-roll hooks, whatever they set it to. */
  static applyKeybindings(config, dialog) {
    super.applyKeybindings(config, dialog);
    for (const { options } of config.rolls) {
      const advantage = Boolean(options.advantage || config.advantage || config.event?.altKey);
      const disadvantage = Boolean(options.disadvantage || config.disadvantage || config.event?.ctrlKey);
      options.advantageMode = advantage - disadvantage;
    }
  }

  get d20() {
    return this.terms[0];
  }

  get hasAdvantage() {
    return this.options.advantageMode === 1;
  }

  get hasDisadvantage() {
    return this.options.advantageMode === -1;
  }

  get isCritical() {
    return this._evaluated ? this.d20.total >= (this.options.criticalSuccess ?? 20) : undefined;
  }

  get isFumble() {
    return this._evaluated ? this.d20.total === 1 : undefined;
  }

  configureModifiers() {
    const { options, d20 } = this;
    options.advantageMode ??= Boolean(options.advantage) - Boolean(options.disadvantage);
    const minimum = Math.max(options.minimum ?? 0, options.reliableTalent ? 10 : 0);
    d20.number = options.advantageMode ? 2 : 1;
    d20.modifiers = [
      options.halflingLucky && "r1=1",
      options.advantageMode && (this.hasAdvantage ? "kh" : "kl"),
      minimum && `min${minimum}`,
      options.maximum && `max${options.maximum}`,
    ].filter(Boolean);
    options.configured = true;
    this.resetFormula();
  }
}

export class DamageRoll extends BasicRoll {
  static DefaultConfigurationDialog = DamageRollConfigurationDialog;

  static fromConfig(config, process) {
    const roll = super.fromConfig(config, process);
    roll.options.isCritical = process.isCritical ?? false;
    if (roll.isCritical) for (const die of roll.dice) die.number *= 2;
    roll.resetFormula();
    return roll;
  }

  get isCritical() {
    return this.options.isCritical;
  }
}
