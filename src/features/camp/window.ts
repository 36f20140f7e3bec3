import { actorAt, uuidOf } from "../../adapter/documents";
import { lengths, now } from "../../adapter/time";
import { selectedCreatures, selectedTokens } from "../../adapter/tokens";
import { houseRules, requireOn } from "../../core/house-rules";
import { liveWindow } from "../../core/live-window";
import { refuse } from "../../core/refusal";
import { requireGm } from "../../core/requests";
import { formatClock } from "../../core/time-wording";
import { parseClockTime } from "../../rules/camp/clock-time";
import { dawnOf, watchesOf } from "../../rules/camp/schedule";
import type { NoiseKind } from "../../rules/camp/waking";
import { toggleSlot } from "../../rules/camp/watches";
import type { Campsite } from "../../rules/rest";
import { chanceAt } from "../../state/encounters";
import { campsiteLabels } from "../../state/rest";
import { terrainName, terrainStore } from "../../state/terrains";
import { beginCamp } from "./begin";
import { askExertion, askRelocation } from "./dialogs";
import { endCamp, runNight } from "./ending";
import { forgive } from "./interruptions";
import { checkLines, interruptionLine, spanOf, waitLine } from "./lines";
import type { Seen } from "./night";
import { nightFrom, planFor, proposedSlots, usualCampers, type CampPlan } from "./plan";
import { canSettle, isDisturbed, lastStepStore, nightStore, type Night } from "./state";
import { allowRest, chooseArmor, goTo, leaveCamp, resume, setCampsite, setWatch, undoStep } from "./steps";
import { timelineOf } from "./timeline";
import { makeNoise, shakeAwake } from "./waking";

/** A click or a change in the window. */
interface Input {
  /** The control's `data-value`, or a field's value. */
  value: string;
  checked: boolean;
  /** The camper whose row it is in. */
  uuid: string;
}

const actorsIn = ({ campers }: CampPlan) => campers.flatMap(({ uuid }) => actorAt(uuid) ?? []);

function selectedActors(): Actor[] {
  const actors = selectedCreatures();
  return actors.length > 0 ? actors : refuse("Camp.Error.NoneSelected");
}

function editPlan(plan: CampPlan, action: string, { value, checked, uuid }: Input) {
  const camper = plan.campers.find((each) => each.uuid === uuid);
  if (action === "campsite") plan.campsite = value as Campsite;
  else if (action === "terrain") plan.terrain = value;
  else if (action === "leave") plan.campers = plan.campers.filter((each) => each !== camper);
  else if (action === "propose" || action === "add") {
    const actors = [...new Set([...actorsIn(plan), ...(action === "add" ? selectedActors() : [])])];
    const { campers, campsite } = planFor(actors, proposedSlots(actors));
    if (plan.campers.length === 0) plan.campsite = campsite;
    plan.campers = campers.map((proposed) => ({
      ...plan.campers.find((each) => each.uuid === proposed.uuid),
      ...proposed,
    }));
  } else if (camper && action === "slot") camper.slots = toggleSlot(camper.slots, Number(value));
  else if (camper && action === "armor") camper.inArmor = value === "on";
  else if (camper && action === "allow") camper.allowed = checked;
}

/** The next moment at which the clock reads what was typed. */
function timeFrom(text: string): number {
  const { minute, hour, day } = lengths();
  const typed = parseClockTime(text);
  if (!typed || typed.minute * minute >= hour || typed.hour * hour > day) refuse("Camp.Error.Clock", { text });
  const clock = game.time.calendar.timeToComponents(now());
  const ahead = (typed.hour - clock.hour) * hour + (typed.minute - clock.minute) * minute;
  return now() + Math.max(0, ((ahead + day) % day) - clock.second);
}

function liveContext(night: Night) {
  const next = watchesOf(night).find(({ from }) => from > now());
  return {
    clock: formatClock(now()),
    next: next && formatClock(next.from),
    isDawn: now() >= dawnOf(night),
    isDisturbed: isDisturbed(night),
    canSettle: canSettle(night),
    lastStep: lastStepStore.read(),
    checks: checkLines(night),
    interruptions: night.interruptions.map((each) => ({ id: each.id, text: interruptionLine(night, each) })),
  };
}

/** The planner, which writes nothing until the night begins, and then the night itself. */
class CampWindow extends liveWindow("camp", "camp/window", 760, "GRIT.Camp.Title", "fa-solid fa-campground") {
  plan = planFor([]);
  #seen: Seen = {};
  #silent = true;
  #time = "";

  view() {
    const live = nightStore.read();
    const night = live ?? nightFrom(this.plan);
    this.#seen = { id: night.id, revision: night.revision };
    return {
      ...timelineOf(night, live !== null),
      night,
      live: live && liveContext(live),
      span: spanOf(night.start, dawnOf(night)),
      wait: waitLine(night),
      rules: houseRules(),
      sites: campsiteLabels(),
      terrains: Object.fromEntries(terrainStore.read().map((it) => [it.key, terrainName(it)])),
      chance: chanceAt(night.place),
      silent: this.#silent,
      time: this.#time,
    };
  }

  edit({ value }: HTMLInputElement) {
    this.#time = value;
  }

  press(action: string, data: DOMStringMap, control: HTMLInputElement) {
    const uuid = control.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";
    const checked = control.checked || control.getAttribute("aria-pressed") === "false";
    const input = { value: data.value ?? control.value, uuid, checked };
    if (action === "begin") return beginCamp(this.plan);
    if (nightStore.read()) return this.#order(action, input);
    editPlan(this.plan, action, input);
  }

  #order(action: string, { value, checked, uuid }: Input): unknown {
    const seen = this.#seen;
    const orders: Record<string, () => unknown> = {
      campsite: () => setCampsite(value as Campsite),
      slot: () => setWatch({ uuid, slot: Number(value), on: checked }),
      armor: () => chooseArmor({ uuid, value: value === "on" }),
      allow: () => allowRest({ uuid, value: checked }),
      leave: () => leaveCamp(uuid),
      shake: () => shakeAwake({ uuid }),
      forgive: () => forgive(value),
      silent: () => (this.#silent = checked),
      noise: () => {
        const origin = selectedTokens().map(uuidOf)[0] ?? null;
        return makeNoise({ kind: value as NoiseKind, silent: this.#silent, origin }, seen);
      },
      exertion: () => askExertion(seen),
      relocate: () => askRelocation(seen),
      resume: () => resume(null, seen),
      goTo: async () => {
        await goTo(timeFrom(this.#time), seen);
        this.#time = "";
      },
      run: () => runNight(value as "watch" | "dawn", seen),
      end: () => endCamp(value as "short" | "cancel", seen),
      undo: () => undoStep(null, seen),
    };
    return orders[action]?.();
  }
}

let camp: CampWindow | undefined;

/** Shows the night under way, or else plans one for these actors. */
export async function openCamp(actors?: Actor[]): Promise<void> {
  requireGm(game.user);
  requireOn("camp");
  camp ??= new CampWindow();
  if (actors || !camp.rendered) camp.plan = planFor(actors ?? usualCampers());
  await camp.render({ force: true });
}

export const redrawCamp = () => camp?.redraw();

export function closeCamp() {
  if (camp?.rendered) void camp.close();
}
