import { activeOverlaps } from "../../../adapter/coexistence";
import { storedAt, uuidOf } from "../../../adapter/documents";
import type { Activity } from "../../../adapter/gear/activities";
import { until } from "../../../adapter/hooks";
import { rollSave, rollSkill } from "../../../adapter/rolls";
import { exhaustionOf, hitPointsOf } from "../../../adapter/snapshot";
import { now } from "../../../adapter/time";
import { atExhaustion, penaltiesOf } from "../../../adapter/travellers";
import { Ledger } from "../../../core/ledger";
import { undo } from "../../../core/undo";
import { grantRest } from "../../../state/rest";
import { needDigitalDice, needFeature, present, same, skip, type Check } from "../check";
import { HIT_POINTS } from "../scratch";

const SLOTS = "system.spells.spell1";
const slotsOf = (actor: Actor) => storedAt(actor, `${SLOTS}.value`);

function spell(name: string) {
  const _id = foundry.utils.randomID();
  const activities = { [_id]: { _id, type: "utility", activation: { type: "action", value: 1 } } };
  return { name, type: "spell", system: { level: 1, method: "spell", prepared: 1, activities } };
}

export const ACTOR_CHECKS = {
  roll: {
    rules: ["grapple", "shove", "overrun", "tumble"],
    async run(scratch) {
      needDigitalDice();
      const options = { mode: "advantage", bonus: 3, visibility: "gm" } as const;
      const roll = present("rollSkill", await rollSkill(await scratch.actor(), "ath", options));
      same("faces.length", roll.faces.length, 2);
      same("total", roll.total, Math.max(...roll.faces) + options.bonus);
      same("visibility.gm", roll.visibility === "gm", true);
    },
  },

  saveCopy: {
    rules: ["forcedMarch", "torrential", "water", "lostSleep"],
    async run(scratch) {
      needDigitalDice();
      const actor = await scratch.actor("character");
      const edition = penaltiesOf(actor) ?? skip("SelfCheck.Skip.NoExhaustion");
      const copy = await atExhaustion(actor, 2);
      same("exhaustion (copy)", exhaustionOf(copy), 2);
      same("exhaustion", exhaustionOf(actor), 0);
      const roll = present("rollSavingThrow", await rollSave(copy, "con", { visibility: "gm" }));
      same("total", roll.total, Math.max(...roll.faces) - (edition === 2024 ? 4 : 0));
    },
  },

  rest: {
    rules: ["camp", "armorSleep", "poorCamp"],
    async run(scratch) {
      needFeature("rest");
      // Those open windows of their own, and may move the clock.
      const other = activeOverlaps().find(({ name }) => name === "rests" || name === "camp");
      if (other) skip("SelfCheck.Skip.OtherModule", { module: other.module });
      const actor = await scratch.actor("character", { [SLOTS]: { value: 0, override: 1 } });
      const ledger = new Ledger();
      const options = { campsite: "normal", anyway: true, endsAt: now(), movedClock: false } as const;
      const outcome = present("longRest", await grantRest(ledger, actor, "long", options));
      same("type.long", outcome.type === "long", true);
      same("spell1", slotsOf(actor), 1);
      await undo(new Ledger(), ledger.receipts);
      same("spell1 (undone)", slotsOf(actor), 0);
    },
  },

  cast: {
    rules: ["components", "remedies"],
    async run(scratch) {
      const actor = await scratch.actor("character", { [SLOTS]: { value: 1, override: 1 } });
      const gem = await scratch.embed<Item>(actor, "Item", { name: actor.name, type: "loot", system: { quantity: 2 } });
      const { system } = await scratch.embed<Item>(actor, "Item", spell(actor.name));
      const cast = () =>
        present("Activity", system.activities?.contents[0]).use({}, { configure: false }, { create: false });
      const isOurs = (activity: Activity) => activity.actor?.id === actor.id;
      let [isStopped, casts] = [true, 0];
      scratch.listen("dnd5e.preUseActivity", (activity) => !(isOurs(activity) && isStopped));
      scratch.listen("dnd5e.activityConsumption", (activity, _usage, _message, updates) => {
        if (isOurs(activity)) updates.item.push({ _id: gem.id ?? "", "system.quantity": 1 });
      });
      scratch.listen("dnd5e.postUseActivity", (activity) => {
        if (isOurs(activity)) casts++;
      });
      await cast();
      same("spell1 (stopped)", slotsOf(actor), 1);
      isStopped = false;
      await cast();
      same("spell1", slotsOf(actor), 0);
      same("quantity", gem.system.quantity, 1);
      same("postUseActivity", casts, 1);
    },
  },

  unlinked: {
    rules: ["waking", "interruptions"],
    async run(scratch) {
      const token = await scratch.stage.token("unlinked");
      const actor = present("Token#actor", token.actor);
      const heard = new Set<string>();
      const note = (hook: string) => (each: Actor) => {
        if (uuidOf(each) === uuidOf(actor)) heard.add(hook);
      };
      const hooks = ["updateActor", "dnd5e.damageActor"] as const;
      for (const hook of hooks) scratch.listen(hook, note(hook));
      await actor.update(foundry.utils.expandObject({ "system.attributes.hp.value": HIT_POINTS - 1 }));
      await until(() => heard.size === hooks.length, hooks);
      for (const hook of hooks) same(hook, heard.has(hook), true);
      same("baseActor.hp", hitPointsOf(present("Token#baseActor", token.baseActor)), HIT_POINTS);
    },
  },
} satisfies Record<string, Check>;
