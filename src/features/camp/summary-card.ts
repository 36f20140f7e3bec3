import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { maySee } from "../../core/audience";
import type { UndoSpec } from "../../core/card-undo";
import { defineCard } from "../../core/cards";
import { faceAt } from "../../core/faces";
import { isOn } from "../../core/house-rules";
import { receiptsSchema } from "../../core/receipts";
import { formatClock } from "../../core/time-wording";
import { say } from "../../core/wording";
import { unplayedDay, whyNotLatest } from "../../state/journey";
import { checkLines, interruptionLine, spanOf, taskLines, waitLine } from "./lines";
import { ENDINGS, nightSchema, type Camper, type Night } from "./state";

const summarySchema = v.object({
  ending: v.picklist(ENDINGS),
  at: v.number(),
  night: nightSchema,
  /** The night just before it ended, how the campers got up, and what else the ending changed. Null once undone. */
  undo: v.nullable(v.object({ night: nightSchema, rising: receiptsSchema, receipts: receiptsSchema })),
  /** It is too old to be undone, and has given up what that needs. */
  expired: v.optional(v.boolean()),
});
type NightSummary = v.InferOutput<typeof summarySchema>;

export const NIGHT_UNDO: UndoSpec<NightSummary> = {
  // The campers stay on their feet, so how they got up is not taken back.
  receipts: ({ undo }) =>
    undo && [...undo.night.rests, { kind: "time", before: 0, after: undo.night.moved }, ...undo.receipts],
  isUndone: ({ undo, expired }) => !undo && !expired,
  undone: (state) => ({ ...state, undo: null }),
  waits: whyNotLatest,
  label: "GRIT.Camp.UndoNight",
  hint: "GRIT.Camp.UndoHint",
};

/** For the "parts/row" partial. */
function row({ uuid, name, rested, armor, inArmor, armorEnd = inArmor ? null : "BackOn" }: Camper) {
  const face = faceAt(uuid);
  if (!maySee("sheet", actorAt(uuid))) return { name, face };
  const gmNotes = game.user.isGM ? (rested?.gmNotes ?? []) : [];
  const armorNote = armor && armorEnd ? [say(`Camp.Armor.${armorEnd}`, { armor: armor.name })] : [];
  const needsAttention = gmNotes.length > 0 || (!!armor && armorEnd === "StillOff");
  return {
    name,
    face,
    aside: rested && say("Camp.Rest.Until", { time: formatClock(rested.at) }),
    tags: [{ text: rested?.text ?? say("Camp.Rest.None"), ...(needsAttention && { icon: "fa-triangle-exclamation" }) }],
    lines: [...(rested?.notes ?? []), ...gmNotes, ...armorNote].map((text) => ({ text })),
  };
}

/** Whether this is the cancelled camp that the latest travel day ended in. */
const endsDay = (id: string) => unplayedDay()?.at(-1) === id && !whyNotLatest(id);

export const summaryCard = defineCard("campSummary", summarySchema, {
  template: "camp/summary",
  page: "camp",
  view(summary, id) {
    const { ending, at, night } = summary;
    const back = { action: "back", label: "GRIT.Camp.Back", hint: "GRIT.Camp.BackHint", withUndo: true };
    const undoDay = { action: "undoDay", label: "GRIT.Camp.UndoDay", hint: "GRIT.Camp.UndoDayHint", withUndo: true };
    return {
      title: say(`Camp.Ending.${ending}`),
      aside: spanOf(night.start, at),
      lines: [waitLine(night), ...night.interruptions.map((each) => interruptionLine(night, each))].filter(Boolean),
      tasks: taskLines(night),
      rows: night.campers.map(row),
      checks: game.user.isGM ? checkLines(night) : [],
      wasMet: night.checks.some(({ hit }) => hit),
      undone: NIGHT_UNDO.isUndone(summary),
      goesOn: game.user.isGM && endsDay(id),
      gmButtons: [...(isOn("camp") ? [back] : []), ...(endsDay(id) ? [undoDay] : [])],
    };
  },
  follows: ({ undo }, id) => undo !== null && [isOn("camp"), endsDay(id)],
  undo: NIGHT_UNDO,
});

/** A night without what only running it needs. A year of summaries stays in the chat log. */
export const asTold = (night: Night): Night => ({
  ...night,
  campers: night.campers.map((camper) => ({
    ...camper,
    ...(camper.armorEnd === null && { armor: null, armorEnd: undefined }),
    worn: undefined,
    lastRestCard: undefined,
  })),
  checks: night.checks.filter(({ hit, text }) => hit || text),
  rests: [],
  switches: undefined,
});
