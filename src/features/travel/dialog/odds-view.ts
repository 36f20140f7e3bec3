import { percent, say } from "../../../core/wording";
import type { Odds } from "../../../rules/travel/odds";

/** The chance from which a band of the odds is wide enough for its level, and for its percentage too. */
const ROOM_FOR = { level: 0.08, percent: 0.3 };

/** For the "travel/odds" partial. `basis` ends each band's tooltip. */
export function bandsOf(odds: Odds, basis = "") {
  const bands = odds.flatMap((chance, level) => {
    if (!chance) return [];
    const text = say("Travel.Row.Chance", { level, chance: percent(chance) });
    const percentage = chance >= ROOM_FOR.percent && percent(chance);
    return { level, chance, text, hint: `${text} ${basis}`.trim(), showsLevel: chance >= ROOM_FOR.level, percentage };
  });
  return { bands, label: bands.map(({ text }) => text).join(" ") };
}
