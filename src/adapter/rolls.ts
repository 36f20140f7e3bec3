import { rollModeOf, type RollMode, type RollModifier, type RollResult, type Visibility } from "../rules/roll";
import { saveTest, skillModifierOf, skillTest, sourcesOf } from "./d20-tests";
import type { Data } from "./documents";
import { ID } from "./module";
import { rollModeName, visibilityOf } from "./versions";

export interface RollOptions {
  /** Added to the creature's own sources of advantage and disadvantage. */
  mode?: RollMode;
  /** More such sources, which the roll dialog names. For a skill. */
  modifiers?: RollModifier[];
  dc?: number;
  /** Added to the roll as a term of its own. */
  bonus?: number;
  /** Whether to show dnd5e's roll dialog. Never in the writer's queue, which would wait for it. */
  dialog?: boolean;
  /** The click, for dnd5e's keys that skip the dialog. */
  event?: Event;
  /** The user's own roll mode by default. */
  visibility?: Visibility;
  /** More of dnd5e's roll configuration, such as `pace`. */
  config?: Data;
}

type RollMethod = "rollSkill" | "rollSavingThrow";

/** The roll goes on our card instead of a message of its own. Null when the dialog is closed or a module cancels it. */
async function rollD20(
  actor: Actor,
  method: RollMethod,
  config: Data,
  options: RollOptions,
): Promise<RollResult | null> {
  const { mode = "normal", modifiers = [], dc, bonus, dialog = false, event, visibility } = options;
  let rollMode = visibility ? rollModeName(visibility) : CONFIG.Dice.BasicRoll.getMessageMode();
  const marker = foundry.utils.randomID();
  // Only this hook sees the mode that the user picked in the dialog.
  const hook = Hooks.on("dnd5e.postD20TestRollConfiguration", (_rolls, rolled, _dialog, message) => {
    if (rolled.gritRoll === marker) rollMode = message.rollMode ?? rollMode;
  });
  // A top-level `advantage` would overwrite the creature's own, where a roll's option adds to it.
  const modes = [mode, ...modifiers.map((each) => each.mode)].filter((each) => each !== "normal");
  const rolls = [
    { options: Object.fromEntries(modes.map((each) => [each, true])), ...(bonus && { parts: [String(bonus)] }) },
  ];
  try {
    const [roll] =
      (await actor[method](
        {
          ...config,
          ...options.config,
          rolls,
          gritRoll: marker,
          [ID]: modifiers,
          ...(dc !== undefined && { target: dc }),
          event,
        },
        { ...(!dialog && { configure: false }), options: { chooseAbility: false } },
        { create: false, rollMode },
      )) ?? [];
    if (!roll) return null;
    const advantageMode = roll.options.advantageMode ?? 0;
    return {
      total: roll.total,
      formula: roll.formula.slice(0, 500),
      faces: roll.dice[0]?.faces === 20 ? roll.dice[0].results.map(({ result }) => result).slice(0, 8) : [],
      ...(roll.dice[0]?.faces === 20 && { natural: roll.dice[0].total }),
      mode: rollModeOf(advantageMode > 0, advantageMode < 0),
      visibility: visibilityOf(rollMode),
      userId: game.user.id,
    };
  } finally {
    Hooks.off("dnd5e.postD20TestRollConfiguration", hook);
  }
}

/** dnd5e adds our sources to the roll as they are, so those that the creature's effects rule out are left out here. */
export function rollSkill(actor: Actor, skill: string, options: RollOptions = {}) {
  const { mode = "normal", modifiers = [] } = options;
  const counted = sourcesOf(skillTest(actor, skill), mode, ...modifiers.map((each) => each.mode));
  const ours = {
    mode: mode !== "normal" && counted[mode] ? mode : "normal",
    modifiers: modifiers.filter((each) => counted[each.mode]),
  } as const;
  return rollD20(actor, "rollSkill", { skill }, { ...options, ...ours });
}

/**
 * dnd5e folds a save's own advantage and disadvantage into "normal" before ours is added, and ours would then win. So the
 * sources are counted here first.
 */
export function rollSave(actor: Actor, ability: string, options: RollOptions = {}) {
  const { mode = "normal" } = options;
  const { advantage, disadvantage } = sourcesOf(saveTest(actor, ability), mode);
  const both = mode !== "normal" && advantage && disadvantage;
  const config = both ? { ability, advantage, disadvantage } : { ability };
  const counted = (mode === "advantage" && advantage) || (mode === "disadvantage" && disadvantage);
  return rollD20(actor, "rollSavingThrow", config, { ...options, mode: counted ? mode : "normal" });
}

/** What a skill roll would be, before dice bonuses. */
export function skillOutlook(actor: Actor, skill: string, ours: RollModifier[] = []) {
  const { advantage, disadvantage } = sourcesOf(skillTest(actor, skill), ...ours.map(({ mode }) => mode));
  return { modifier: skillModifierOf(actor, skill), mode: rollModeOf(advantage, disadvantage) };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.postD20TestRollConfiguration": (
        rolls: unknown[],
        config: { gritRoll?: string },
        dialog: object,
        message: { rollMode?: string },
      ) => void;
    }
  }
}
