/**
 * 6.x's rule-type changes, such as `{ key: "check", type: "dnd5e.advantage", value: "+1" }`. They change no data, and are
 * looked up for each roll. Of the filters in a change's `conditions`, only a single test for equality is known here.
 */
import { simplifyBonus } from "../utils.js";
import { isV6 } from "../version.js";
import { AdvantageModeField } from "./advantage-mode-field.js";
import { text } from "./fields.js";

const { getProperty } = foundry.utils;

/** The effect type of 6.x for everything but statuses. Its base class exists only in Foundry 14. */
export const baseEffectModel = () =>
  class BaseEffectData extends foundry.data.ActiveEffectTypeDataModel {
    static defineSchema() {
      const { ArrayField, SchemaField } = foundry.data.fields;
      const own = Object.entries(super.defineSchema().changes.element.fields);
      const copies = own.map(([name, field]) => [name, new field.constructor(field.options)]);
      return { changes: new ArrayField(new SchemaField({ ...Object.fromEntries(copies), conditions: text("{}") })) };
    }
  };

function meets({ conditions = "{}" }, rollData) {
  const { k: path, v: wanted } = JSON.parse(conditions);
  return !path || getProperty(rollData, path) === wanted;
}

/** The values of an actor's rules of one kind, such as "bonus", for one roll. */
function valuesOf(kind, { category, actor, rollData } = {}) {
  if (!actor || !isV6()) return [];
  return actor.appliedEffects
    .flatMap(({ changes }) => changes)
    .filter(({ key, type }) => type === `dnd5e.${kind}` && ["d20", category].includes(key))
    .filter((change) => meets(change, rollData))
    .map(({ value }) => String(value));
}

/** They are one formula, so dice in one of them keep them all out of the figure on the sheet. */
export const ruleBonus = (rules) => valuesOf("bonus", rules).join(" + ");

function withRuleModes(counts, rules) {
  const values = valuesOf("advantage", rules).map((value) => value.replace("+", ""));
  const side = (name, adds, forbids) => ({
    count: (counts[name]?.count ?? 0) + values.filter((value) => value === adds).length,
    suppressed: values.includes(forbids),
  });
  const forced = values.findLast((value) => value.startsWith("="));
  const sides = { advantages: side("advantages", "1", "<=0"), disadvantages: side("disadvantages", "-1", ">=0") };
  return { ...sides, override: forced ? Number(forced.slice(1)) : null };
}

/** Published only in 6.x. Its paths lead to a whole `roll`, where those of `AdvantageModeField` lead to the mode. */
export class D20RollModificationField {
  static combineFields(model, paths, { rules, ...counts } = {}) {
    const stored = (key) => paths.flatMap((path) => getProperty(model, `${path}.${key}`) || []);
    const limits = (key, kind) => [
      ...stored(key),
      ...valuesOf(kind, rules).flatMap((value) => simplifyBonus(value, rules.rollData) || []),
    ];
    const modePaths = paths.map((path) => `${path}.mode`);
    const { advantage, disadvantage } = AdvantageModeField.combineFields(
      model,
      modePaths,
      withRuleModes(counts, rules),
    );
    return {
      advantage,
      disadvantage,
      bonus: [...valuesOf("bonus", rules), ...stored("bonus")].join(" + "),
      minimum: Math.max(...limits("min", "minimum")),
      maximum: Math.min(...limits("max", "maximum")),
    };
  }
}

/** What the rules are asked about a check or a save. */
export const rulesFor = (actor, category, roll, data = actor.getRollData()) => ({
  category,
  actor,
  rollData: { ...data, roll },
});

export function skillRules(actor, skill, ability, data) {
  const proficient = actor.system.skills[skill].value >= 1;
  return rulesFor(actor, "check", { type: "skill", skill, ability, proficient }, data);
}
