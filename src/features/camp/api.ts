import * as v from "valibot";
import { isCreature, membersOf } from "../../adapter/dnd5e";
import { actorAt, uuidOf } from "../../adapter/documents";
import { lengths, now } from "../../adapter/time";
import { actorIn, documentOf } from "../../core/arguments";
import { undoCard } from "../../core/cards";
import { figures } from "../../core/figures";
import { parseInput, refuse, refuseField } from "../../core/refusal";
import { choiceOf, listUpTo, optionsOf, wholeBetween } from "../../core/schemas";
import { NOISES } from "../../rules/camp/waking";
import { ALL_SLOTS, SLOTS, spareSlots } from "../../rules/camp/watches";
import { CAMPSITES } from "../../rules/rest";
import { latestStore } from "../../state/journey";
import { currentShape } from "../../state/shapes";
import { findTerrain } from "../../state/terrains";
import { beginCamp } from "./begin";
import { endCamp, runNight } from "./ending";
import { addExertion } from "./interruptions";
import { planFor, usualCampers } from "./plan";
import { camperUuid, MAX_CAMPERS, shapeAt, sleepNeedOf, type Ending } from "./state";
import { campStatus } from "./status";
import { goTo, minutesSchema, relocate, relocationSchema, resume } from "./steps";
import { summaryCard } from "./summary-card";
import { makeNoise, shakeAwake } from "./waking";
import { openCamp } from "./window";

/** The creature that an actor or a token stands for, or a group's members. */
function creaturesOf(input: unknown): Actor[] {
  const actor = actorIn(input);
  if (actor && actor.type === "group") return membersOf(actor);
  return actor && isCreature(actor) ? [actor] : [];
}

const asList = (input: unknown): unknown[] => (Array.isArray(input) ? input : [input]);

const creatures = v.pipe(
  v.unknown(),
  v.transform(asList),
  listUpTo(v.unknown(), MAX_CAMPERS),
  v.check((list) => list.every((each) => creaturesOf(each).length > 0), "Camp.Error.NotCreature"),
  v.transform((list) => [...new Set(list.flatMap(creaturesOf).map(currentShape))]),
  v.check((list) => list.length > 0, "Camp.Error.Empty"),
);

const hours = v.optional(wholeBetween(0, SLOTS));

/** A watch is its watchers alone, or `{ actors, from, hours }`. */
const watchSchema = v.pipe(
  v.unknown(),
  v.transform((input) => (Array.isArray(input) || documentOf(input) ? { actors: input } : input)),
  optionsOf({ actors: creatures, from: hours, hours }),
);

const beginSchema = optionsOf({
  actors: v.optional(creatures),
  watches: v.optional(listUpTo(watchSchema, MAX_CAMPERS)),
  campsite: v.optional(choiceOf(CAMPSITES)),
  terrain: v.optional(
    v.pipe(
      v.string(),
      v.check((name) => !!findTerrain(name), "Camp.Error.Terrain"),
    ),
  ),
});

/** Each watch follows the one before, and lasts as long as its watchers can spare. */
function slotsFrom(actors: Actor[], watches: v.InferOutput<typeof watchSchema>[]): number[][] {
  let next = 0;
  const spans = watches.map(({ actors: watchers, from = next, hours }, index) => {
    next =
      from + (hours ?? Math.min(SLOTS - from, ...watchers.map((actor) => spareSlots(sleepNeedOf(actor), figures()))));
    if (from >= SLOTS || next > SLOTS) refuseField(`watches.${index}`, "Camp.Error.PastDawn");
    if (!watchers.every((actor) => actors.includes(actor))) refuseField(`watches.${index}`, "Camp.Error.NotInCamp");
    return { watchers, slots: ALL_SLOTS.slice(from, next) };
  });
  return actors.map((actor) =>
    ALL_SLOTS.filter((slot) => spans.some(({ watchers, slots }) => watchers.includes(actor) && slots.includes(slot))),
  );
}

const noiseSchema = optionsOf({
  kind: choiceOf(NOISES),
  silent: v.optional(v.boolean(), false),
  origin: v.optional(v.unknown()),
});

const uuidsIn = (options: unknown) => parseInput(optionsOf({ actors: creatures }), options).actors.map(camperUuid);

async function end(ending: Ending) {
  const summary = summaryCard.read((await endCamp(ending)) ?? "");
  const rests = summary?.night.campers.map(({ uuid, rested }) => ({
    actor: shapeAt(uuid),
    endedAt: rested?.at,
    text: rested?.text,
    notes: rested?.notes,
  }));
  return summary ? { endedAt: summary.at, rests } : null;
}

export const campApi = {
  open: async (options: unknown = {}) =>
    openCamp(parseInput(optionsOf({ actors: v.optional(creatures) }), options).actors),

  async begin(options: unknown = {}) {
    const { actors = usualCampers().map(currentShape), watches, campsite, terrain } = parseInput(beginSchema, options);
    const plan = planFor(actors, watches && slotsFrom(actors, watches));
    return beginCamp({
      ...plan,
      campsite: campsite ?? plan.campsite,
      terrain: findTerrain(terrain ?? "")?.key ?? plan.terrain,
    });
  },

  async noise(options: unknown) {
    const { origin, ...noise } = parseInput(noiseSchema, options);
    const token = documentOf(origin);
    if (noise.kind === "whisper" && token?.documentName !== "Token") refuseField("origin", "Camp.Error.NotToken");
    const results = await makeNoise({ ...noise, origin: token && uuidOf(token) });
    return results.map(({ uuid, ...result }) => ({ actor: actorAt(uuid), ...result }));
  },

  async shake(options: unknown) {
    const { actors, by } = parseInput(optionsOf({ actors: creatures, by: v.optional(creatures) }), options);
    for (const actor of actors) await shakeAwake({ uuid: camperUuid(actor), by: by?.map(uuidOf)[0] });
  },

  async advance(options: unknown) {
    const { minutes } = parseInput(optionsOf({ minutes: minutesSchema }), options);
    return (await goTo(now() + Math.round(minutes * lengths().minute))) ? "encounter" : "watch";
  },

  next: () => runNight("watch"),
  run: () => runNight("dawn"),
  exertion: async (options: unknown) => addExertion(uuidsIn(options)),
  resume: () => resume(null),
  relocate: async (options: unknown = {}) => relocate(parseInput(optionsOf(relocationSchema.entries), options)),
  shortRest: () => end("short"),
  finish: () => end("dawn"),
  cancel: () => end("cancel"),

  async undo() {
    const id = latestStore.read() ?? "";
    if (!summaryCard.read(id)) refuse("Camp.Error.NoNight");
    await undoCard(id);
  },

  status: campStatus,
};
