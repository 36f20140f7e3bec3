import { actorAt } from "../../adapter/documents";
import { undoCard } from "../../core/cards";
import { liveWindow } from "../../core/live-window";
import { attempt, inform, refuse } from "../../core/refusal";
import { requireGm } from "../../core/requests";
import { say } from "../../core/wording";
import { latestStore } from "../../state/journey";
import { dayView } from "./day-view";
import { beginDay, passDowntime, type How } from "./days";
import { addSelected, editDraft, newDraft, planOf, type Draft } from "./draft";
import { editNeeds } from "./needs-dialog";
import { repeatDays } from "./repeat";
import { orderSaves } from "./save-requests";
import { openDay } from "./saves-card";
import { applyCard } from "./saves-clicks";
import { requestCamp } from "./summary-card";
import { openTerrainEditor } from "./terrain-editor";

const WATCHED = ["Actor", "Item", "ActiveEffect", "Setting", "ChatMessage"].flatMap((name) =>
  ["create", "update", "delete"].map((verb) => (verb + name) as "updateActor"),
);

class TravelDayDialog extends liveWindow("day", "travel/day", 980, "GRIT.Travel.Title", "fa-solid fa-route") {
  draft!: Draft;
  #days: unknown = 7;
  /** The latest day or night when the dialog was drawn. */
  #after: string | null = null;
  #redrawSoon = foundry.utils.debounce(this.redraw, 50);

  view() {
    const [latest, open] = [latestStore.read(), openDay()];
    // An open day is shown as it was planned, also after a reload.
    if (open) this.draft = newDraft(null, open.plan);
    else if (latest !== this.#after) this.draft.newJourney = false;
    this.#after = latest;
    return { ...dayView(this.draft), days: this.#days };
  }

  edit(field: HTMLInputElement) {
    if (field.name === "days") this.#days = field.value;
    else editDraft(this.draft, field);
  }

  async press(action: string, { index, uuid = "" }: DOMStringMap) {
    const { draft } = this;
    const [days, after, open] = [this.#days, this.#after, openDay()];
    const { stages, actors } = draft;
    const actions: Record<string, () => unknown> = {
      addStage: () => stages.push(...stages.slice(-1).map((stage) => ({ ...stage, hours: 0 }))),
      removeStage: () => stages.splice(Number(index), 1),
      addSelected: () => addSelected(draft),
      terrains: openTerrainEditor,
      // Not awaited, so that this window stays live beside the other.
      needs: () => void attempt(() => editNeeds(actorAt(uuid) ?? refuse("Travel.Error.ActorGone"))),
      camp: requestCamp,
      undo: () => undoCard(after ?? ""),
      downtime: () => passDowntime({ actors: actors.flatMap(({ going, actor }) => (going ? actor : [])), days, after }),
      async repeat() {
        const done = await repeatDays({ plan: planOf(draft), days, after });
        inform(say(`Travel.Stopped.${done.stopped ?? "done"}`, { count: done.days }));
      },
    };
    if (actions[action]) return actions[action]();
    // The other buttons begin a day, or go on with the open one.
    if (open)
      return action === "apply"
        ? applyCard(open.id)
        : orderSaves({ id: open.id, order: action === "cancel" ? action : "rollAll" });
    const result = await beginDay(planOf(draft), action as How, after);
    if (!result && action === "apply") inform(say("Travel.EncounterWaits"));
  }

  /** Only while it is open: the forecast follows the sheets, the packs and the cards. */
  protected override _onFirstRender() {
    for (const name of WATCHED) Hooks.on(name, this.#redrawSoon);
    return super._onFirstRender();
  }

  protected override _onClose() {
    for (const name of WATCHED) Hooks.off(name, this.#redrawSoon);
  }
}

/** For a group actor's members; with none given, for the selected tokens or the primary party. */
export async function openDayDialog(group: Actor | null = null) {
  requireGm(game.user);
  const shown = foundry.applications.instances.get("grit-day");
  const dialog = shown instanceof TravelDayDialog ? shown : new TravelDayDialog();
  if (dialog !== shown || group) dialog.draft = newDraft(group);
  await dialog.render({ force: true });
}
