import { isHelpless } from "../rules/creature";
import { rollModeOf, type RollMode } from "../rules/roll";
import type { CheckProfile, SaveProfile, SavingCreature } from "../rules/travel/traveller";
import {
  flatBesideDice,
  flatValue,
  hasDice,
  limitsOf,
  ruleBonusOf,
  saveTest,
  skillModifierOf,
  skillTest,
  sourcesOf,
} from "./d20-tests";
import { edition, systemOf, toFeet } from "./dnd5e";
import { storedAt, uuidOf } from "./documents";
import { ID } from "./module";
import { foreignSetting } from "./settings";
import { exhaustionOf, hitPointsOf, isDead, snapshot } from "./snapshot";
import { statusEffectData, statusEffectOn } from "./statuses";
import { exhaustionLevelData, saveBonusPaths, speedPath } from "./versions";

const read = (actor: Actor, path: string): unknown => foundry.utils.getProperty(actor, path);

export const modifierOf = (actor: Actor, ability: string) => systemOf(actor).abilities[ability]?.mod ?? 0;

/** The bonuses to its Constitution saves that hold dice, such as Bless. */
export const diceBonusesOf = (actor: Actor) =>
  [...saveBonusPaths("con").map((path) => read(actor, path)), ruleBonusOf(saveTest(actor, "con"))].filter(hasDice);

function saveOf(actor: Actor): SaveProfile {
  const test = saveTest(actor, "con");
  // dnd5e 6 counts 2024 exhaustion in its figure, and the forecast counts it level by level.
  const rested = systemOf(actor).abilities.con.save.value - (actor.conditionRollReduction ?? 0);
  const modeWith = (ours: RollMode) => {
    const { advantage, disadvantage } = sourcesOf(test, ours);
    return rollModeOf(advantage, disadvantage);
  };
  return {
    modifier: rested + flatBesideDice(actor, diceBonusesOf(actor)),
    mode: modeWith("normal"),
    hindered: modeWith("disadvantage"),
    lucky: Boolean(actor.flags.dnd5e?.halflingLucky),
    ...limitsOf(test),
  };
}

export function penaltiesOf(actor: Actor): SavingCreature["penalties"] {
  const spared = systemOf(actor).traits.ci.value.has("exhaustion") || foreignSetting("dnd5e", "disableExhaustion");
  return spared ? null : edition();
}

export function savingCreatureOf(actor: Actor, name: string, sleepDcs: number[]): SavingCreature {
  const { attributes, traits } = systemOf(actor);
  return {
    uuid: uuidOf(actor),
    name,
    level: attributes.exhaustion,
    immune: traits.ci.value.has("exhaustion") || isDead(actor),
    penalties: penaltiesOf(actor),
    save: saveOf(actor),
    sleepDcs,
  };
}

const PASSING = ["grappled", "restrained", "prone", "sleeping", "unconscious"];

/** The actor as it will be once it is awake and free of holds. Someone at 0 hit points does not get up. */
function upAndAbout(actor: Actor): Actor {
  const passes = (effect: ActiveEffect) => PASSING.some((status) => effect.statuses.has(status)) || ID in effect.flags;
  if (hitPointsOf(actor) <= 0 || !actor.effects.some(passes)) return actor;
  const effects = actor.effects.map((effect) => ({ ...effect.toObject(), ...(passes(effect) && { disabled: true }) }));
  return actor.clone({ effects }, { keepId: true });
}

/** In feet. A creature that flies faster than it walks travels on the wing, and a helpless one not at all. */
export function speedsOf(actor: Actor): { speed: number; normalSpeed: number } {
  const mover = upAndAbout(actor);
  const { units, bonus, fromSpecies } = systemOf(mover).attributes.movement;
  // What effects add, such as a monk's training, is part of a normal speed. What they take away is not.
  const highest = (...formulas: unknown[]) => Math.max(0, ...formulas.map((formula) => flatValue(mover, formula)));
  const normal = (type: string) =>
    highest(storedAt(actor, speedPath(type)) || fromSpecies?.[type], read(mover, `overrides.${speedPath(type)}`)) +
    highest(bonus);
  const present = (type: string) => Number(read(mover, speedPath(type))) || 0;
  // Armor, a load or a condition can ground a flier that still walks.
  const type = present("fly") > present("walk") ? "fly" : "walk";
  const feet = (value: number) => Math.round((toFeet(value, units) ?? value) * 100) / 100;
  return { speed: isHelpless(snapshot(mover)) ? 0 : feet(present(type)), normalSpeed: feet(normal(type)) };
}

function otherEffects(actor: Actor) {
  const own = statusEffectOn(actor, "exhaustion");
  return actor.effects.filter((effect) => effect !== own).map((effect) => effect.toObject());
}

/** The actor as it will be once levels that it has earned are on its sheet: a copy, where they are not there yet. */
export async function atExhaustion(actor: Actor, level: number): Promise<Actor> {
  if (level === exhaustionOf(actor)) return actor;
  const effect = foundry.utils.mergeObject(await statusEffectData("exhaustion"), exhaustionLevelData(level));
  return actor.clone({ effects: [...otherEffects(actor), effect] }, { keepId: true });
}

/** The same, once it has recovered from them all. It is no clone, whose changes could be merged into the effects that it has. */
export function rested(actor: Actor): Actor {
  if (exhaustionOf(actor) === 0) return actor;
  const data = foundry.utils.mergeObject(actor.toObject(), { "system.attributes.exhaustion": 0 });
  return new CONFIG.Actor.documentClass({ ...data, effects: otherEffects(actor) });
}

/** Before dice bonuses. */
export function checkProfileOf(actor: Actor, skill: string): CheckProfile {
  const test = skillTest(actor, skill);
  const { min, max } = limitsOf(test);
  const isReliable = (systemOf(actor).skills[skill]?.value ?? 0) >= 1 && Boolean(actor.flags.dnd5e?.reliableTalent);
  return {
    modifier: skillModifierOf(actor, skill),
    ...sourcesOf(test),
    lucky: Boolean(actor.flags.dnd5e?.halflingLucky),
    min: Math.max(isReliable ? 10 : 1, min),
    max,
  };
}
