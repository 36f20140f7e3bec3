const { getProperty, setProperty } = foundry.utils;

const side = () => ({ count: 0, suppressed: false });
const emptyTally = () => ({ override: null, advantages: side(), disadvantages: side() });

/** The sources counted so far are kept beside the field, so they vanish when the model is reset. */
function tallyOf(model, path) {
  return (getProperty(model, path.replace(/\.[^.]+$/, "")).modeCounts ??= emptyTally());
}

/** -1, 0 or 1. Effects add sources, and any advantage cancels any disadvantage. */
export class AdvantageModeField extends foundry.data.fields.NumberField {
  static get _defaults() {
    return { ...super._defaults, choices: [-1, 0, 1], initial: 0 };
  }

  static combineFields(model, paths, extra = {}) {
    const total = foundry.utils.mergeObject(emptyTally(), extra);
    for (const path of paths) {
      if (getProperty(model, path) === undefined) continue;
      const tally = tallyOf(model, path);
      const stored = getProperty(model._source, path);
      total.override = tally.override ?? total.override;
      for (const [name, mode] of Object.entries({ advantages: 1, disadvantages: -1 })) {
        total[name].count += tally[name].count + Number(stored === mode);
        total[name].suppressed ||= tally[name].suppressed;
      }
    }
    const holds = ({ count, suppressed }, mode) =>
      !suppressed && (total.override === null ? count > 0 : total.override === mode);
    const advantage = holds(total.advantages, 1);
    const disadvantage = holds(total.disadvantages, -1);
    return { advantage, disadvantage, mode: total.override ?? advantage - disadvantage };
  }

  /** Count one more source, as an effect that adds `value` would. */
  static setMode(model, path, value) {
    setProperty(model, path, AdvantageModeField.#count(model, path, value));
  }

  static #count(model, path, delta, suppressed) {
    const tally = tallyOf(model, path);
    if (suppressed) tally[suppressed].suppressed = true;
    if (delta === 1) tally.advantages.count += 1;
    if (delta === -1) tally.disadvantages.count += 1;
    return AdvantageModeField.combineFields(model, [path]).mode;
  }

  _applyChangeAdd(value, delta, model, { key }) {
    return AdvantageModeField.#count(model, key, delta);
  }

  _applyChangeUpgrade(value, delta, model, { key }) {
    return [0, 1].includes(delta) ? AdvantageModeField.#count(model, key, delta, "disadvantages") : value;
  }

  _applyChangeDowngrade(value, delta, model, { key }) {
    return [0, -1].includes(delta) ? AdvantageModeField.#count(model, key, delta, "advantages") : value;
  }

  _applyChangeOverride(value, delta, model, { key }) {
    return [-1, 0, 1].includes(delta) ? (tallyOf(model, key).override = delta) : value;
  }

  _applyChangeMultiply(value) {
    return value;
  }
}
