import { deleteDoc, idOf } from "../../../adapter/documents";
import { halfSpeed } from "../../../adapter/half-speed";
import { statusEffectData, statusEffectOn, statusImage } from "../../../adapter/statuses";
import { speedsOf } from "../../../adapter/travellers";
import { isFoundry14, speedPath } from "../../../adapter/versions";
import type { EffectSpec } from "../../../core/effects";
import { scratchMark } from "../../../state/scratch";
import { needFeature, present, same, type Check } from "../check";
import { WALK, type Scratch } from "../scratch";

const walkOf = (actor: Actor) => foundry.utils.getProperty(actor, speedPath("walk"));

/** Made as the module's own effects are. */
function addEffect(scratch: Scratch, actor: Actor, spec: Partial<EffectSpec>) {
  const id = foundry.utils.randomID();
  const data = scratchMark.data({ id, name: actor.name, img: statusImage("grappled"), ...spec }, scratch.markFor(id));
  return scratch.embed<ActiveEffect>(actor, "ActiveEffect", data);
}

/** What each version of Foundry goes by when it draws a token. */
const asksForIcon = (actor: Actor, effect: ActiveEffect) =>
  isFoundry14()
    ? foundry.utils.getProperty(effect, "showIcon") ===
      foundry.utils.getProperty(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS")
    : actor.temporaryEffects.map(idOf).includes(idOf(effect));

export const EFFECT_CHECKS = {
  effects: {
    rules: ["grapple", "sleepersUnconscious"],
    async run(scratch) {
      const actor = await scratch.actor();
      const effect = await addEffect(scratch, actor, { statuses: ["grappled"] });
      same("statuses.grappled", actor.statuses.has("grappled"), true);
      same("walk (grappled)", walkOf(actor), 0);
      await deleteDoc(effect);
      same("walk", walkOf(actor), WALK);
      await scratch.embed(actor, "ActiveEffect", await statusEffectData("poisoned"));
      present("statusEffectOn", statusEffectOn(actor, "poisoned"));
    },
  },

  icons: {
    rules: ["grapple", "sleepersUnconscious"],
    async run(scratch) {
      const actor = await scratch.actor();
      const shown = await addEffect(scratch, actor, { icon: true });
      const hidden = await addEffect(scratch, actor, { icon: false, statuses: ["poisoned"] });
      same("icon (shown)", asksForIcon(actor, shown), true);
      same("icon (hidden)", asksForIcon(actor, hidden), false);
    },
  },

  halfSpeed: {
    rules: ["holdSlows"],
    async run(scratch) {
      needFeature("contests");
      const actor = await scratch.actor();
      await addEffect(scratch, actor, halfSpeed(actor));
      same("walk", walkOf(actor), WALK / 2);
    },
  },

  effectOrder: {
    rules: ["holdSlows"],
    async run(scratch) {
      const [actor, key] = [await scratch.actor(), speedPath("walk")];
      await addEffect(scratch, actor, { changes: [{ key, type: "multiply", value: "0.5", priority: 1000 }] });
      await addEffect(scratch, actor, { changes: [{ key, type: "add", value: "10" }] });
      same("walk", walkOf(actor), (WALK + 10) / 2);
    },
  },

  speedCopy: {
    rules: ["paceLimits"],
    async run(scratch) {
      const actor = await scratch.actor();
      await addEffect(scratch, actor, { statuses: ["grappled"] });
      same("speedsOf", speedsOf(actor).speed, WALK);
      same("statuses.grappled", actor.statuses.has("grappled"), true);
    },
  },
} satisfies Record<string, Check>;
