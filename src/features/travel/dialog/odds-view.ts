import { percent, say } from "../../../core/wording";
import type { Odds } from "../../../rules/travel/odds";

/** For the "travel/odds" partial. `basis` ends each band's tooltip. */
export function bandsOf(odds: Odds, basis = "") {
  const bands = odds.flatMap((chance, level) => {
    const text = say("Travel.Row.Chance", { level, chance: percent(chance) });
    return chance ? { level, chance, text, hint: `${text} ${basis}`.trim() } : [];
  });
  return { bands, label: bands.map(({ text }) => text).join(" ") };
}
