import { uuidOf } from "../../adapter/documents";
import { ID, stableId } from "../../adapter/module";
import { snapshot } from "../../adapter/snapshot";
import { maySeeRoll } from "../../core/audience";
import { liveWindow } from "../../core/live-window";
import { inform, refuse } from "../../core/refusal";
import { formatMoment } from "../../core/time-wording";
import { say } from "../../core/wording";
import { historyOf, type HistoryEntry } from "../../state/exhaustion";
import { changeExhaustion, undoExhaustion } from "./requests";

/** An actor's history, newest first, without the rolls that this user may not see. */
export function visibleHistory(actor: Actor): HistoryEntry[] {
  if (!actor.isOwner) refuse("Error.NotOwner");
  return historyOf(actor)
    .map(({ roll, ...entry }) => (roll && maySeeRoll(roll) ? { ...entry, roll } : entry))
    .toReversed();
}

export const HISTORY = {
  name: "exhaustionHistory",
  label: "GRIT.Exhaustion.History",
  icon: "fa-solid fa-battery-quarter",
};

class ExhaustionHistory extends liveWindow("history", "exhaustion-history", 540, HISTORY.label, HISTORY.icon) {
  #cause = "";
  readonly #actor: Actor;

  constructor(actor: Actor, id: string) {
    super({ id });
    this.#actor = actor;
  }

  override get title() {
    return say("Exhaustion.HistoryOf", { name: this.#actor.name });
  }

  view() {
    const rows = visibleHistory(this.#actor).map((entry) => ({ ...entry, when: formatMoment(entry.time) }));
    return { ...snapshot(this.#actor), rows, cause: this.#cause, isGM: game.user.isGM };
  }

  edit({ value }: HTMLInputElement) {
    this.#cause = value;
  }

  async press(_action: string, { entry, levels }: DOMStringMap) {
    const actor = uuidOf(this.#actor);
    if (entry) return undoExhaustion({ actor, id: entry });
    if (await changeExhaustion({ actor, levels: Number(levels), cause: this.#cause })) this.#cause = "";
    else inform(say("Exhaustion.Unchanged"));
  }

  // A document draws the windows listed in its `apps` again when it changes, and closes them when it is deleted.
  protected override _onFirstRender() {
    this.#actor.apps[this.id] = this;
    return super._onFirstRender();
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
