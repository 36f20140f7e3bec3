import * as v from "valibot";
import { hasFeat } from "../../adapter/campers";
import { actorAt, uuidOf } from "../../adapter/documents";
import { now, restLength } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import { receiptsSchema } from "../../core/receipts";
import { refuse } from "../../core/refusal";
import { defineStore } from "../../core/stored";
import { say } from "../../core/wording";
import { CAUSES } from "../../rules/camp/interruptions";
import { activityAt } from "../../rules/camp/schedule";
import { ALL_SLOTS, SLEEP_NEEDS, type SleepNeed } from "../../rules/camp/watches";
import type { KeptRules } from "../../rules/kept-rules";
import { CAMPSITES } from "../../rules/rest";
import { hasExemption } from "../../state/exemptions";
import { placeSchema } from "../../state/journey";
import { keptRulesEntries, restRules, wasOn } from "../../state/rest-rules";
import { currentShape, formsOf, trueSelf } from "../../state/shapes";
import { triedSchema } from "../../state/tasks";

export const MAX_CAMPERS = 50;

export const texts = v.array(v.string());
export const slotsSchema = v.array(v.picklist(ALL_SLOTS));

const armorSchema = v.object({ uuid: v.string(), name: v.string(), weight: v.picklist(["light", "medium", "heavy"]) });

const camperSchema = v.object({
  /** Of the character itself, whatever shape it is in. */
  uuid: v.string(),
  name: v.string(),
  need: v.picklist(SLEEP_NEEDS),
  slots: slotsSchema,
  missed: v.optional(slotsSchema),
  tooHurt: v.boolean(),
  doomed: v.optional(v.boolean()),
  /** It has foraged or searched tonight, in this camp or in one that was called off. */
  hasTried: v.optional(v.boolean()),
  allowed: v.boolean(),
  /** The armor that would spoil its rest. Unless `inArmor`, it is off for the night. */
  armor: v.nullable(armorSchema),
  inArmor: v.boolean(),
  worn: v.optional(v.array(v.object({ armor: armorSchema, from: v.number(), to: v.nullable(v.number()) }))),
  /** What became of armor that the camp took off, once the night has ended; null if there is nothing to tell. */
  armorEnd: v.optional(v.nullable(v.picklist(["BackOn", "StillOff"]))),
  /** Woken or disturbed, it stays up until then, or until the GM resumes the night. */
  upUntil: v.nullable(v.number()),
  /** When its last long rest before this night ended. Any other time means that it has rested without the camp. */
  lastRest: v.nullable(v.number()),
  /** The same, by dnd5e's own card, which is all that a rest leaves while the module is disabled. */
  lastRestCard: v.optional(v.number()),
  rested: v.nullable(
    v.object({
      at: v.number(),
      text: v.string(),
      notes: texts,
      gmNotes: texts,
      levels: v.optional(v.object({ from: v.number(), to: v.number() })),
    }),
  ),
});

export const nightSchema = v.object({
  /** Also the id of the night's card. */
  id: v.string(),
  /** Counts the changes, so that a click on an outdated window does nothing. */
  revision: v.number(),
  start: v.number(),
  length: v.number(),
  hour: v.number(),
  until: v.nullable(v.number()),
  ...keptRulesEntries,
  gritty: v.boolean(),
  campsite: v.picklist(CAMPSITES),
  safeDay: v.boolean(),
  place: placeSchema,
  campers: v.array(camperSchema),
  interruptions: v.array(
    v.object({
      id: v.string(),
      at: v.number(),
      causes: v.array(v.picklist(CAUSES)),
      actors: texts,
      combat: v.nullable(v.string()),
      open: v.boolean(),
    }),
  ),
  /** The encounter check of each watch that has begun. The text is blank where there was no chance. */
  checks: v.array(
    v.object({
      at: v.number(),
      hit: v.boolean(),
      text: v.string(),
      /** The seconds into the watch at which its encounter comes, and whether the night has yet to stop for it. */
      after: v.optional(v.number()),
      isAhead: v.optional(v.boolean()),
    }),
  ),
  /** The foraging and searching that were done before bed. */
  tried: v.optional(v.array(triedSchema)),
  /** The seconds spent waiting until a long rest may begin. */
  waited: v.number(),
  /** What undoing the night takes back: how far it moved the clock, the rests that ended before dawn, and what was foraged. */
  moved: v.number(),
  rests: receiptsSchema,
});

