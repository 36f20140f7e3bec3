import { membersOf, primaryParty } from "../../adapter/dnd5e";
import { actorAt, uuidOf } from "../../adapter/documents";
import { selectedCreatures } from "../../adapter/tokens";
import { parseInput } from "../../core/refusal";
import { typed } from "../../core/schemas";
import { fromShown, type Measure } from "../../core/units";
import { FIGURES } from "../../rules/figures";
import { placeStore } from "../../state/journey";
import { dayPlanSchema, defaultTravellers, journeyStore, newMember, partyFor, type DayPlan, type Member } from "./plan";

/** What the dialog holds: a plan that may not be valid yet, and the creatures that could come along but do not. */
export type Draft = Omit<DayPlan, "actors"> & { actors: (Member & { going: boolean })[] };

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
  const usual = last?.party === uuid ? last.actors.map(({ actor }) => actor) : defaultTravellers(party).map(uuidOf);
  const going = bySelection ? selected : usual;
  const listed = new Set([...going, ...(party ? membersOf(party).map(uuidOf) : []), ...selected]);
  return {
    ...parseInput(dayPlanSchema, { stages: [placeStore.read()], ...last, party: uuid, actors: [{ actor: "" }] }),

    actors: [...listed].map((actor) => ({
      ...(last?.actors.find((member) => member.actor === actor) ?? newMember(actor)),
      ...(!open && { inArmor: null }),
      going: going.includes(actor),
    })),
  };
}

export function addSelected({ actors }: Draft) {
  for (const uuid of selectedCreatures().map(uuidOf)) {
    const listed = actors.find(({ actor }) => actor === uuid);
    if (listed) listed.going = true;
    else actors.push({ ...newMember(uuid), going: true });
  }
}

export function editDraft(draft: Draft, field: HTMLInputElement) {
  const { name, type, checked } = field;
  const value = name.endsWith("terrain") ? field.value : typed(field.value);
  const measure = field.dataset.measure as Measure | undefined;
  const set = (path: string, to: unknown) => foundry.utils.setProperty(draft, path, to);
  if (name === "night" && [value, draft.night].includes("safe")) {
    for (const stage of draft.stages)
      stage.hours = value === "safe" ? 0 : Math.floor(FIGURES.marchAfterHours / draft.stages.length);
  }
  if (name.startsWith("all.")) {
    for (const index of draft.actors.keys()) set(name.replace("all", `actors.${index}`), value);
    field.value = "";
  } else if (measure) set(name, value ? fromShown(measure, Number(value)) : null);
  else set(name, type === "checkbox" ? checked : value);
}

export function planOf({ actors, ...plan }: Draft): DayPlan {
  const going = actors.flatMap(({ going, ...member }) => (going && actorAt(member.actor) ? member : []));
  return parseInput(dayPlanSchema, { ...plan, actors: going });
}
