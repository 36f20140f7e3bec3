import { typeOf } from "../../adapter/dnd5e";
import { actorAt } from "../../adapter/documents";
import { hasExemption, hungerIn } from "../../adapter/needs";
import { sleepsInArmor } from "../../adapter/rest";
import { armorOf, exhaustionOf } from "../../adapter/snapshot";
import { diceBonusesOf, modifierOf } from "../../adapter/travel/travellers";
import { formatAmount, toShown } from "../../adapter/travel/units";
import { listOf, say, signed } from "../../adapter/wording";
import { isBurdensome } from "../../rules/armor";
import type { Forecast } from "../../rules/travel/forecast";
import { graceOf } from "../../rules/travel/hunger";
import type { Result } from "../../rules/travel/play";
import { CONVEYANCES, savePenalty } from "../../rules/travel/traveller";
import type { Draft } from "./draft";
import { TASKS } from "./plan";
import type { Person } from "./setup";

export const optionsOf = (choices: (readonly [value: string, label: string])[], chosen: string) =>
  choices.map(([value, label]) => ({ value, label, chosen: value === chosen }));

/** Never rounds a chance to "impossible" or "certain". */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-9 ? ">99%" : `${rounded}%`;
}

const SHARE_NAMES: Record<string, string> = { 1: "full", 0.5: "half", 0: "none", goodberries: "goodberries" };

export function shareOptions(need: "food" | "water", chosen: string) {
  const values = ["1", "0.5", "0", ...(need === "food" ? ["goodberries"] : [])];
  // A macro can leave any share as yesterday's.
  if (chosen && !values.includes(chosen)) values.push(chosen);
  const label = (value: string) =>
    SHARE_NAMES[value] ? say(`Travel.Share.${SHARE_NAMES[value]}`) : percent(Number(value));
  return optionsOf(
    values.map((value) => [value, label(value)]),
    chosen,
  );
}

function mealView(need: "food" | "water", member: Draft["actors"][number], person: Person | undefined) {
  const { wants, needs } = person?.eater ?? {};
  const gets = person?.traveller.meal[need];
  const label = typeof gets === "number" ? percent(gets) : say("Travel.Share.goodberries");
  return {
    need,
    label: say(need === "food" ? "Travel.Food" : "Travel.Water"),
    options: shareOptions(need, String(member[need])),
    unneeded: gets === null || needs?.[need] === 0,
    short: person && gets !== wants?.[need] && say("Travel.Row.Gets", { share: label }),
    why:
      needs &&
      (gets === null
        ? say("Travel.Row.NotOurs")
        : say("Travel.Row.Needs", { amount: formatAmount(need, needs[need]) })),
  };
}

function dueView({ step, cause, dc, disadvantage, level, to }: Result) {
  const data = { cause, dc: dc ?? 0, count: to - level };
  if (dc === null) return { text: `+${to - level}`, why: say("Travel.Summary.Gained", data), sure: true };
  const kind = step.replace(/\d+$/, "");
  const text = say(`Travel.Row.Due.${kind}`, data);
  const why = say("Travel.Row.DueWhy", data);
  return disadvantage
    ? { text: say("Travel.Row.Hindered", { text }), why: `${why} ${say("Travel.Row.Stifled")}` }
    : { text, why };
}

function chartView({ odds }: Forecast, { traveller: { save, penalties, level }, actor }: Person) {
  const bars = odds.flatMap((chance, level) => {
    const text = say("Travel.Row.Chance", { level, chance: percent(chance) });
    return chance > 0
      ? { level, text, share: chance.toFixed(4), label: chance >= 0.1, wide: chance >= 0.3 && percent(chance) }
      : [];
  });
  const modifier = signed(save.modifier - savePenalty(penalties, level));
  const dice = diceBonusesOf(actor);
  return {
    bars,
    text: bars.map(({ text }) => text).join(", "),
    basis: say(`Travel.Row.Basis.${save.mode}`, { modifier }),
    dice: dice.length > 0 && say("Travel.Row.DiceLeftOut", { name: actor.name, dice: listOf(dice) }),
  };
}

export interface Outlook {
  person: Person;
  forecast: Forecast;
  due: Result[];
}

export function rowView(draft: Draft, index: number, outlook: Outlook | undefined) {
  const member = draft.actors[index];
  const actor = member && actorAt(member.actor);
  if (!actor) return [];
  const mounts = draft.actors.flatMap((other) => {
    const beast = other !== member && (other.going || other.actor === member.mount) && actorAt(other.actor);
    return beast && typeOf(beast) === "npc"
      ? [[other.actor, say("Travel.Row.Rides", { name: beast.name })] as const]
      : [];
  });
  const ways = CONVEYANCES.map((by) => [by, say(`Travel.By.${by}`)] as const);
  const [armor, hunger, grace] = [armorOf(actor), hungerIn(actor), graceOf(modifierOf(actor, "con"))];
  return {
    index,
    name: actor.name,
    uuid: member.actor,
    going: member.going,
    level: exhaustionOf(actor),
    ways: optionsOf([...ways, ...mounts], member.mount || member.by),
    hasSpeed: member.by === "mount" && !member.mount,
    speed: member.speed && toShown("feet", member.speed),
    tasks: optionsOf(
      TASKS.map((task) => [task, say(`Travel.Task.${task}`)]),
      member.task,
    ),
    meals: (["food", "water"] as const).map((need) => mealView(need, member, outlook?.person)),
    hunger: `${hunger.days} / ${grace}`,
    hungerWhy: say("Travel.Row.Hunger", { ...hunger, poisoned: "", grace }),
    armor:
      isBurdensome(armor) &&
      !hasExemption(actor, "restsInArmor") &&
      say("Travel.Row.InArmor", { name: actor.name, armor: armor.name }),
    inArmor: member.inArmor ?? sleepsInArmor(actor),
    due: outlook?.due.map(dueView),
    chart: outlook && chartView(outlook.forecast, outlook.person),
  };
}
