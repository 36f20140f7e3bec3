import { allowed, announce } from "../../adapter/hooks";
import { requireOn } from "../../adapter/house-rules";
import { requireIdle } from "../../adapter/journey";
import { transact } from "../../adapter/ledger";
import { refuse } from "../../adapter/refusal";
import { defineRequest, requireGm } from "../../adapter/requests";
import { armorHabitFlag, sleepsInArmor } from "../../adapter/rest";
import { dawnOf } from "../../rules/camp/schedule";
import { setNightArmor } from "./armor";
import { saveNight } from "./night";
import { nightCard } from "./night-card";
import { nightFrom, planSchema } from "./plan";
import { moveClock } from "./steps";
import { present, watchOrderStore } from "./state";

export const beginCamp = defineRequest("camp.begin", planSchema, async (plan, sender) => {
  requireGm(sender);
  requireOn("camp");
  requireIdle();
  const night = nightFrom(plan);
  const campers = present(night.campers);
  const actors = campers.map(({ actor }) => actor);
  if (actors.length === 0) refuse("Camp.Error.Empty");
  if (!allowed("preCamp", actors, plan)) return null;
  await transact(async (ledger) => {
    await moveClock(ledger, night, night.start);
    for (const { camper, actor } of campers) {
      const isNew = camper.armor && camper.inArmor !== sleepsInArmor(actor);
      if (isNew) await ledger.setFlag(actor, armorHabitFlag, camper.inArmor);
    }
    await setNightArmor(ledger, night.campers, false);
    // One night without a watch does not wipe the usual order.
    if (night.campers.some(({ slots }) => slots.length > 0)) await ledger.setStore(watchOrderStore, night.campers);
    await nightCard.post(true, { id: night.id, ledger });
    await saveNight(ledger, night);
  });
  announce("campBegan", actors);
  return { start: night.start, dawn: dawnOf(night), waited: night.waited };
});
