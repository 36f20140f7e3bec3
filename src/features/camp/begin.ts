import { announce, hooksAllow } from "../../adapter/hooks";
import { requireOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { allOf, together } from "../../core/together";
import { transact } from "../../core/transactions";
import { dawnOf } from "../../rules/camp/schedule";
import { requireIdle } from "../../state/journey";
import { armorHabitFlag, sleepsInArmor } from "../../state/rest";
import { takeArmorOff } from "./armor";
import { nightFrom } from "./new-night";
import { saveNight } from "./night";
import { nightCard } from "./night-card";
import { campPlanSchema } from "./plan";
import { isDown } from "./sleep";
import { present, rulesOfNight, watchOrderStore } from "./state";
import { moveClock } from "./steps";

export const beginCamp = defineRequest("camp.begin", campPlanSchema, async (plan, sender) => {
  requireGm(sender);
  requireOn("camp");
  requireIdle();
  const night = nightFrom(plan);
  const campers = present(night.campers);
  const actors = campers.map(({ actor }) => actor);
  if (actors.length === 0) refuse("Camp.Error.Empty");
  if (!hooksAllow("preCamp", actors, plan)) return null;
  const { watchHours, tranceHours } = rulesOfNight(night).figures;
  const order = night.campers.map(({ uuid, slots }) => ({ uuid, slots, watchHours, tranceHours }));
  await transact(async (ledger) => {
    await allOf(
      moveClock(ledger, night, night.start),
      together(campers, ({ camper: { armor, inArmor }, actor }) => {
        return (
          armor && !isDown(actor) && inArmor !== sleepsInArmor(actor) && ledger.setFlag(actor, armorHabitFlag, inArmor)
        );
      }),
      takeArmorOff(ledger, night.campers),
      // One night without a watch does not wipe the usual order.
      night.campers.some(({ slots }) => slots.length > 0) && ledger.setStore(watchOrderStore, order),
      nightCard.post(true, { id: night.id, ledger }),
    );
    await saveNight(ledger, night);
  });
  announce("campBegan", actors);
  return { start: night.start, dawn: dawnOf(night), waited: night.waited };
});
