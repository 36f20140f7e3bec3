import { toShown, unitName, type Measure } from "../../core/units";

/** A formula whose total is in the module's own units, in the world's: "2d6 × 10 ft", "2d6 × 3 m". */
export function diceIn(measure: Measure, formula: string): string {
  const [, dice, times] = /^\s*(\d*d\d+)\s*\*\s*(\d+)\s*$/i.exec(formula) ?? [];
  const factor = toShown(measure, Number(times ?? 1));
  const rolled = dice ?? `(${formula.replaceAll("*", "×")})`;
  const scale = factor === 1 ? "" : ` × ${factor.toLocaleString(game.i18n.lang)}`;
  return `${rolled}${scale} ${unitName(measure)}`;
}
