import type { Visibility } from "../rules/roll";
import type { Data } from "./documents";

/** Everything that differs between Foundry 13 and 14, and between dnd5e 5.3 and 6, is decided here. */

export const isFoundry14 = () => game.release.generation >= 14;
const isDnd5e6 = () => Number.parseInt(game.system.version) >= 6;

/** The update that deletes the key at a dotted path. */
export function deletion(path: string): Data {
  if (!isFoundry14()) return { [path.replace(/[^.]+$/, "-=$&")]: null };
  return { [path]: new foundry.data.operators.ForcedDeletion() };
}

const CHANGE_MODES = { custom: 0, multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };

export interface EffectChange {
  key: string;
  type: keyof typeof CHANGE_MODES;
  value: string;
  priority?: number;
}

export function effectChanges(changes: EffectChange[]): Data {
  if (isFoundry14()) return { system: { changes } };
  return { changes: changes.map(({ type, ...change }) => ({ ...change, mode: CHANGE_MODES[type] })) };
}

/** An effect's changes. The type is blank for an operation that only a system or module knows. */
export function changesOf(effect: ActiveEffect): { key: string; type: string; value: unknown }[] {
  if (isFoundry14()) return effect.system.changes ?? [];
  const types = Object.keys(CHANGE_MODES);
  return effect.changes.map(({ key, mode, value }) => ({ key, type: types[mode] ?? "", value }));
}

export function effectDuration(seconds: number): Data {
  const time = game.time.worldTime;
  if (isFoundry14()) return { start: { time }, duration: { value: seconds, units: "seconds" } };
  return { duration: { seconds, startTime: time } };
}

/** Foundry 14 is told whether to draw an effect on the token. For 13, see `decideIconsBy`. */
export const effectIcon = (shown: boolean): Data => (isFoundry14() ? { showIcon: shown ? 2 : 0 } : {});

/**
 * Foundry 13 draws the effects that are `isTemporary`: those with a status or a duration. dnd5e shows and hides its own
 * icons by overriding that, and so does this, for the effects on which `isShown` has a view. Call it during `init`.
 */
export function decideIconsBy(isShown: (effect: ActiveEffect) => boolean | undefined) {
  if (isFoundry14()) return;
  const SystemEffect = CONFIG.ActiveEffect.documentClass;
  CONFIG.ActiveEffect.documentClass = class ActiveEffectWithIcon extends SystemEffect<ActiveEffect.SubType> {
    override get isTemporary(): boolean {
      return isShown(this) ?? super.isTemporary;
    }
  } as typeof SystemEffect;
}

/** Reads both versions' names for a roll mode: "gmroll" and "gm", and so on. */
export const visibilityOf = (mode: string): Visibility =>
  (["gm", "blind", "self"] as const).find((name) => mode.startsWith(name)) ?? "public";

export const rollModeName = (visibility: Visibility) => (isFoundry14() ? visibility : `${visibility}roll`);

/** The path of one speed, such as "walk", on an actor or a species. */
export const speedPath = (type: string, movement = "system.attributes.movement") =>
  isDnd5e6() ? `${movement}.speeds.${type}` : `${movement}.${type}`;

/** The paths of the formulas that are added to an ability's saves. */
export const saveBonusPaths = (ability: string) =>
  isDnd5e6()
    ? [`system.abilities.${ability}.save.roll.bonus`, "system.rolls.ability.save.bonus"]
    : [`system.abilities.${ability}.bonuses.save`, "system.bonuses.abilities.save"];

/** What dnd5e 6 gathers a roll's modes, bonuses and limits with, those of rule-type changes included. */
export const rollModificationField = () => (isDnd5e6() ? dnd5e.dataModels.shared?.D20RollModificationField : undefined);

/** What Foundry 14 adds to a token's position. */
export interface Layer {
  depth?: number;
  level?: string;
}

export function layerOf(token: TokenDocument): Layer {
  const { depth, level }: Layer & { elevation: number } = token._source;
  return isFoundry14() ? { depth, level } : {};
}

/** Where dnd5e's Exhaustion effect keeps its level. */
export const exhaustionLevelData = (level: number): Data =>
  isDnd5e6() ? { system: { level } } : { flags: { dnd5e: { exhaustionLevel: level } } };
