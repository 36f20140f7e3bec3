import { membersOf, primaryParty } from "../../adapter/dnd5e";
import { actorAt, uuidOf } from "../../adapter/documents";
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
import { routeStore } from "../../state/route";
import { characterAt } from "../../state/shapes";
import { dayPlanSchema, newMember, type DayPlan, type Member } from "./plan";
import { journeyStore } from "./progress";
import { planSetAside } from "./set-aside";

/** What is in a number field: null when it is blank, and text or NaN when it cannot be read. */
export type TypedNumber = number | string | null;
type Typed<T, Numbers extends keyof T> = Omit<T, Numbers> & Record<Numbers, TypedNumber>;

/** What the dialog holds: a plan that may not be valid yet, and the creatures that could come along but do not. */
export type Draft = Typed<Omit<DayPlan, "actors" | "stages">, "distance"> & {
  stages: Typed<DayPlan["stages"][number], "hours" | "speed">[];
  actors: (Typed<Member, "speed"> & { going: boolean })[];
};

/** Yesterday's wolf is today's druid. */
export function uuidNow(uuid: string) {
  const actor = characterAt(uuid);
  return actor ? uuidOf(actor) : uuid;
}

function draftOf(plan: DayPlan | null, party: Actor | null, going: string[]): Draft {
  const listed = new Set([
    ...going,
    ...(party ? membersOf(party).map(uuidOf) : []),
    ...selectedCreatures().map(uuidOf),
  ]);
  const { terrain, road } = placeStore.read();
  const day = { stages: [{ terrain, road }], ...plan, party: party ? uuidOf(party) : "", actors: [{ actor: "" }] };
  return {
    ...parseInput(dayPlanSchema, day),
    actors: [...listed].map((actor) => ({
      ...(plan?.actors.find((member) => uuidNow(member.actor) === actor) ?? newMember(actor)),
      going: going.includes(actor),
    })),
  };
}

export const goingIn = ({ actors }: DayPlan) => actors.map(({ actor }) => uuidNow(actor));

/** A plan just as it is: an open day's, or that of a day which was cancelled or undone. */
export const draftFrom = (plan: DayPlan) => draftOf(plan, plan.party ? actorAt(plan.party) : null, goingIn(plan));

/**
 * Today's plan, for a group's members or for the selected tokens. One selected token is often left over from something else, so
 * it sets out alone only where there is no party.
 */
export function newDraft(group: Actor | null): Draft {
  const [again, { plan: yesterday, fullDay = STANDARD_FIGURES.marchAfterHours }] = [
    planSetAside(),
    journeyStore.read(),
  ];
  const last = again ?? yesterday;
  const selected = selectedCreatures().map(uuidOf);
  const bySelection = !group && selected.length > (primaryParty() ? 1 : 0);
  const party = group ?? (bySelection ? partyFor(selected) : primaryParty());
  const usual = last?.party === (party ? uuidOf(party) : "") ? goingIn(last) : defaultTravellers(party).map(uuidOf);
  const draft = draftOf(last, party, bySelection ? selected : usual);
  if (again) return draft;
  if (last) {
    nextMorning(draft, fullDay);
    keepFullDay(draft, fullDay);
  }
  followRoute(draft);
  return draft;
}

/** Choices carry over to the next day. Weather and the hours of a forced march never do. */
export function nextMorning(draft: Draft, fullDay: number) {
  Object.assign(draft, { hot: null, torrential: null, newJourney: false });
  for (const member of draft.actors) member.inArmor = null;
  const planned = draft.stages.map(({ hours }) => ({ hours: Number(hours) }));
  if (totalHours(planned) <= fullDay) return;
  draft.stages = draft.stages.flatMap((stage, index) => {
    const left = tidy(fullDay - totalHours(planned.slice(0, index)));
    return left > 0 ? { ...stage, hours: Math.min(left, Number(stage.hours)) } : [];
  });
}

/** A day on a route has one pace and length. Off it, the stage is where the party stands. */
export function followRoute(draft: Draft, onRoute = routeStore.read() !== null) {
  const [first] = draft.stages;
  if (!first || draft.onRoute === onRoute) return;
  const { terrain, road } = placeStore.read();
  const hours = totalHours(draft.stages.map((stage) => ({ hours: Number(stage.hours) })));
  Object.assign(draft, { onRoute, newJourney: false, stages: [{ ...first, terrain, road, hours }] });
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

export function valueFor(field: Field): unknown {
  const value = valueIn(field);
  const measure = field.dataset.measure as Measure | undefined;
  if (measure && typeof value === "number") return value === 0 ? null : fromShown(measure, value);
  return /\.(food|water)$/.test(field.name) ? typed(value) : value;
}

export function editDraft(draft: Draft, field: Field) {
  const [{ name }, value] = [field, valueFor(field)];
  if (name === "onRoute") followRoute(draft, value === true);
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
