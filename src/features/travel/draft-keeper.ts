import { actorAt } from "../../adapter/documents";
import { figures } from "../../core/figures";
import { isSame } from "../../core/receipts";
import { latestStore } from "../../state/journey";
import { sleepsInArmor } from "../../state/rest";
import { routeStore } from "../../state/route";
import { draftFrom, followRoute, goingIn, keepFullDay, nextMorning, type Draft } from "./draft";
import { journeyStore } from "./progress";
import { repeatProgress } from "./repeat";
import { openDay } from "./saves-card";
import { planSetAside } from "./set-aside";

/** Keeps an open window's draft in line with the days that are begun, applied or undone, by whatever means. */
export class DraftKeeper {
  draft: Draft;
  /** These are as they were at the last look. */
  #serial = journeyStore.read().serial;
  #hadRoute = routeStore.read() !== null;
  #latest = latestStore.read();
  #fullDay = figures().marchAfterHours;
  /** Each traveller's remembered answer to "sleeps in armor". */
  readonly #habits = new Map<string, boolean | null>();
  /** The draft as it was on each morning that has passed, for when that day is undone. */
  readonly #mornings = new Map<number, Draft>();

  constructor(draft: Draft) {
    this.draft = draft;
  }

  followWorld() {
    const [open, journey, hasRoute] = [openDay(), journeyStore.read(), routeStore.read() !== null];
    // A day is counted a moment before its card closes. The next morning waits for both.
    const serial = open ? this.#serial : journey.serial;
    const isNewJourney = journey.days === 0 && latestStore.read() !== this.#latest;
    if (serial > this.#serial) this.#moveOn();
    if (serial < this.#serial) this.#goBack(serial);
    // An open day is shown as it was planned, also after a reload.
    if (open) this.draft = draftFrom(open.plan);
    else if (!hasRoute || (serial === this.#serial && (!this.#hadRoute || isNewJourney))) followRoute(this.draft);
    const underWay = open ?? repeatProgress();
    if (!underWay) keepFullDay(this.draft, this.#fullDay);
    this.#fullDay = figures(underWay?.terms?.figures).marchAfterHours;
    if (!open) this.#yieldToHabits();
    [this.#serial, this.#hadRoute, this.#latest] = [serial, hasRoute, latestStore.read()];
  }

  #moveOn() {
    this.#mornings.set(this.#serial, foundry.utils.deepClone(this.draft));
    // Another GM, or a macro, may have travelled that day with other choices.
    const { plan } = journeyStore.read();
    const going = this.draft.actors.flatMap(({ actor, going }) => (going ? actor : []));
    if (plan && isSame(goingIn(plan).toSorted(), going.toSorted())) this.draft = draftFrom(plan);
    nextMorning(this.draft, this.#fullDay);
    followRoute(this.draft);
  }

  #goBack(serial: number) {
    const plan = planSetAside();
    this.draft = this.#mornings.get(serial) ?? (plan ? draftFrom(plan) : this.draft);
  }

  /** A tick gives way to a later answer from anywhere else, such as the player's own in camp. */
  #yieldToHabits() {
    for (const member of this.draft.actors) {
      const actor = actorAt(member.actor);
      const habit = actor ? sleepsInArmor(actor) : null;
      if ((this.#habits.get(member.actor) ?? habit) !== habit) member.inArmor = null;
      this.#habits.set(member.actor, habit);
    }
  }
}
