import { isCasting, type Activity, type Usage } from "./gear/activities";
import { isOurs } from "./module";

const lastLossWasNoWound = new WeakSet<Actor>();

/**
 * dnd5e reports any loss of hit points as damage, also the undo of a rest and an unlinked token's change of shape. Its hook
 * can come before Foundry's, which tells them apart, so ask from the writer's queue.
 */
export const wasNoWound = (actor: Actor) => lastLossWasNoWound.has(actor);

/** Calls back on every client. */
export function onHitPoints(damaged: (actor: Actor) => void, healed: (actor: Actor) => void) {
  Hooks.on("updateActor", (actor, changes, options) => {
    if (!foundry.utils.hasProperty(changes, "system.attributes.hp")) return;
    if (isOurs(options) || foundry.utils.hasProperty(changes, "flags.dnd5e.previousActorIds"))
      lastLossWasNoWound.add(actor);
    else lastLossWasNoWound.delete(actor);
  });
  Hooks.on("dnd5e.damageActor", damaged);
  Hooks.on("dnd5e.healActor", healed);
}

/** Calls back on the casting client, for a spell above cantrip level, from a scroll or an item too. */
export function onSpellCast(listener: (actor: Actor) => void) {
  Hooks.on("dnd5e.postUseActivity", (activity, usage) => {
    const { actor, item } = activity;
    const level = item.type === "spell" ? item.system.level : item.flags.dnd5e?.spellLevel?.base;
    if (actor && Number(level) > 0 && isCasting(activity, usage)) listener(actor);
  });
}

/** Calls back on every client, with those who have rolled initiative or whose combat has started. */
export function onInitiative(listener: (actors: (Actor | null)[], combat: string) => void) {
  const joined = ({ actor, initiative, parent }: Combatant) => {
    if (parent.id && (typeof initiative === "number" || parent.started)) listener([actor], parent.id);
  };
  Hooks.on("createCombatant", joined);
  Hooks.on("updateCombatant", (combatant, changes) => {
    if (typeof changes.initiative === "number") joined(combatant);
  });
  Hooks.on("updateCombat", (combat, changes) => {
    if (changes.round === 1 && combat.id)
      listener(
        combat.combatants.map(({ actor }) => actor),
        combat.id,
      );
  });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.damageActor": (actor: Actor) => void;
      "dnd5e.healActor": (actor: Actor) => void;
      "dnd5e.postUseActivity": (activity: Activity, usage: Usage) => void;
    }
  }
}
