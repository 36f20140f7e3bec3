import { isMainActivity, listCreatedById, type Activity, type Usage } from "../../adapter/gear/activities";
import { lengths, now } from "../../adapter/time";
import { figures } from "../../core/figures";
import { isOn } from "../../core/house-rules";
import { say } from "../../core/wording";
import { conjuredBy } from "../../rules/travel/conjuring";
import { looseSupply } from "../../state/stowing";

/** The 2014 Goodberry's one activity also heals with each berry, and that spends no slot. */
const paysForCast = ({ requiresSpellSlot, consumption }: Activity, { consume, cause }: Usage) =>
  !requiresSpellSlot ||
  !consumption.spellSlot ||
  Boolean(cause) ||
  consume === true ||
  (!!consume && !!consume.spellSlot);

/** What is made joins dnd5e's own changes, so that the card's Refund takes it away again. */
export function watchSurvivalMagic() {
  Hooks.on("dnd5e.activityConsumption", (activity, usage, message, updates) => {
    const { item } = activity;
    if (item.type !== "spell" || !isOn("trackSupplies") || !isMainActivity(activity) || !paysForCast(activity, usage))
      return;
    for (const { kind, amount, spoils } of conjuredBy(
      [item.identifier, item.name],
      Number(usage.scaling) || 0,
      figures(),
    )) {
      const spoilsAt = spoils ? now() + lengths().day : undefined;
      // It appears on the ground or in the party's vessels, and not on the caster's back.
      const loose = { id: foundry.utils.randomID(), name: say(`Supplies.Conjured.${kind}`), weight: 0, spoilsAt };
      updates.create.push(looseSupply(kind, amount, loose));
      message.hasConsumption = true;
    }
  });
  Hooks.on("dnd5e.postActivityConsumption", ({ item }, _usage, message, updates) => {
    if (item.type === "spell") listCreatedById(message, updates);
  });
}
