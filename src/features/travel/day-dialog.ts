import { actorAt } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { choicesOf } from "../../core/choices";
import { ask } from "../../core/dialogs";
import { valueIn, type Field } from "../../core/form-fields";
import { actionsOf, liveWindow } from "../../core/live-window";
import { attempt, inform, refuse } from "../../core/refusal";
import { requireGm } from "../../core/requests";
import { say } from "../../core/wording";
import { isNightDue, latestStore, undoDay } from "../../state/journey";
import { logEntry, openLog } from "../../state/log";
import { dayView, outlookNow } from "./day-view";
import { beginDay, passDowntime, type How } from "./days";
import { daysIn, planOf } from "./dialog/fields";
import { journeyView } from "./dialog/journey-view";
import { RouteEditor } from "./dialog/route-editor";
import {
  addSelected,
  addStage,
  editDraft,
  followRoute,
  newDraft,
  uuidNow,
  valueFor,
  type Draft,
  type TypedNumber,
} from "./draft";
import { DraftKeeper } from "./draft-keeper";
import { ForecastPanel, showToPlayers } from "./forecast/panel";
import { FORECAST_PARTIALS } from "./forecast/view";
import type { Choice } from "./morning";
import { choose } from "./morning-requests";
import type { DayPlan, Member } from "./plan";
import { repeatDays, repeatProgress, stopRepeat } from "./repeat";
import { tellPlayers } from "./route-requests";
import { orderSaves } from "./save-requests";
import { openDay } from "./saves-card";
import { applyCard } from "./saves-clicks";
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

  keeper!: DraftKeeper;
  #days: TypedNumber = 7;
  #tab: Tab = "today";
  readonly #route = new RouteEditor();
  readonly #forecast = new ForecastPanel(this.redraw);
  /** The latest day or night when the dialog was drawn. */
  #after: string | null = null;
  #redrawSoon = foundry.utils.debounce(this.redraw, 50);

  get draft() {
    return this.keeper.draft;
  }

  view() {
    this.keeper.followWorld();
    this.#after = latestStore.read();
    const [open, isRepeating, seen] = [openDay(), !!repeatProgress(), outlookNow(this.draft)];
    const { outlook } = seen;
    const isLocked = !!open || isRepeating;
    if (!isLocked && !isNightDue() && outlook && weatherDue(outlook.planned, outlook.terms).length > 0)
      void attempt(() => openMorning(outlook.planned));
    if (this.#tab !== "forecast") this.#forecast.close();
    return {
      isLocked,
      // An open day has no morning to answer for if its checks were all rolled as it set out.
      takesAnswers: open ? !!open.dice : !isRepeating,
      journey: journeyView(this.draft, outlook),
      tabs: choicesOf(TABS, this.#tab, (tab) => say(`Travel.Tab.${tab}`)),
      hasLog: !!logEntry(),
      today: this.#tab === "today" && dayView(this.draft, this.#days, seen),
      route: this.#tab === "route" && this.#route.view(),
      forecast: this.#tab === "forecast" && this.#forecast.view(() => planOf(this.draft)),
    };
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
    const done = await repeatDays({
      plan: planOf(this.draft),
      days: daysIn(this.#days),
      isToday: true,
      after: this.#after,
    });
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
  if (dialog !== shown || group) dialog.keeper = new DraftKeeper(newDraft(group));
  await dialog.render({ force: true });
}
