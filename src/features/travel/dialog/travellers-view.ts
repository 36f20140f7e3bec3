import { actorAt } from "../../../adapter/documents";
import { diceBonusesOf } from "../../../adapter/travellers";
import { choicesOf } from "../../../core/choices";
import { faceOf } from "../../../core/faces";
import { unitName } from "../../../core/units";
import { listOf, percent, say, signed } from "../../../core/wording";
import { DEATH_LEVEL } from "../../../rules/exhaustion";
import { graceOf } from "../../../rules/travel/hunger";
import { CONVEYANCES, savePenalty } from "../../../rules/travel/traveller";
import { armorAtStake, sleepsInArmor } from "../../../state/rest";
import type { Draft } from "../draft";
import { TASKS } from "../plan";
import { shownIn } from "./fields";
import { mealView, shareChoices } from "./meal-view";
import { bandsOf } from "./odds-view";
import type { Outlook, PersonOutlook } from "./outlook";

type Due = PersonOutlook["due"][number];

const kindOf = ({ step }: Due) => step.replace("downpour", "storm").replace(/[\d+]+$/, "");

/** A line for each hardship: what it costs with no save, and the DCs of its saves. */
function dueView(due: Due[]) {
  return [...new Set(due.map(kindOf))].map((kind) => {
    const own = due.filter((each) => kindOf(each) === kind);
    const [sure, saves] = [own.find(({ dc }) => !dc), own.filter(({ dc }) => dc)];
    const dcs = saves.map(({ dc }) => dc);
    const terms = [
      sure && say("Travel.Row.Sure", { count: sure.levels }),
      dcs.length > 0 &&
        say(sure ? "Travel.Row.ThenSave" : "Travel.Row.Save", {
          count: dcs.length,
          dcs: dcs.length > 2 ? `${dcs[0]}–${dcs.at(-1)}` : listOf(dcs.map(String)),
        }),
      saves.some(({ disadvantage, isWeary }) => disadvantage || isWeary) && say("Travel.Row.Hindered"),
    ];
    const why = own.map(({ cause, dc }) =>
      say(dc ? "Travel.Row.DueWhy" : "Travel.Row.SureWhy", { cause, dc: dc ?? 0 }),
    );
    return {
      isSure: !!sure,
      text: say(`Travel.Row.Due.${kind}`, { terms: terms.filter(Boolean).join(", ") }),
      hint: [...why, ...(saves.some(({ disadvantage }) => disadvantage) ? [say("Travel.Row.Stifled")] : [])].join(" "),
    };
  });
}

const levelName = (level: number) => (level === DEATH_LEVEL ? say("Travel.Row.Outlook.Death", { level }) : level);

function outlookText({ odds, traveller }: PersonOutlook): string {
  const [least, most] = [odds.findIndex(Boolean), odds.findLastIndex(Boolean)];
  const likeliest = odds.indexOf(Math.max(...odds));
  if (least < most)
    return say("Travel.Row.Outlook.Between", {
      least,
      most: levelName(most),
      level: likeliest,
      chance: percent(odds[likeliest] ?? 0),
    });
  if (least > traveller.level) return say("Travel.Row.Outlook.Rises", { level: levelName(least) });
  return say(least > 0 ? "Travel.Row.Outlook.Stays" : "Travel.Row.Outlook.Fresh", { level: least });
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
    state: [
      traveller.level > 0 && say("Travel.Row.Level", { level: traveller.level }),
      days > 0 && say("Travel.Row.HungerOf", { days, grace }),
      berries > 0 && say("Travel.Row.BerriesOf", { days: berries, grace }),
    ].filter(Boolean),
    armor: armorAtStake(actor) && {
      label: say("Travel.Row.InArmor", { name: actor.name, armor: String(armor) }),
      checked: member.inArmor ?? sleepsInArmor(actor),
    },
    due: dueView(person.due),
    outlook: outlookText(person),
    isSure: person.odds.includes(1),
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
      face: faceOf(actor),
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
