import { actorAt } from "../../../adapter/documents";
import { diceBonusesOf } from "../../../adapter/travellers";
import { choicesOf } from "../../../core/choices";
import { unitName } from "../../../core/units";
import { say, signed } from "../../../core/wording";
import { graceOf } from "../../../rules/travel/hunger";
import { CONVEYANCES, savePenalty } from "../../../rules/travel/traveller";
import { armorAtStake, sleepsInArmor } from "../../../state/rest";
import type { Draft } from "../draft";
import { TASKS } from "../plan";
import { shownIn } from "./fields";
import { mealView, shareChoices } from "./meal-view";
import { bandsOf } from "./odds-view";
import type { Outlook, PersonOutlook } from "./outlook";

const sentence = (...parts: (string | false)[]) => parts.filter(Boolean).join(" ");

function dueView({ step, cause, dc, disadvantage, isWeary }: PersonOutlook["due"][number]) {
  const kind = step.replace(/\d+/, "");
  if (!dc) return { isSure: true, text: say(`Travel.Row.Sure.${kind}`), hint: say("Travel.Row.SureWhy", { cause }) };
  return {
    kind,
    heading: kind === "march" && say("Travel.Row.March"),
    text: sentence(say(`Travel.Row.Due.${kind}`, { dc }), (disadvantage || isWeary) && say("Travel.Row.Hindered")),
    hint: sentence(say("Travel.Row.DueWhy", { cause, dc }), disadvantage && say("Travel.Row.Stifled")),
  };
}

function oddsView({ odds, traveller: { save, penalties, level } }: PersonOutlook) {
  const modifier = signed(save.modifier - savePenalty(penalties, level));
  return bandsOf(odds, say(`Travel.Row.Basis.${save.mode}`, { modifier }));
}

function forecastView(person: PersonOutlook, { rules }: Outlook) {
  const { actor, member, traveller, armor } = person;
  const { days, berries } = traveller.hunger;
  const [grace, dice] = [graceOf(traveller.conModifier, rules.figures), diceBonusesOf(actor).join(", ")];
  return {
    level: traveller.level,
    hunger: { days, grace, hint: say("Travel.Row.Hunger", { days, berries, grace }) },
    armor: armorAtStake(actor) && {
      label: say("Travel.Row.InArmor", { name: actor.name, armor: String(armor) }),
      checked: member.inArmor ?? sleepsInArmor(actor),
    },
    due: person.due.map(dueView),
    odds: oddsView(person),
    caveats: [
      dice && say("Travel.Row.DiceLeftOut", { dice }),
      member.task === "forage" && say("Travel.Row.ForageLeftOut"),
    ].filter(Boolean),
  };
}

/** A row for each creature that could come along. Only those who do have a forecast. */
export function travellersView({ actors }: Draft, outlook?: Outlook) {
  const rows = actors.flatMap((member, index) => {
    const actor = actorAt(member.actor);
    if (!actor) return [];
    const person = outlook?.people.find((each) => each.actor === actor);
    return {
      path: `actors.${index}`,
      uuid: member.actor,
      name: actor.name,
      isGoing: member.going,
      conveyances: choicesOf(CONVEYANCES, member.by, (by) => say(`Travel.By.${by}`)),
      isRiding: member.by === "mount",
      speed: shownIn(member.speed, "feet"),
      unit: unitName("feet"),
      tasks: choicesOf(TASKS, member.task, (task) => say(`Travel.Task.${task}`)),
      meals: [mealView("food", member.food, person), mealView("water", member.water, person)],
      forecast: outlook && person && forecastView(person, outlook),
    };
  });
  return { rows, foodShares: shareChoices("food"), waterShares: shareChoices("water") };
}
