import { now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { dawnOf } from "../../rules/camp/schedule";
import { handoverStore } from "../../state/journey";
import type { Night } from "./state";

/**
 * A clock that is set back to before the night began takes the night with it, which goes on from `left`, where it was. Within
 * the night nothing moves, and those hours are played again.
 */
export async function followRewind(ledger: Ledger, night: Night, left = night.start) {
  if (now() >= night.start) return;
  const by = now() - Math.max(night.start, Math.min(left, dawnOf(night)));
  const moved = (time: number | null) => (time === null ? null : time + by);
  const day = night.until === null ? null : handoverStore.read();
  night.start += by;
  night.until = moved(night.until);
  for (const event of [...night.interruptions, ...night.checks]) event.at += by;
  for (const camper of night.campers) {
    camper.upUntil = moved(camper.upUntil);
    if (camper.rested) camper.rested.at += by;
    for (const wear of camper.worn ?? []) Object.assign(wear, { from: wear.from + by, to: moved(wear.to) });
  }
  if (day) await ledger.setStore(handoverStore, { ...day, startsAt: day.startsAt + by, dayEndsAt: day.dayEndsAt + by });
}