export type Night = v.InferOutput<typeof nightSchema>;
export type Camper = Night["campers"][number];

/** A night that has stored no figures began with the defaults. */
export const keptBy = ({ figures = {}, switches }: Night): KeptRules => ({ figures, switches });

export const rulesOfNight = (night: Night) => restRules(keptBy(night));

/** Switched off, interruptions stop at once. Switched on, they start with the next night. */
export const isInterruptible = (night: Night) => isOn("interruptions") && wasOn("interruptions", night);

export const nightStore = defineStore("nightInCamp", v.nullable(nightSchema), null);

/** The GM's last step in the night, while nothing has happened since. */
export const lastStepStore = defineStore(
  "campStep",
  v.nullable(v.object({ before: nightSchema, receipts: receiptsSchema })),
  null,
);

export const watchOrderStore = defineStore(
  "watchOrder",
  v.array(
    v.object({
      uuid: v.string(),
      slots: slotsSchema,
      /** The figures that it was made for. */
      watchHours: v.exactOptional(v.number()),
      tranceHours: v.exactOptional(v.number()),
    }),
  ),
  [],
);

/** The actor that a camper now walks about as. */
export function shapeAt(uuid: string): Actor | null {
  const actor = actorAt(uuid);
  return actor && currentShape(actor);
}

export const camperUuid = (actor: Actor) => uuidOf(trueSelf(actor));

/** A copy to change. It leaves out campers who have been deleted. */
export function copyOf(night: Night): Night {
  const copy = foundry.utils.deepClone(night);
  return { ...copy, campers: copy.campers.filter(({ uuid }) => actorAt(uuid)) };
}

export const requireNight = () => copyOf(nightStore.read() ?? refuse("Camp.Error.NoCamp"));

export const camperOf = (actor: Actor | null, night = nightStore.read()) =>
  night?.campers.find(({ uuid }) => actor && [camperUuid(actor), uuidOf(actor)].includes(uuid));

export const requireCamper = (night: Night, uuid: string) =>
  night.campers.find((camper) => camper.uuid === uuid) ?? refuse("Camp.Error.NotInCamp");

/** Each camper who still exists, with its actor in its present shape. */
export const present = (campers: Camper[]) =>
  campers.flatMap((camper) => {
    const actor = shapeAt(camper.uuid);
    return actor ? [{ camper, actor }] : [];
  });

export const isKeptUp = ({ upUntil }: Camper) => upUntil !== null && now() < upUntil;

export const isAsleep = (night: Night, camper: Camper) =>
  !camper.rested && activityAt(night, camper, now()) === "sleep" && !isKeptUp(camper);

export const isDisturbed = (night: Night) =>
  night.campers.some(isKeptUp) || night.interruptions.some(({ open }) => open);

export const ENDINGS = ["dawn", "short", "cancel"] as const;
export type Ending = (typeof ENDINGS)[number];

export function sleepNeedOf(actor: Actor): SleepNeed {
  if (hasExemption(actor, "noSleep")) return "none";
  return hasFeat(actor, "trance") ? "trance" : "sleep";
}

export const canSettle = (night: Night) => now() - night.start >= restLength("short");

export const noRest = (why: string, at = now()) => ({ at, text: say(why), notes: [], gmNotes: [] });

/** Whether a list of uuids names this character, in any of its shapes. */
export const isListed = (uuids: string[] | undefined, actor: Actor) =>
  formsOf(actor).some((form) => uuids?.includes(uuidOf(form)));
