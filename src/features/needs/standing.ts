import { isNourishedElsewhere, isOwnedElsewhere } from "../../adapter/coexistence";
import { isDead } from "../../adapter/snapshot";
import { lengths, now } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import { formatSpan } from "../../core/time-wording";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { totalOf, type Nourishment } from "../../rules/needs";
import { LACKS } from "../../rules/rest";
import { daysOwed, nextDue } from "../../rules/travel/sleep";
import { isSickFromBerries } from "../../state/deprivation";
import { metToday } from "../../state/eating";
import { hasExemption } from "../../state/exemptions";
import { dailyEater, hadToday, isTracked, needsOf } from "../../state/needs";
import { isDaySettled, needsStatus } from "../../state/needs-status";

/** How a creature stands for each need, in words. Its own window and the party's show the same. */

export interface Note {
  text: string;
  /** Why it matters, or what ends it. */
  hint?: string;
  tone?: "grit-bad" | "grit-hint";
}

export interface Standing {
  text: string;
  tone?: "grit-good" | "grit-bad" | "grit-hint";
  /** How full its meter is, from 0 to 1. */
  meter?: { share: number };
  notes: Note[];
}

const RULES = {
  food: { rule: "food", exemption: "noFood" },
  water: { rule: "water", exemption: "noWater" },
  sleep: { rule: "lostSleep", exemption: "noSleep" },
} as const;

/** Why a need asks nothing of this creature, if it does not. */
export function excuseFrom(actor: Actor, need: Nourishment | "sleep") {
  const { rule, exemption } = RULES[need];
  if (isDead(actor)) return "dead";
  if (isOwnedElsewhere(rule) || (need !== "sleep" && isNourishedElsewhere(actor, need))) return "elsewhere";
  if (!isOn(rule)) return "off";
  return hasExemption(actor, exemption) ? "exempt" : null;
}

const plain = (text: string, notes: Note[] = []): Standing => ({ text, tone: "grit-hint", notes });
const bad = (text: string, hint?: string): Note => ({ text, hint, tone: "grit-bad" });

/** What is on the sheet stays there, and stops a rest, even when the need has been switched off since. */
function afflictions(actor: Actor, need: Nourishment, canLift: boolean): Note[] {
  const note = (name: string, lift: string) =>
    bad(say(`Needs.Lack.${name}`), canLift ? say(`Needs.Lifts.${lift}`) : "");
  return [
    ...(actor.statuses.has(LACKS[need]) ? [note(LACKS[need], need)] : []),
    ...(need === "food" && isSickFromBerries(actor) ? [note("sick", "sick")] : []),
  ];
}

/** What earlier days have left, that a full day of this need would end. */
export function arrearsOf(actor: Actor, need: Nourishment): Note[] {
  const needs = needsOf(actor);
  const notes = afflictions(actor, need, true);
  if (metToday(actor, needs).includes(need)) return notes;
  const { daysHungry, graceDays: grace } = needsStatus(actor);
  const [hungry, berries] = [daysHungry, needs.hunger.poisoned ? 0 : needs.hunger.berries];
  if (need === "food" && hungry > 0)
    notes.unshift(bad(say("Needs.Hungry", { days: hungry, grace }), say("Needs.HungryHint", { grace })));
  if (need === "food" && berries > 0 && isOn("goodberries"))
    notes.push({ text: say("Needs.OnBerries", { days: berries, grace }), hint: say("Needs.OnBerriesHint", { grace }) });
  const isStillShort = needs.meals.lacked.includes(need) && hadToday(actor, needs)[need] !== "goodberries";
  return notes.length === 0 && isStillShort ? [bad(say("Needs.WentShort"))] : notes;
}

export function mealStanding(actor: Actor, need: Nourishment): Standing {
  const excuse = excuseFrom(actor, need);
  if (excuse) return plain(say(`Needs.Excused.${excuse}`), excuse === "dead" ? [] : afflictions(actor, need, false));
  const [needed, share, notes] = [dailyEater(actor).needs[need], hadToday(actor)[need], arrearsOf(actor, need)];
  const full = (text: string): Standing => ({ text, tone: "grit-good", meter: { share: 1 }, notes });
  if (needed === 0) return full(say(need === "water" ? "Needs.Today.atHand" : "Needs.Excused.exempt"));
  if (share !== 1 && isDaySettled(actor)) {
    const isShort = needsOf(actor).meals.lacked.includes(need);
    return isShort ? { text: say("Needs.Today.short"), tone: "grit-bad", notes } : full(say(`Needs.Today.${need}`));
  }
  if (share === "goodberries") return full(say("Needs.Today.berry"));
  if (share === 1) return full(say(`Needs.Today.${need}`));
  if (share === 0 && !isTracked(actor)) return plain(say("Needs.Today.untracked"), notes);
  const had = formatAmount(need, totalOf(needsOf(actor).meals.eaten)[need]);
  return { text: say("Needs.Today.part", { had, needed: formatAmount(need, needed) }), meter: { share }, notes };
}

export function sleepStanding(actor: Actor): Standing {
  const [excuse, { sleep }, { day }] = [excuseFrom(actor, "sleep"), needsOf(actor), lengths()];
  if (excuse) return plain(say(`Needs.Excused.${excuse}`));
  if (!sleep) return plain(say("Needs.NotCounted"), [{ text: "", hint: say("Needs.NotCountedHint") }]);
  const { hoursAwake, nextSleepDc: dc = 0 } = needsStatus(actor);
  const [owed, wait] = [daysOwed(sleep, now(), day), nextDue(sleep, now(), day) - now()];
  const note: Note =
    owed > 0
      ? bad(say("Needs.SavesDue", { count: owed, dcs: dc }), say("Needs.SavesDueHint"))
      : { text: say("Needs.NextSave", { dc, wait: formatSpan(wait) }), hint: say("Needs.NextSaveHint") };
  return {
    text: say("Needs.Awake", { count: hoursAwake }),
    ...(owed + sleep.sleeplessDays > 0 && { tone: "grit-bad" }),
    // It drains through the day, as the other two fill.
    meter: { share: Math.clamp(1 - (now() - sleep.awakeSince) / day, 0, 1) },
    notes: [note],
  };
}

/** The days whose meals the GM has still to settle. */
export function owedNote(actor: Actor): Note | null {
  const count = isDead(actor) ? 0 : needsOf(actor).meals.owed.length;
  return count > 0 ? { text: say("Needs.Owed", { count }), hint: say("Needs.OwedHint") } : null;
}
