import { actorAt } from "../../adapter/documents";
import { latestStore, pendingNight } from "../../adapter/journey";
import { ID, render, templatePath } from "../../adapter/module";
import { attempt, inform, refuse } from "../../adapter/refusal";
import { say } from "../../adapter/wording";
import { dayView } from "./day-view";
import { beginDay, passDowntime, repeatDays } from "./days";
import { addSelected, edit, newDraft, planOf, type Draft } from "./draft";
import { morphChildren } from "./morph";
import { editNeeds } from "./needs-dialog";
import { newStage } from "./plan";
import { applyCard, openDay } from "./saves-card";
import { direct } from "./sitting-requests";
import { requestCamp, undoDay } from "./summary-card";
import { openTerrainEditor } from "./terrain-editor";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const TEMPLATE = "travel/day";
const WATCHED = ["Actor", "Item", "ActiveEffect", "Setting", "ChatMessage"].flatMap((name) =>
  ["create", "update", "delete"].map((verb) => verb + name),
);

interface Press {
  draft: Draft;
  /** The latest day or night when the dialog was drawn. */
  after: string | null;
  data: DOMStringMap;
}

async function begin({ draft, after }: Press, how: "ask" | "rollAll" | "apply") {
  const result = await beginDay({ plan: planOf(draft), how, after });
  draft.newJourney &&= !result;
  if (!result && how === "apply") inform(say("Travel.EncounterWaits"));
  if (result && pendingNight()) requestCamp();
}

const ACTIONS: Record<string, (press: Press) => unknown> = {
  addStage: ({ draft: { stages } }) => stages.push({ ...(stages.at(-1) ?? newStage()), hours: 0 }),
  removeStage: ({ draft, data }) => draft.stages.splice(Number(data.index), 1),
  addSelected: ({ draft }) => addSelected(draft),
  terrains: () => openTerrainEditor(),
  needs: ({ data }) => void attempt(() => editNeeds(actorAt(data.uuid ?? "") ?? refuse("Travel.Error.ActorGone"))),
  ask: (press) => begin(press, "ask"),
  rollAll(press) {
    const day = openDay();
    return day ? direct({ id: day.id, order: "rollAll" }) : begin(press, "rollAll");
  },
  apply(press) {
    const day = openDay();
    return day ? applyCard(day.id) : begin(press, "apply");
  },
  cancel: () => direct({ id: openDay()?.id ?? "", order: "cancel" }),
  camp: requestCamp,
  async repeat({ draft, after }) {
    const { days, stopped } = await repeatDays({ plan: planOf(draft), days: draft.days, after });
    draft.newJourney &&= days === 0;
    inform([say("Travel.Repeated", { count: days }), stopped ? say(`Travel.Stopped.${stopped}`) : ""].join(" ").trim());
  },
  downtime({ draft: { actors, days }, after }) {
    return passDowntime({ actors: actors.filter(({ going }) => going).map(({ actor }) => actor), days, after });
  },
  undo: ({ after }) => undoDay(after ?? ""),
};

export class TravelDayDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${ID}-travel`,
    tag: "form",
    classes: ["grit-window", "grit-travel"],
    window: { title: "GRIT.Travel.Title", icon: "fa-solid fa-route", resizable: true },
    position: { width: 980 },
  };

  static override PARTS = { day: { template: templatePath(TEMPLATE) } };

  draft!: Draft;
  #after: string | null = null;
  #busy = false;
  #hooks: [name: string, id: number][] = [];
  #refreshSoon = foundry.utils.debounce(() => void attempt(() => this.#refresh()), 50);

  protected override _prepareContext(): Promise<never> {
    this.#after = latestStore.read();
    const plan = openDay()?.sitting.day?.plan;
    // An open day is shown as it was planned, also after a reload.
    if (plan) {
      const staying = this.draft.actors.filter(({ actor }) => !plan.actors.some((member) => member.actor === actor));
      const actors = [
        ...plan.actors.map((each) => ({ ...each, going: true })),
        ...staying.map((each) => ({ ...each, going: false })),
      ];
      this.draft = { ...this.draft, ...foundry.utils.deepClone(plan), actors };
    }
    return Promise.resolve(dayView(this.draft) as never);
  }

  async #refresh() {
    if (!this.rendered || this.#busy) return;
    const holder = this.element.ownerDocument.createElement("div");
    holder.innerHTML = await render(TEMPLATE, await this._prepareContext());
    const [old, fresh] = [this.parts.day, holder.firstElementChild];
    if (old && fresh) morphChildren(old, fresh);
  }

  async #press(button: HTMLElement, event: MouseEvent) {
    // The second click of a double click would land on tomorrow.
    if (this.#busy || event.detail > 1) return;
    this.#busy = true;
    this.element.ariaBusy = "true";
    await attempt(() =>
      ACTIONS[button.dataset.grit ?? ""]?.({ draft: this.draft, after: this.#after, data: button.dataset }),
    );
    this.#busy = false;
    if (this.rendered) this.element.ariaBusy = null;
    await this.#refresh();
  }

  protected override _onFirstRender(): Promise<void> {
    for (const type of ["input", "change"]) {
      this.element.addEventListener(type, ({ target }) => {
        const field = target as HTMLInputElement;
        if (type === "input" && field.type !== "number") return;
        edit(this.draft, field);
        if (field.name.startsWith("all.")) field.value = "";
        void attempt(() => this.#refresh());
      });
    }
    this.element.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("button[data-grit]");
      if (button) void attempt(() => this.#press(button, event));
    });
    // Only while it is open: the forecast follows the sheets, the packs and the cards.
    this.#hooks = WATCHED.map((name) => [name, Hooks.on(name as "updateActor", this.#refreshSoon)]);
    return Promise.resolve();
  }

  protected override _onClose() {
    for (const [name, id] of this.#hooks) Hooks.off(name as "updateActor", id);
  }
}

/** For a group actor's members; with none given, for the selected tokens or the primary party. */
export async function openDayDialog(group: Actor | null = null) {
  if (!game.user.isGM) refuse("Error.GmOnly");
  const shown = foundry.applications.instances.get(`${ID}-travel`);
  const dialog = shown instanceof TravelDayDialog ? shown : new TravelDayDialog();
  if (dialog !== shown || group) dialog.draft = newDraft(group);
  await dialog.render({ force: true });
}
