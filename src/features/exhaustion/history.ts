import { uuidOf } from "../../adapter/documents";
import { historyOf, type HistoryEntry } from "../../adapter/exhaustion";
import { ID, stableId, templatePath } from "../../adapter/module";
import { attempt, inform, refuse } from "../../adapter/refusal";
import { snapshot } from "../../adapter/snapshot";
import { formatMoment } from "../../adapter/time";
import { say } from "../../adapter/wording";
import { maySeeRoll } from "../../rules/roll";
import { changeExhaustion, undoExhaustion } from "./requests";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** An actor's history, newest first, without the rolls that this user may not see. */
export function visibleHistory(actor: Actor): HistoryEntry[] {
  if (!actor.isOwner) refuse("Error.NotOwner");
  return historyOf(actor)
    .map(({ roll, ...entry }) => (roll && maySeeRoll(roll, game.user) ? { ...entry, roll } : entry))
    .toReversed();
}

function rowOf(entry: HistoryEntry) {
  const { roll, dc, time, from, to } = entry;
  const rolled =
    roll &&
    say(dc === undefined ? "Exhaustion.Rolled" : "Exhaustion.RolledAgainst", { total: roll.total, dc: dc ?? 0 });
  return { ...entry, when: formatMoment(time), rolled, tone: to < from ? "grit-good" : "grit-bad" };
}

class ExhaustionHistory extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    // Outside a form, Foundry takes Tab and Space from a focused button.
    tag: "form",
    classes: ["grit-window", "grit-history"],
    window: { icon: "fa-solid fa-battery-quarter", resizable: true },
    position: { width: 540 },
    actions: {
      undo(this: ExhaustionHistory, _event: PointerEvent, button: HTMLElement) {
        void attempt(() => undoExhaustion({ actor: uuidOf(this.#actor), id: button.dataset.entry ?? "" }));
      },
      change(this: ExhaustionHistory, _event: PointerEvent, button: HTMLElement) {
        void attempt(() => this.#change(button as HTMLButtonElement));
      },
    },
  };

  static override PARTS = { history: { template: templatePath("exhaustion-history"), scrollable: [".grit-scroll"] } };

  readonly #actor: Actor;

  constructor(actor: Actor, id: string) {
    super({ id });
    this.#actor = actor;
  }

  override get title() {
    return say("Exhaustion.HistoryOf", { name: this.#actor.name });
  }

  async #change(button: HTMLButtonElement) {
    const cause = this.element.querySelector<HTMLInputElement>("[name=cause]")?.value;
    button.disabled = true;
    const request = changeExhaustion({ actor: uuidOf(this.#actor), levels: Number(button.dataset.levels), cause });
    if (!(await request.finally(() => (button.disabled = false)))) inform(say("Exhaustion.Unchanged"));
  }

  protected override _prepareContext() {
    const { exhaustion, immunities } = snapshot(this.#actor);
    const rows = visibleHistory(this.#actor).map(rowOf);
    const context = { exhaustion, immune: immunities.includes("exhaustion"), rows, isGM: game.user.isGM, id: this.id };
    return Promise.resolve(context as object);
  }

  // A document draws the windows listed in its `apps` again when it changes, and closes them when it is deleted.
  protected override _onFirstRender() {
    this.#actor.apps[this.id] = this;
    return Promise.resolve();
  }

  protected override _onClose() {
    Reflect.deleteProperty(this.#actor.apps, this.id);
  }
}

export async function openHistory(actor: Actor) {
  if (!actor.isOwner) refuse("Error.NotOwner");
  const id = `${ID}-history-${stableId(uuidOf(actor))}`;
  await (foundry.applications.instances.get(id) ?? new ExhaustionHistory(actor, id)).render({ force: true });
}
