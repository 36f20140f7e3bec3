import { isDead, snapshot } from "../../adapter/snapshot";
import { maySee } from "../../core/audience";
import { choicesOf } from "../../core/choices";
import { faceOf } from "../../core/faces";
import { say } from "../../core/wording";
import { isHelpless } from "../../rules/creature";
import { sleepsInArmor } from "../../state/rest";
import { characterAt } from "../../state/shapes";
import { shareChoices } from "./dialog/meal-view";
import type { Choice, Morning, MorningRow } from "./morning";
import { TASKS, type DayPlan, type Member } from "./plan";

interface Option {
  value: string | number;
  label: string;
  selected: boolean;
}

function optionsFor(member: Member, actor: Actor, row: MorningRow, { hasBerries }: Morning): Record<Choice, Option[]> {
  const isOffered = ({ value, selected }: Option) => value !== "goodberries" || hasBerries || selected;
  const armor = (member.inArmor ?? sleepsInArmor(actor)) ? "on" : "off";
  return {
    task: choicesOf(TASKS, member.task, (task) =>
      say(task === "none" ? "Travel.Morning.NoTask" : `Travel.Task.${task}`),
    ),
    food: shareChoices("food", member.food).filter(isOffered),
    water: shareChoices("water", member.water),
    inArmor: choicesOf(["on", "off"], armor, (each) => say(`Travel.Morning.Armor.${each}`, { armor: row.armor ?? "" })),
  };
}

function rowView(row: MorningRow, { actors }: DayPlan, morning: Morning) {
  const [member, actor] = [actors.find((each) => each.actor === row.uuid), characterAt(row.uuid)];
  if (!member || !actor || isDead(actor) || !maySee("sheet", actor)) return [];
  const options = optionsFor(member, actor, row, morning);
  const groups = row.choices.map((choice) => ({
    choice,
    label: say(`Travel.Morning.Choice.${choice}`),
    options: options[choice],
    isFixed: row.fixed.includes(choice),
  }));
  const chosen = groups.map(({ choice, options }) =>
    say(`Travel.Morning.Chosen.${choice}`, { value: options.find(({ selected }) => selected)?.label ?? "" }),
  );
  const rolls = (isHelpless(snapshot(actor)) ? [] : row.due).map(({ stage, terrain }) => ({
    stage,
    label: say(`Travel.Morning.Roll.${member.task}`, { terrain }),
  }));
  return {
    uuid: row.uuid,
    name: row.name,
    face: faceOf(actor),
    // The GM answers in the travel window, where the whole party fits.
    groups: actor.isOwner && !game.user.isGM && groups,
    chosen: chosen.join(" · "),
    rolls: actor.isOwner ? rolls : [],
    isAwaited: !actor.isOwner && rolls.length > 0,
  };
}

export const morningView = (morning: Morning, plan: DayPlan) => ({
  outset: morning.outset,
  rows: morning.rows.flatMap((row) => rowView(row, plan, morning)),
});
