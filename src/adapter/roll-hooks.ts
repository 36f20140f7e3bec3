import type { Phrase } from "../rules/phrase";
import type { RollModifier } from "../rules/roll";
import { hasAutomatedConditions } from "./coexistence";
import { deathSaveTest, saveTest, sourcesOf, type D20Test } from "./d20-tests";
import { isCreature } from "./dnd5e";
import { ID } from "./module";
import { tokenOf } from "./tokens";
import { changesOf, effectChanges, type EffectChange } from "./versions";

interface AttackActivity {
  actor: Actor | null;
  attack?: { type: { value: string } };
}

const MODES = ["advantage", "disadvantage"] as const;
type ModeFlags = Partial<Record<RollModifier["mode"], boolean>>;

interface RollConfig<Subject> extends ModeFlags {
  gritRoll?: string;
  subject?: Subject;
  ability?: string;
  attackMode?: string;
  rolls?: { options: ModeFlags }[];
  [ID]?: RollModifier[];
}

type Tracker = Record<RollModifier["mode"], { add(source: string, label: string): void }>;

interface MidiWorkflow {
  activity: AttackActivity;
  attackMode?: string;
  targets: Iterable<{ document: TokenDocument }>;
  attackRollModifierTracker?: Tracker;
  tracker?: Tracker;
}

export interface Attack {
  actor: Actor;
  token: TokenDocument | null;
  targets: TokenDocument[];
  melee: boolean;
}

function attackOf(activity: AttackActivity | undefined, mode: string | undefined, targets: MidiWorkflow["targets"]) {
  const actor = activity?.actor;
  if (!actor || !isCreature(actor)) return null;
  const melee = activity.attack?.type.value !== "ranged" && !/^(thrown|ranged)/.test(mode ?? "");
  return { actor, token: tokenOf(actor), targets: [...targets].map(({ document }) => document), melee };
}

/** Only ever sets a flag, so that dnd5e and other modules may set the same one, or its opposite. */
function addRollModes(config: RollConfig<unknown>, modes: RollModifier["mode"][], modifiers: RollModifier[]) {
  for (const { options } of config.rolls ?? []) for (const mode of modes) options[mode] = true;
  config[ID] = [...(config[ID] ?? []), ...modifiers];
}

/**
 * dnd5e's dialog suggests a button from a roll's own options alone. Where we have set one, the opposite from the rest of
 * the configuration must stand beside it, or the two would not cancel there.
 */
export function cancelInDialogs() {
  Hooks.on("dnd5e.preRollD20Test", (config) => {
    const modes = MODES.filter((mode) => config[mode]);
    if (config.gritRoll || config[ID]?.length) addRollModes(config, modes, []);
  });
}

/** `describe` words a reason, for another module to show. */
export function onAttack(modifiersFor: (attack: Attack) => RollModifier[], describe: (reason: Phrase) => string) {
  Hooks.on("dnd5e.preRollAttack", (config) => {
    const attack = attackOf(config.subject, config.attackMode, game.user.targets);
    const modifiers = attack ? modifiersFor(attack) : [];
    addRollModes(
      config,
      modifiers.map(({ mode }) => mode),
      modifiers,
    );
  });
  // Midi-QOL works advantage out afresh, from its own tracker.
  Hooks.on("midi-qol.preAttackRollConfig", (workflow) => {
    const attack = attackOf(workflow.activity, workflow.attackMode, workflow.targets);
    const tracker = workflow.attackRollModifierTracker ?? workflow.tracker;
    for (const { mode, reason } of attack ? modifiersFor(attack) : []) tracker?.[mode].add(ID, describe(reason));
  });
}

/** dnd5e hands over a save with advantage and disadvantage already folded into "normal", so they are counted again. */
function hinderSave(
  config: RollConfig<Actor>,
  testOf: (actor: Actor) => D20Test,
  modifiersFor: (actor: Actor) => RollModifier[],
) {
  const actor = config.subject;
  const modifiers = actor && isCreature(actor) ? modifiersFor(actor) : [];
  if (!actor || modifiers.length === 0) return;
  const combined = sourcesOf(testOf(actor), "disadvantage");
  const modes = MODES.filter((mode) => combined[mode]);
  if (combined.disadvantage) addRollModes(config, modes, modifiers);
}

export function onDexteritySave(disadvantagesFor: (actor: Actor) => RollModifier[]) {
  Hooks.on("dnd5e.preRollSavingThrow", (config) => {
    if (config.ability === "dex") hinderSave(config, (actor) => saveTest(actor, "dex"), disadvantagesFor);
  });
}

export function onDeathSave(disadvantagesFor: (actor: Actor) => RollModifier[]) {
  Hooks.on("dnd5e.preRollDeathSave", (config) => hinderSave(config, deathSaveTest, disadvantagesFor));
}

/** Calls back each time dnd5e draws its roll dialog, with the modifiers that we gave that roll. */
export function onRollDialog(listener: (modifiers: RollModifier[], element: HTMLElement) => void) {
  Hooks.on("renderRollConfigurationDialog", (app, element) => listener(app.config[ID] ?? [], element));
}

const SQUEEZING_FOR_AC5E = {
  "attack.disadvantage": "true",
  "grants.attack.advantage": "true",
  "save.disadvantage": "ability.dex",
};

/** Automated Conditions rewrites a roll's mode after our hooks, and has no squeezing of its own, so it is told in its terms. */
export function describeSqueezing(effect: ActiveEffect) {
  if (!hasAutomatedConditions() || !effect.statuses.has("squeezing") || changesOf(effect).length > 0) return;
  const changes = Object.entries(SQUEEZING_FOR_AC5E).map(([key, value]): EffectChange => ({
    key: `flags.automated-conditions-5e.${key}`,
    type: "override",
    value,
  }));
  effect.updateSource(effectChanges(changes));
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.preRollD20Test": (config: RollConfig<unknown>) => void;
      "dnd5e.preRollAttack": (config: RollConfig<AttackActivity>) => void;
      "dnd5e.preRollSavingThrow": (config: RollConfig<Actor>) => void;
      "dnd5e.preRollDeathSave": (config: RollConfig<Actor>) => void;
      "midi-qol.preAttackRollConfig": (workflow: MidiWorkflow) => void;
      renderRollConfigurationDialog: (app: { config: RollConfig<unknown> }, element: HTMLElement) => void;
    }
  }
}
