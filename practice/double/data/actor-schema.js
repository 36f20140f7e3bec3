import { abilities, currencies, skills } from "../config/tables.js";
import { isV6 } from "../version.js";
import { AdvantageModeField } from "./advantage-mode-field.js";
import { count, formula, keyed, number, optionalNumber, schema, text, textSet } from "./fields.js";
import { movementField, sensesField } from "./movement.js";

const ATTACK_KINDS = { mwak: 0, rwak: 0, msak: 0, rsak: 0 };
const SLOTS = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => [`spell${level}`, level]));

const mode = () => ({ mode: new AdvantageModeField(), ...(isV6() && { bonus: formula() }) });
const d20 = (fields) =>
  schema({ roll: schema({ ...mode(), min: optionalNumber(), max: optionalNumber() }), ...fields });
const trait = () => schema({ value: textSet(), custom: text() });

export const currencyField = () => keyed(currencies, () => number());

/** What creatures and vehicles share. `attributes` are the further ones of each type. */
export function bodySchema({ hp, ...attributes }) {
  return {
    abilities: keyed(abilities, () =>
      schema({
        value: count(10),
        proficient: number(),
        bonuses: schema({ check: formula(), save: formula() }),
        check: d20(),
        save: d20(),
      }),
    ),
    attributes: schema({
      ac: schema({ calc: text("default"), flat: optionalNumber() }),
      hp: schema({
        value: optionalNumber({ integer: true, min: 0 }),
        max: optionalNumber({ integer: true, min: 0 }),
        temp: optionalNumber({ integer: true, min: 0, initial: 0 }),
        tempmax: optionalNumber({ integer: true, initial: 0 }),
        ...hp,
      }),
      init: d20({ ability: text(), bonus: formula() }),
      movement: movementField(),
      ...attributes,
    }),
    currency: currencyField(),
    traits: schema({ size: text("med"), ci: trait(), di: trait(), dr: trait(), dv: trait(), weaponProf: trait() }),
  };
}

/** A skill that is only partly written falls back on Dexterity, whatever the skill. */
const skillField = ({ ability }) => {
  const field = d20({
    value: number(),
    ability: text("dex"),
    bonuses: schema({ check: formula(), passive: formula() }),
  });
  return Object.assign(field, { initial: () => ({ ability }) });
};

const rollModes = () =>
  schema({
    ability: schema({ check: schema(mode()), save: schema(mode()), skill: schema(mode()) }),
    attack: schema({
      ...mode(),
      ...Object.fromEntries(Object.keys(ATTACK_KINDS).map((kind) => [kind, schema(mode())])),
    }),
  });

export function creatureSchema(attributes = {}) {
  const attackBonuses = Object.keys(ATTACK_KINDS).map((kind) => [
    kind,
    schema({ attack: formula(), damage: formula() }),
  ]);
  return {
    ...bodySchema({
      exhaustion: count(),
      senses: sensesField(),
      spellcasting: text(),
      death: d20({ success: count(), failure: count(), bonuses: schema({ save: formula() }) }),
      ...attributes,
    }),
    bonuses: schema({
      abilities: schema({ check: formula(), save: formula(), skill: formula() }),
      ...Object.fromEntries(attackBonuses),
    }),
    skills: keyed(skills, skillField),
    spells: keyed({ ...SLOTS, pact: 0 }, () => schema({ value: count(), override: optionalNumber() })),
    ...(isV6() && { rolls: rollModes() }),
  };
}
