import { actorAt } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { choicesOf } from "../../core/choices";
import { ask } from "../../core/dialogs";
import { figures } from "../../core/figures";
import { valueIn, type Field } from "../../core/form-fields";
import { actionsOf, liveWindow } from "../../core/live-window";
import { attempt, inform, refuse } from "../../core/refusal";
import { requireGm } from "../../core/requests";
import { say } from "../../core/wording";
import { latestStore, undoDay } from "../../state/journey";
import { logEntry, openLog } from "../../state/log";
import { sleepsInArmor } from "../../state/rest";
import { routeStore } from "../../state/route";
import { dayView, outlookNow } from "./day-view";
import { beginDay, passDowntime, type How } from "./days";
import { daysIn, planOf } from "./dialog/fields";
import { journeyView } from "./dialog/journey-view";
import { RouteEditor } from "./dialog/route-editor";
import {
  addSelected,
  addStage,
  draftFrom,
  editDraft,
  followRoute,
  keepFullDay,
  newDraft,
  nextMorning,
  uuidNow,
  valueFor,
  type Draft,
  type TypedNumber,
} from "./draft";
import { ForecastPanel, showToPlayers } from "./forecast/panel";
import { FORECAST_PARTIALS } from "./forecast/view";
import type { Choice } from "./morning";
import { choose } from "./morning-requests";
import type { DayPlan, Member } from "./plan";
import { journeyStore } from "./progress";
import { repeatDays, repeatProgress, stopRepeat } from "./repeat";
import { tellPlayers } from "./route-requests";
import { orderSaves } from "./save-requests";
import { openDay } from "./saves-card";
import { applyCard } from "./saves-clicks";
import { planSetAside } from "./set-aside";
import { requestCamp } from "./summary-card";
import { openTerrainEditor } from "./terrain-editor";
import { openMorning, weatherDue } from "./weather";

const WATCHED = (["Actor", "Item", "ActiveEffect", "Setting", "ChatMessage", "JournalEntry"] as const).flatMap((name) =>
  (["create", "update", "delete"] as const).map((verb) => `${verb}${name}` as const),
);

const TABS = ["today", "route", "forecast"] as const;
type Tab = (typeof TABS)[number];

const PARTIALS = [
  ...["journey", "today", "stage", "route-stage", "supply", "travellers", "traveller", "forecast", "night"].map(
    (name) => `travel/day/${name}`,
  ),
  "travel/route",
  ...FORECAST_PARTIALS,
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
      show: (dialog, { name }) => (dialog.#tab = name as Tab),
      log: openLog,
      tell: () => tellPlayers(null),
      addLeg: (dialog) => dialog.#route.addLeg(),
      removeLeg: (dialog, { index }) => dialog.#route.removeLeg(Number(index)),
      moveLeg: (dialog, { index }) => dialog.#route.moveUp(Number(index)),
      revertRoute: (dialog) => dialog.#route.revert(),
      removeRoute: (dialog) => dialog.#removeRoute(),
      saveRoute: (dialog) => dialog.#route.save(),
      startRoute: (dialog) => dialog.#route.start(dialog.#after).then(() => (dialog.#tab = "today")),
      pick: (dialog, { index }) => dialog.#pick(Number(index)),
      showForecast: ({ draft }) => showToPlayers(planOf(draft)),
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
  #tab: Tab = "today";
  readonly #route = new RouteEditor();
  readonly #forecast = new ForecastPanel(this.redraw);
  /** The days of all journeys, and whether there was a route, when the dialog was drawn. */
  #serial = journeyStore.read().serial;
  #hadRoute = routeStore.read() !== null;
  /** The latest day or night when the dialog was drawn. */
  #after: string | null = null;
  /** Each traveller's remembered answer to "sleeps in armor" when the dialog was drawn. */
  #habits = new Map<string, boolean | null>();
  /** The hours of a full day when the draft was made or last drawn. */
  #fullDay = figures().marchAfterHours;
  #redrawSoon = foundry.utils.debounce(this.redraw, 50);

  view() {
    this.#followWorld();
    const [open, isRepeating, seen] = [openDay(), !!repeatProgress(), outlookNow(this.draft)];
    const { outlook } = seen;
    const isLocked = !!open || isRepeating;
    if (!isLocked && outlook && weatherDue(outlook.planned, outlook.terms).length > 0)
      void attempt(() => openMorning(outlook.planned));
    if (this.#tab !== "forecast") this.#forecast.close();
    return {
      isLocked,
      isRepeating,
      journey: journeyView(this.draft, outlook),
      tabs: choicesOf(TABS, this.#tab, (tab) => say(`Travel.Tab.${tab}`)),
      hasLog: !!logEntry(),
      today: this.#tab === "today" && dayView(this.draft, this.#days, seen),
      route: this.#tab === "route" && this.#route.view(),
      forecast: this.#tab === "forecast" && this.#forecast.view(() => planOf(this.draft)),
    };
  }

  /** Brings the draft in line with the days that have been begun, applied or undone since, by whatever means. */
  #followWorld() {
    const [open, { serial }, hasRoute] = [openDay(), journeyStore.read(), routeStore.read() !== null];
    const again = serial < this.#serial && planSetAside();
    // An open day is shown as it was planned, also after a reload.
    if (open || again) this.draft = draftFrom(open?.plan ?? (again as DayPlan));
    else if (serial > this.#serial) nextMorning(this.draft, this.#fullDay);
    if (!open && (!hasRoute || !this.#hadRoute || serial > this.#serial)) followRoute(this.draft);
    const underWay = open ?? repeatProgress();
    if (!underWay) keepFullDay(this.draft, this.#fullDay);
    this.#fullDay = figures(underWay?.terms?.figures).marchAfterHours;
    if (!open) this.#yieldToHabits();
    [this.#after, this.#serial, this.#hadRoute] = [latestStore.read(), serial, hasRoute];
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

  override async edit(field: Field) {
    const open = openDay();
    if (field.name === "days") this.#days = valueIn(field) as TypedNumber;
    else if (field.name.startsWith("route.")) this.#route.edit(field);
    else if (open) await answerFor(open, this.draft, field);
    else editDraft(this.draft, field);
  }

  /** Plans today as one of the forecast's columns has it. */
  #pick(index: number) {
    const option = this.#forecast.optionAt(index);
    if (!option) return;
    if (openDay()) refuse("Travel.UnderWay");
    followRoute(this.draft);
    Object.assign(this.draft.stages[0] ?? {}, { pace: option.pace, hours: option.hours });
  }

  async #removeRoute() {
    const buttons = [{ action: "remove", label: say("Route.Remove") }];
    const question = {
      title: say("Route.Remove"),
      lines: [say("Route.RemoveQuestion")],
      buttons,
      dismiss: say("Cancel"),
    };
    if (await ask(question)) await this.#route.remove();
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
    this.#forecast.close();
    for (const name of WATCHED) Hooks.off(name, this.#redrawSoon);
    Hooks.off("gritAndGrapple.repeatMoved", this.redraw);
  }
}

/** On an open day the GM's edit is an answer for a traveller, or for all of them, like a player's own. */
function answerFor({ id, plan }: { id: string; plan: DayPlan }, draft: Draft, field: Field) {
  const [who, choice] = field.name.replace("actors.", "").split(".");
  const chosen = ({ actor }: Member) => who === "all" || uuidNow(actor) === draft.actors[Number(who)]?.actor;
  const uuids = plan.actors.filter(chosen).map(({ actor }) => actor);
  return choose({ id, uuids, choice: choice as Choice, value: valueFor(field) });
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
