import { vigilanceOf } from "../../adapter/campers";
import { hitPointsOf } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { houseRules } from "../../core/house-rules";
import { formatClock, formatSpan } from "../../core/time-wording";
import { listOf, say } from "../../core/wording";
import { objection } from "../../rules/camp/benefit";
import { activityAt, dawnOf, gapsOf, restEnd, slotStart, watchersAt } from "../../rules/camp/schedule";
import { ALL_SLOTS, SLOTS, SPARE_SLOTS } from "../../rules/camp/watches";
import { armorTrade } from "./armor";
import { spanOf } from "./lines";
import { isKeptUp, present, type Camper, type Night } from "./state";

const ICONS = { watch: "fa-eye", sleep: "fa-moon", trance: "fa-spa", up: "fa-mug-hot" };

/** A column for each slot, and one more for all that interruptions or a travel day add. */
function columnsOf(night: Night, isLive: boolean) {
  const dawn = dawnOf(night);
  return [...ALL_SLOTS, ...(dawn > slotStart(night, SLOTS) ? [SLOTS] : [])].map((slot) => {
    const [from, to] = [slotStart(night, slot), slot < SLOTS ? slotStart(night, slot + 1) : dawn];
    return {
      slot,
      from,
      clock: formatClock(from),
      isNow: isLive && now() >= from && now() < to,
      isFixed: slot === SLOTS || (isLive && now() >= to),
      isGap: from < dawn && watchersAt(night, from).length === 0,
    };
  });
}

function statusOf(night: Night, camper: Camper, actor: Actor): string {
  if (hitPointsOf(actor) <= 0) return "down";
  const activity = activityAt(night, camper, now());
  return activity === "sleep" && isKeptUp(camper) ? "woken" : activity;
}

function warningOf(night: Night, camper: Camper) {
  const problem = !camper.rested && objection(camper, night.gritty, houseRules());
  const span = (slots: number) => formatSpan(slotStart(night, slots) - night.start);
  return (
    problem &&
    say(`Camp.Warning.${problem}`, { span: span(camper.slots.length), limit: span(SPARE_SLOTS[camper.need]) })
  );
}

/** The night as a table with a row for each camper: a plan, or with `isLive` the night under way. */
export function timelineOf(night: Night, isLive: boolean) {
  const columns = columnsOf(night, isLive);
  const rows = present(night.campers).map(({ camper, actor }) => ({
    ...camper,
    ...vigilanceOf(actor),
    lights: listOf(vigilanceOf(actor).lights),
    status: isLive && statusOf(night, camper, actor),
    ends: formatClock(restEnd(night, camper)),
    warning: warningOf(night, camper),
    trade: armorTrade(night, camper, actor),
    cells: columns.map((column) => {
      const activity = activityAt(night, camper, column.from);
      return { ...column, activity, isChosen: camper.slots.includes(column.slot) };
    }),
  }));
  const gaps = listOf(gapsOf(night).map(({ from, to }) => spanOf(from, to)));
  return { columns, width: columns.length + 2, rows, gaps, icons: ICONS };
}
