import * as v from "valibot";
import { typeOf } from "../../adapter/dnd5e";
import { actorAt } from "../../adapter/documents";
import { defineCard } from "../../core/cards";
import { receiptsSchema } from "../../core/receipts";
import { formatClock } from "../../core/time-wording";
import { say } from "../../core/wording";
import { isLatest } from "../../state/journey";
import { undoNight } from "./ending";
import { checkLines, interruptionLine, spanOf, waitLine } from "./lines";
import { ENDINGS, nightSchema, type Camper } from "./state";
import { openCamp } from "./window";

const summarySchema = v.object({
  ending: v.picklist(ENDINGS),
  at: v.number(),
  night: nightSchema,
  /** The night just before it ended, how the campers got up, and what else the ending changed. Null once undone. */
  undo: v.nullable(v.object({ night: nightSchema, rising: receiptsSchema, receipts: receiptsSchema })),
});

function row({ uuid, name, rested, armor, inArmor }: Camper) {
  const actor = actorAt(uuid);
  // An NPC's hit points and armor are for its owners.
  if (!game.user.isGM && !(actor && (actor.isOwner || typeOf(actor) === "character"))) return { name };
  const notes = [...(rested?.notes ?? []), ...(game.user.isGM ? (rested?.gmNotes ?? []) : [])];
  return {
    name,
    at: rested && formatClock(rested.at),
    text: rested?.text ?? say("Camp.Rest.None"),
    notes,
    armorOff: !inArmor && armor,
  };
}

export const summaryCard = defineCard("campSummary", summarySchema, {
  template: "camp/summary",
  page: "camp",
  view: ({ ending, at, night, undo }, id) => ({
    title: say(`Camp.Ending.${ending}`),
    aside: spanOf(night.start, at),
    lines: [waitLine(night), ...night.interruptions.map((each) => interruptionLine(night, each))].filter(Boolean),
    rows: night.campers.map(row),
    isShort: ending === "short",
    checks: game.user.isGM ? checkLines(night) : [],
    undone: !undo,
    undoable: undo && isLatest(id),
  }),
  actions: {
    undo: ({ id }): Promise<void> => undoNight({ id, whole: true }),
    async back({ id }): Promise<void> {
      await undoNight({ id, whole: false });
      await openCamp();
    },
  },
});
