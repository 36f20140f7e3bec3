import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { isKeptFromTable, maySee, maySeeRoll } from "../../core/audience";
import { faceAt } from "../../core/faces";
import { rollSchema } from "../../core/schemas";
import { listOf, say } from "../../core/wording";
import { phrase } from "../../rules/phrase";
import type { Result, Walked } from "../../rules/travel/play";
import { gainsOf } from "../../state/rest";
import { terrainName } from "../../state/terrains";
import { sameSave, type Saved } from "./saves";

const MARK_ICONS = {
  storm: "fa-cloud-showers-heavy",
  march: "fa-person-hiking",
  water: "fa-droplet-slash",
  food: "fa-utensils",
  hungry: "fa-utensils",
  berries: "fa-seedling",
  sleep: "fa-bed",
  fatal: "fa-skull",
  unrested: "fa-bed",
  stays: "fa-bed",
  eased: "fa-moon",
  saved: "fa-check",
  // A rest's note of what is the same every night. It gets no word in the row.
  routine: null,
};
type Mark = keyof typeof MARK_ICONS;
const MARKS = Object.keys(MARK_ICONS) as Mark[];

/** One thing that happened, as a card tells it. */
export const lineSchema = v.object({
  text: v.string(),
  /** Whoever may not see the roll does not see the line. */
  roll: v.optional(rollSchema),
  /** For the GM alone. */
  secret: v.optional(v.boolean()),
  /** It tells of a creature's sheet, and is for those who may see that. */
  ofSheet: v.optional(v.boolean()),
  /** On how many of a Repeat's days it happened, if more than one. */
  times: v.optional(v.number()),
  /** Its figures were not the same on all of them. */
  varies: v.optional(v.boolean()),
  /** What a rest gave back, which a Repeat adds up. */
  gains: v.optional(v.object({ hitPoints: v.number(), hitDice: v.number() })),
  tone: v.optional(v.picklist(["good", "bad"])),
  isHeadline: v.optional(v.boolean()),
  /** The creature, by uuid, whose face goes with it. */
  of: v.optional(v.string()),
  /** What a creature's folded row shows of it. */
  mark: v.optional(v.picklist(MARKS)),
});

export type Line = v.InferOutput<typeof lineSchema>;

const isShownOf =
  (actor: Actor | null) =>
  ({ roll, secret, ofSheet }: Line) =>
    (!secret || game.user.isGM) && (!ofSheet || maySee("sheet", actor)) && (!roll || maySeeRoll(roll));

/** A word or two for each kind of thing in the lines that this user may read. */
export function tagsView(lines: Line[], about = "") {
  const shown = lines.filter(isShownOf(actorAt(about)));
  const tags = MARKS.flatMap((mark) => {
    const [line, icon] = [shown.find((each) => each.mark === mark), MARK_ICONS[mark]];
    return line && icon ? { mark, icon, text: say(`Travel.Mark.${mark}`), tone: line.tone } : [];
  });
  const hasUnseenRoll = lines.some(({ roll }) => roll && !maySeeRoll(roll));
  return tags.length > 1 || hasUnseenRoll ? tags.filter(({ mark }) => mark !== "saved") : tags;
}

/** Whether all that this user may read is what any night brings. */
export const isRoutine = (lines: Line[], about = "") =>
  lines.filter(isShownOf(actorAt(about))).every(({ gains, mark }) => gains ?? mark === "routine");

/** The lines that this user may read, for the "parts/lines" partial. `about` is the uuid of the creature they tell of. */
export function linesView(lines: Line[], about?: string) {
  const actor = about ? actorAt(about) : null;
  return lines.filter(isShownOf(actor)).map(({ text, tone, secret, ofSheet, times, varies, isHeadline, of }) => ({
    text: times ? say(varies ? "Travel.Repeated.Varies" : "Travel.Repeated.Times", { text, count: times }) : text,
    tone,
    isHeadline,
    face: of && faceAt(of),
    secret: secret === true || (ofSheet === true && game.user.isGM && isKeptFromTable("sheet", actor)),
  }));
}

export const roundedHours = (hours: number) => Math.max(Math.sign(hours) / 10, Math.round(hours * 10) / 10);

/** Whether every player may read it, for what they all share. */
export const isPublic = ({ roll, secret, ofSheet }: Line, about = "") =>
  !secret && (roll?.visibility ?? "public") === "public" && !(ofSheet && isKeptFromTable("sheet", actorAt(about)));

export function stretchLine({ stage, pace, hours, limit, isStopped }: Walked): Line {
  const data = { terrain: terrainName(stage.terrain), pace: say(`Travel.Pace.${pace}`), count: roundedHours(hours) };
  const travelled = hours > 0 && say(stage.road ? "Travel.Summary.RoadLeg" : "Travel.Summary.Leg", data);
  const capped = limit && (pace !== stage.pace || isStopped) && say(limit);
  return { text: [travelled, capped].filter(Boolean).join(" ") };
}

export function resultLine(result: Result, saves: Saved[]): Line {
  const { dc, total, level, to, levels } = result;
  const roll = dc === null ? undefined : saves.find(sameSave(result))?.roll;
  const cause =
    roll?.mode === "disadvantage" ? phrase("Travel.Summary.Hindered", { cause: result.cause }) : result.cause;
  const data = { cause, dc: dc ?? 0, total: total ?? 0, count: levels };
  const mark = MARKS.find((each) => result.step.replace("downpour", "storm").startsWith(each));
  if (dc === null) return { text: say("Travel.Summary.Gained", data), tone: "bad", mark };
  if (to === level) return { text: say("Travel.Summary.Passed", data), roll, mark: "saved" };
  return { text: say("Travel.Summary.Failed", data), roll, tone: "bad", mark };
}

export function gainsLine(gains: NonNullable<Line["gains"]>): Line {
  return { text: say("Travel.Summary.Rested", { gains: listOf(gainsOf(gains)) }), gains, ofSheet: true };
}
