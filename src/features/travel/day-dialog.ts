import { actorAt } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { figures } from "../../core/figures";
import { valueIn, type Field } from "../../core/form-fields";
import { actionsOf, liveWindow } from "../../core/live-window";
import { inform, refuse } from "../../core/refusal";
import { requireGm } from "../../core/requests";
import { say } from "../../core/wording";
import { latestStore, undoDay } from "../../state/journey";
import { sleepsInArmor } from "../../state/rest";
import { dayView } from "./day-view";
import { beginDay, passDowntime, type How } from "./days";
import { daysIn, planOf } from "./dialog/fields";
import { addSelected, addStage, editDraft, keepFullDay, newDraft, type Draft, type TypedNumber } from "./draft";
import { repeatDays, repeatProgress, stopRepeat } from "./repeat";
import { orderSaves } from "./save-requests";
import { openDay } from "./saves-card";
import { applyCard } from "./saves-clicks";
import { requestCamp } from "./summary-card";
import { openTerrainEditor } from "./terrain-editor";

const WATCHED = (["Actor", "Item", "ActiveEffect", "Setting", "ChatMessage"] as const).flatMap((name) =>
  (["create", "update", "delete"] as const).map((verb) => `${verb}${name}` as const),
);

const PARTIALS = [
  ...["journey", "stage", "supply", "travellers", "traveller", "forecast", "night"].map((name) => `travel/day/${name}`),
  "parts/options",
  "parts/tick",
];

class TravelDayDialog extends liveWindow({
  name: "day",
  template: "travel/day",
  partials: PARTIALS,
  width: 980,
  title: "GRIT.Travel.Title",
  icon: "fa-solid fa-route",
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<TravelDayDialog>({
      addStage: ({ draft }) => addStage(draft),
      removeStage: ({ draft }, { index }) => draft.stages.splice(Number(index), 1),
      addSelected: ({ draft }) => addSelected(draft),
      terrains: openTerrainEditor,
      needs: (_, { uuid = "" }) => announce("needsRequested", actorAt(uuid) ?? refuse("Travel.Error.ActorGone")),
      ask: (dialog) => dialog.#travel("ask"),
      rollAll: (dialog) => dialog.#travel("rollAll"),
      apply: (dialog) => dialog.#travel("apply"),
      cancel: cancelDay,
      camp: () => requestCamp(),
      repeat: (dialog) => dialog.#repeat(),
      stop: () => stopRepeat(),
      downtime: (dialog) => dialog.#passDowntime(),
      undo: (dialog) => undoDay(dialog.#after ?? ""),
    }),
  };

  draft!: Draft;
  #days: TypedNumber = 7;
  /** The latest day or night when the dialog was drawn. */
  #after: string | null = null;
  /** Each traveller's remembered answer to "sleeps in armor" when the dialog was drawn. */
  #habits = new Map<string, boolean | null>();
  /** The hours of a full day when the draft was made or last drawn. */
  #fullDay = figures().marchAfterHours;
  #redrawSoon = foundry.utils.debounce(this.redraw, 50);

  view() {
    const [latest, open] = [latestStore.read(), openDay()];
    // An open day is shown as it was planned, also after a reload.
    if (open) this.draft = newDraft(null, open.plan);
    else if (latest !== this.#after) this.draft.newJourney = false;
    const underWay = open ?? repeatProgress();
    if (!underWay) keepFullDay(this.draft, this.#fullDay);
    this.#fullDay = figures(underWay?.terms?.figures).marchAfterHours;
    this.#yieldToHabits();
    this.#after = latest;
    return dayView(this.draft, this.#days);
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

  override edit(field: Field) {
    if (field.name === "days") this.#days = valueIn(field) as TypedNumber;
    else editDraft(this.draft, field);
  }

  /** Begins a day, or goes on with the open one. */
  async #travel(how: How) {
    const open = openDay();
    if (open) return how === "apply" ? applyCard(open.id) : orderSaves({ id: open.id, order: "rollAll" });
    const result = await beginDay(planOf(this.draft), how, this.#after);
    if (!result && how === "apply") inform(say("Travel.EncounterWaits"));
  }

  async #repeat() {
    const done = await repeatDays({ plan: planOf(this.draft), days: daysIn(this.#days), after: this.#after });
    inform(say(`Travel.Stopped.${done.stopped ?? "done"}`, { count: done.days }));
  }

  #passDowntime() {
    const actors = this.draft.actors.flatMap(({ going, actor }) => (going ? actor : []));
    return passDowntime({ actors, days: daysIn(this.#days), after: this.#after });
  }

  /** Only while it is open: the forecast follows the sheets, the packs and the cards. */
  protected override _onFirstRender() {
    for (const name of WATCHED) Hooks.on(name, this.#redrawSoon);
    // The days of a Repeat can follow one another too quickly for a pause to come.
    Hooks.on("gritAndGrapple.repeatMoved", this.redraw);
    return super._onFirstRender();
  }

  protected override _onClose() {
    for (const name of WATCHED) Hooks.off(name, this.#redrawSoon);
    Hooks.off("gritAndGrapple.repeatMoved", this.redraw);
  }
}

async function cancelDay() {
  await orderSaves({ id: (openDay() ?? refuse("Travel.Error.MovedOn")).id, order: "cancel" });
}

/** For a group actor's members; with none given, for the selected tokens or the primary party. */
export async function openDayDialog(group: Actor | null = null) {
  requireGm(game.user);
  const shown = foundry.applications.instances.get("grit-day");
  const dialog = shown instanceof TravelDayDialog ? shown : new TravelDayDialog();
  if (dialog !== shown || group) dialog.draft = newDraft(group);
  await dialog.render({ force: true });
}
