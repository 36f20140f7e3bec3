import { uuidOf } from "../../adapter/documents";
import { ID, stableId } from "../../adapter/module";
import { ownName, snapshot } from "../../adapter/snapshot";
import { maySeeRoll } from "../../core/audience";
import { faceOf } from "../../core/faces";
import type { Field } from "../../core/form-fields";
import { actionsOf, liveWindow } from "../../core/live-window";
import { inform, refuse } from "../../core/refusal";
import { formatMoment } from "../../core/time-wording";
import { say } from "../../core/wording";
import { historyOf, type HistoryEntry } from "../../state/exhaustion";
import { deathAfter } from "../../state/exhaustion-changes";
import { changeExhaustion, undoExhaustion } from "./requests";

/** An actor's history, newest first, without the rolls that this user may not see. */
export function visibleHistory(actor: Actor): HistoryEntry[] {
  if (!actor.isOwner) refuse("Error.NotOwner");
  return historyOf(actor)
    .map(({ roll, ...entry }) => (roll && maySeeRoll(roll) ? { ...entry, roll } : entry))
    .toReversed();
}

const HISTORY = {
  label: "GRIT.Exhaustion.History",
  icon: "fa-solid fa-battery-quarter",
};

function entryView(actor: Actor, entry: HistoryEntry) {
  const { id, time, from, to, cause, roll, dc, fatal, spared, undone } = entry;
  const rolled = roll && say("Exhaustion.RolledAgainst", { total: roll.total, dc: dc ?? "" });
  return {
    id,
    when: formatMoment(time),
    change: from === to ? say("Exhaustion.Stays", { level: to }) : `${from} → ${to}`,
    tone: undone ? "grit-undone" : to < from ? "grit-good" : "grit-bad",
    cause,
    notes: [rolled, fatal && say(spared ? "Exhaustion.Spared" : "Exhaustion.Stopped")].filter(Boolean),
    undone,
    canUndo: game.user.isGM && !undone && !deathAfter(actor, entry),
  };
}

class ExhaustionHistory extends liveWindow({
  name: "history",
  template: "exhaustion-history",
  width: 540,
  title: HISTORY.label,
  icon: HISTORY.icon,
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<ExhaustionHistory>({
      undo: (history, { entry = "" }) => undoExhaustion({ actor: uuidOf(history.#actor), id: entry }),
      change: (history, { levels }) => history.#change(Number(levels)),
    }),
  };

  #cause = "";
  readonly #actor: Actor;

  constructor(actor: Actor, id: string) {
    super({ id });
    this.#actor = actor;
  }

  override get title() {
    return say("Exhaustion.HistoryOf", { name: ownName(this.#actor) });
  }

  view() {
    const { exhaustion, immunities } = snapshot(this.#actor);
    const rows = visibleHistory(this.#actor).map((entry) => entryView(this.#actor, entry));
    return {
      face: faceOf(this.#actor),
      exhaustion,
      isImmune: immunities.includes("exhaustion"),
      rows,
      cause: this.#cause,
      isGM: game.user.isGM,
    };
  }

  override edit({ value }: Field) {
    this.#cause = value;
  }

  async #change(levels: number) {
    if (await changeExhaustion({ actor: uuidOf(this.#actor), levels, cause: this.#cause })) this.#cause = "";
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
