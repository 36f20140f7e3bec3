import * as v from "valibot";
import { isCreature, membersOf, primaryParty } from "../../adapter/dnd5e";
import { actorAt, uuidOf } from "../../adapter/documents";
import { parseInput } from "../../adapter/refusal";
import { selectedTokens } from "../../adapter/tokens";
import { findTerrain, terrainStore } from "../../adapter/travel/terrains";
import { fromShown } from "../../adapter/travel/units";
import { DAY_HOURS } from "../../rules/travel/pace";
import {
  defaultTravellers,
  journeyStore,
  newMember,
  newStage,
  partyFor,
  planSchema,
  type Member,
  type Plan,
} from "./plan";

/** What the dialog holds: a plan that may not be valid yet, and the creatures that could come along but do not. */
export type Draft = Omit<Plan, "actors"> & { actors: (Member & { going: boolean })[]; days: number };

const selectedCreatures = () => [
  ...new Set(selectedTokens().flatMap(({ actor }) => (actor && isCreature(actor) ? actor : []))),
];

/**
 * Yesterday's values, for a group's members or for the selected tokens. One selected token is often left over from
 * something else, so it sets out alone only where there is no party.
 */
export function newDraft(group: Actor | null): Draft {
  const yesterday = journeyStore.read().plan;
  const selected = group ? [] : selectedCreatures();
  const bySelection = selected.length > (primaryParty() ? 1 : 0);
  const party = group ?? (bySelection ? partyFor(selected.map(uuidOf)) : primaryParty());
  const partyUuid = party ? uuidOf(party) : "";
  const went = yesterday?.party === partyUuid ? yesterday.actors.flatMap(({ actor }) => actorAt(actor) ?? []) : [];
  const usual = went.length > 0 || !party ? went : defaultTravellers(party);
  const going = bySelection ? selected : usual;
  const candidates = new Set([...going, ...(party ? membersOf(party) : []), ...selected]);
  const blank = v.parse(v.omit(planSchema, ["actors", "stages"]), {});
  const terrain = (key: string) => (findTerrain(key) ?? terrainStore.read()[0])?.key ?? key;
  return {
    ...blank,
    ...yesterday,
    party: partyUuid,
    days: 7,
    stages: (yesterday?.stages ?? [newStage()]).map((stage) => ({ ...stage, terrain: terrain(stage.terrain) })),
    actors: [...candidates].map((actor) => ({
      ...(yesterday?.actors.find((member) => member.actor === uuidOf(actor)) ?? newMember(actor)),
      inArmor: null,
      going: going.includes(actor),
    })),
  };
}

export function addSelected(draft: Draft) {
  for (const actor of selectedCreatures()) {
    const listed = draft.actors.find((member) => member.actor === uuidOf(actor));
    if (listed) listed.going = true;
    else draft.actors.push({ ...newMember(actor), going: true });
  }
}

function valueOf(field: HTMLInputElement): unknown {
  if (field.type === "checkbox") return field.checked;
  if (field.type !== "number") return field.value;
  const { measure } = field.dataset;
  if (field.value === "") return field.required ? "" : null;
  return measure === "feet" || measure === "miles" ? fromShown(measure, Number(field.value)) : Number(field.value);
}

/** Takes one field's new value in. */
export function edit(draft: Draft, field: HTMLInputElement) {
  const { name, value } = field;
  const set = (path: string, to: unknown) => foundry.utils.setProperty(draft, path, to);
  if (name.startsWith("all."))
    for (const index of draft.actors.keys()) set(name.replace("all", `actors.${index}`), value);
  else if (name.endsWith(".by")) {
    // The list offers fellow travellers as mounts, by uuid.
    const isMount = value.includes(".");
    set(name, isMount ? "mount" : value);
    set(name.replace(/by$/, "mount"), isMount ? value : "");
    const speed = name.replace(/by$/, "speed");
    if (value === "mount") set(speed, foundry.utils.getProperty(draft, speed) ?? USUAL_MOUNT_FEET);
  } else if (name === "night" && (value === "safe") !== (draft.night === "safe")) {
    for (const stage of draft.stages) stage.hours = value === "safe" ? 0 : Math.floor(DAY_HOURS / draft.stages.length);
    set(name, value);
  } else set(name, valueOf(field));
}

/** A riding horse. */
const USUAL_MOUNT_FEET = 60;

export function planOf(draft: Draft): Plan {
  const without = (entry: object, key: string) =>
    Object.fromEntries(Object.entries(entry).filter(([name]) => name !== key));
  const actors = draft.actors
    .filter(({ going, actor }) => going && actorAt(actor))
    .map((each) => without(each, "going"));
  return parseInput(planSchema, { ...without(draft, "days"), actors });
}
