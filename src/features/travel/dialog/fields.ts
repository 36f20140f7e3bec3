import * as v from "valibot";
import { actorAt } from "../../../adapter/documents";
import { parseField, parseInput, withLabels } from "../../../core/refusal";
import { between, wholeBetween } from "../../../core/schemas";
import { toShown, unitName, type Measure } from "../../../core/units";
import { say } from "../../../core/wording";
import { mostHours } from "../day-options";
import type { Draft, TypedNumber } from "../draft";
import { dayPlanSchema, LIMITS, MEMBER_FIELDS, RANGES, type DayPlan } from "../plan";

/** The dialog's numbers, which are shown and checked in the world's units and under their labels. */

/** What a field shows. Text that is no number stays as it was typed. */
export function shownIn(value: TypedNumber, measure?: Measure): number | string {
  if (typeof value !== "number") return value ?? "";
  if (Number.isNaN(value)) return "";
  return measure ? toShown(measure, value) || "" : value;
}

/** Such a field may be left blank. */
function checkMeasured(label: string, value: TypedNumber, measure: keyof typeof RANGES) {
  const [least, most] = RANGES[measure];
  const range = between(toShown(measure, least), Math.floor(toShown(measure, most)), unitName(measure));
  parseField(label, v.nullable(range), typeof value === "number" ? toShown(measure, value) : value);
}

const labelFor = (key: string, of?: string) => (of ? say("Error.FieldOf", { field: say(key), of }) : say(key));

/** The options that a plan as a whole can be refused for. */
const LABELS: Partial<Record<string, string>> = {
  actors: "Travel.Row.Traveller",
  hours: "Travel.Stage.Hours",
  speed: "Travel.Stage.Speed",
  terrain: "Terrain.Name",
};

export const withDialogLabels = <T>(work: () => T) => withLabels((field) => LABELS[field] && say(LABELS[field]), work);

function checkNumbers(draft: Draft) {
  checkMeasured(say("Travel.Distance"), draft.distance, "miles");
  for (const [index, { hours, speed }] of draft.stages.entries()) {
    const stage = draft.stages.length > 1 ? say("Travel.Stage.Numbered", { number: index + 1 }) : undefined;
    parseField(labelFor("Travel.Stage.Hours", stage), between(0, mostHours(draft)), hours);
    checkMeasured(labelFor("Travel.Stage.Speed", stage), speed, "feet");
  }
  for (const { actor, by, speed } of draft.actors) {
    if (by === "mount") checkMeasured(labelFor("Travel.Stage.Speed", actorAt(actor)?.name), speed, "feet");
  }
}

export function planOf(draft: Draft): DayPlan {
  const present = draft.actors.filter(({ going, actor }) => going && actorAt(actor));
  checkNumbers({ ...draft, actors: present });
  // Only a rider's speed is on show, so a bad one that is left over from riding is forgotten.
  const actors = draft.actors.flatMap(({ going, speed, ...member }) =>
    going && actorAt(member.actor) ? { ...member, speed: v.is(MEMBER_FIELDS.speed, speed) ? speed : null } : [],
  );
  return withDialogLabels(() => parseInput(dayPlanSchema, { ...draft, actors }));
}

export const daysIn = (days: TypedNumber) => parseField(say("Travel.Days"), wholeBetween(1, LIMITS.days), days);
