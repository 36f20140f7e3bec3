import { vigilanceOf } from "../../adapter/campers";
import { hitPointsOf, isDead } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { faceOf } from "../../core/faces";
import { isOn } from "../../core/house-rules";
import { formatClock, formatSpan } from "../../core/time-wording";
import { listOf, say } from "../../core/wording";
import { objection } from "../../rules/camp/benefit";
import { activityAt, dawnOf, gapsOf, restEnd, slotStart, watchersAt } from "../../rules/camp/schedule";
import { ALL_SLOTS, SLOTS, spareSlots } from "../../rules/camp/watches";
import { armorTrade } from "./armor";
import { spanOf } from "./lines";
import { isDown } from "./sleep";
import { isKeptUp, present, rulesOfNight, type Camper, type Night } from "./state";

const ICONS = { watch: "fa-eye", sleep: "fa-moon", trance: "fa-spa", up: "fa-mug-hot", out: "fa-eye-slash" };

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

type Column = ReturnType<typeof columnsOf>[number];

function statusOf(night: Night, camper: Camper, actor: Actor): string {
  if (isDead(actor)) return "dead";
  if (isDown(actor)) return hitPointsOf(actor) <= 0 ? "down" : "helpless";
  const activity = activityAt(night, camper, now());
  return activity === "sleep" && isKeptUp(camper) ? "woken" : activity;
}

function warningOf(night: Night, camper: Camper) {
  const rules = rulesOfNight(night);
  const problem = !camper.rested && objection(camper, night.gritty, rules);
  const span = (slots: number) => formatSpan(slotStart(night, slots) - night.start);
  return (
    problem &&
    say(`Camp.Warning.${problem}`, {
      span: span(camper.slots.length),
      limit: span(spareSlots(camper.need, rules.figures)),
    })
  );
}

function factsOf(actor: Actor): string[] {
  const { passive, darkvision, lights, alert } = vigilanceOf(actor);
  return [
    say("Camp.Fact.Passive", { passive }),
    darkvision ? say("Camp.Fact.Darkvision", { range: darkvision }) : say("Camp.Fact.NoDarkvision"),
    listOf(lights) || say("Camp.Fact.NoLight"),
    ...(alert ? [say("Camp.Fact.Alert")] : []),
  ];
}

const activityView = (activity: keyof typeof ICONS) => ({
  activity,
  icon: ICONS[activity],
  hint: say(`Camp.Activity.${activity}`),
});

function cellOf(night: Night, camper: Camper, { slot, from, clock, isFixed }: Column) {
  const doing = activityView(activityAt(night, camper, from));
  const label = say("Camp.Cell", { name: camper.name, clock, activity: doing.hint });
  return { ...doing, slot, label, isFixed, isChosen: camper.slots.includes(slot) };
}

/** The night as a table with a row for each camper: a plan, or with `isLive` the night under way. Null with no campers. */
export function timelineOf(night: Night, isLive: boolean) {
  const columns = columnsOf(night, isLive);
  const rows = present(night.campers).map(({ camper, actor }, index) => {
    const { uuid, name, rested, allowed } = camper;
    const [status, warning] = [(isLive || isDown(actor)) && statusOf(night, camper, actor), warningOf(night, camper)];
    return {
      index,
      uuid,
      name,
      face: faceOf(actor),
      status: status && say(`Camp.Activity.${status}`),
      canShake: status === "sleep" && isOn("waking"),
      cells: columns.map((column) => cellOf(night, camper, column)),
      ends: formatClock(restEnd(night, camper)),
      width: columns.length + 2,
      facts: factsOf(actor),
      rested: rested?.text,
      warning: warning && { text: warning, allowed, tone: allowed ? "grit-hint" : "grit-bad" },
      trade: armorTrade(night, camper, actor),
    };
  });
  const gaps = listOf(gapsOf(night).map(({ from, to }) => spanOf(from, to)));
  const cover = gaps
    ? { text: say("Camp.Gaps", { gaps }), tone: "grit-bad" }
    : { text: say("Camp.NoGaps"), tone: "grit-good" };
  const isAnyOut = rows.some(({ cells }) => cells.some(({ activity }) => activity === "out"));
  const legend = (Object.keys(ICONS) as (keyof typeof ICONS)[])
    .filter((each) => each !== "out" || isAnyOut)
    .map(activityView);
  return rows.length > 0 ? { columns, rows, cover, legend } : null;
}
