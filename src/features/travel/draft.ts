import { membersOf, primaryParty } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { selectedCreatures } from "../../adapter/tokens";
import { figures } from "../../core/figures";
import { valueIn, type Field } from "../../core/form-fields";
import { parseInput } from "../../core/refusal";
import { typed } from "../../core/schemas";
import { fromShown, type Measure } from "../../core/units";
import { STANDARD_FIGURES } from "../../rules/figures";
import { totalHours } from "../../rules/travel/pace";
import { tidy } from "../../rules/travel/supplies";
import { defaultTravellers, partyFor } from "../../state/company";
import { placeStore } from "../../state/journey";
import { characterAt } from "../../state/shapes";
import { dayPlanSchema, journeyStore, newMember, type DayPlan, type Member } from "./plan";

/** What is in a number field: null when it is blank, and text or NaN when it cannot be read. */
export type TypedNumber = number | string | null;
type Typed<T, Numbers extends keyof T> = Omit<T, Numbers> & Record<Numbers, TypedNumber>;

/** What the dialog holds: a plan that may not be valid yet, and the creatures that could come along but do not. */
export type Draft = Typed<Omit<DayPlan, "actors" | "stages">, "distance"> & {
  stages: Typed<DayPlan["stages"][number], "hours" | "speed">[];
  actors: (Typed<Member, "speed"> & { going: boolean })[];
};

/** Yesterday's wolf is today's druid. */
function uuidNow(uuid: string) {
  const actor = characterAt(uuid);
  return actor ? uuidOf(actor) : uuid;
}

/**
 * A plan's values, yesterday's by default, for a group's members or for the selected tokens. One selected token is often
 * left over from something else, so it sets out alone only where there is no party.
 */
export function newDraft(group: Actor | null, open?: DayPlan): Draft {
  const last = open ?? journeyStore.read().plan;
  const selected = selectedCreatures().map(uuidOf);
  const bySelection = !group && !open && selected.length > (primaryParty() ? 1 : 0);
  const party = group ?? (bySelection ? partyFor(selected) : primaryParty());
  const uuid = open?.party ?? (party ? uuidOf(party) : "");
  const usual =
    last?.party === uuid ? last.actors.map(({ actor }) => uuidNow(actor)) : defaultTravellers(party).map(uuidOf);
  const going = bySelection ? selected : usual;
  const listed = new Set([...going, ...(party ? membersOf(party).map(uuidOf) : []), ...selected]);
  const draft: Draft = {
    ...parseInput(dayPlanSchema, { stages: [placeStore.read()], ...last, party: uuid, actors: [{ actor: "" }] }),
    actors: [...listed].map((actor) => ({
      ...(last?.actors.find((member) => member.actor === actor) ?? newMember(actor)),
      ...(!open && { inArmor: null }),
      going: going.includes(actor),
    })),
  };
  if (last && !open) keepFullDay(draft, journeyStore.read().fullDay ?? STANDARD_FIGURES.marchAfterHours);
  return draft;
}

/** A plan for a full day, when that was so many hours, is one for a full day still. Its last stages give or take. */
export function keepFullDay({ stages }: Draft, was: number) {
  const planned = stages.map(({ hours }) => ({ hours: Number(hours) }));
  const { marchAfterHours } = figures();
  if (was === marchAfterHours || totalHours(planned) !== was) return;
  for (const [index, stage] of stages.entries()) {
    const left = Math.max(0, tidy(marchAfterHours - totalHours(planned.slice(0, index))));
    stage.hours = index === stages.length - 1 ? left : Math.min(left, Number(stage.hours));
  }
}

export function addSelected({ actors }: Draft) {
  for (const uuid of selectedCreatures().map(uuidOf)) {
    const listed = actors.find(({ actor }) => actor === uuid);
    if (listed) listed.going = true;
    else actors.push({ ...newMember(uuid), going: true });
  }
}

function valueFor(field: Field): unknown {
  const value = valueIn(field);
  const measure = field.dataset.measure as Measure | undefined;
  if (measure && typeof value === "number") return value === 0 ? null : fromShown(measure, value);
  return /\.(food|water)$/.test(field.name) ? typed(value) : value;
}

export function editDraft(draft: Draft, field: Field) {
  const [{ name }, value] = [field, valueFor(field)];
  if (name === "night" && [value, draft.night].includes("safe")) {
    const hours = value === "safe" ? 0 : Math.floor(figures().marchAfterHours / draft.stages.length);
    for (const stage of draft.stages) stage.hours = hours;
  }
  const paths = name.startsWith("all.")
    ? draft.actors.map((_, index) => name.replace("all", `actors.${index}`))
    : [name];
  for (const path of paths) foundry.utils.setProperty(draft, path, value);
}

export const addStage = ({ stages }: Draft) =>
  stages.push(...stages.slice(-1).map((stage) => ({ ...stage, hours: 0 })));
