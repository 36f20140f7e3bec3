import { actorAt, uuidOf } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { ownName } from "../../adapter/snapshot";
import { faceOf } from "../../core/faces";
import { actionsOf, liveWindow } from "../../core/live-window";
import { attempt, refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import type { Nourishment } from "../../rules/needs";
import { currentShape, trueSelf } from "../../state/shapes";
import { editMarks } from "./marks";
import { takeMeal, undoMeal } from "./meals";
import { panelView } from "./panel-view";
import { CHANGES, NEEDS, showFor } from "./windows";

/** One creature's food, water, sleep and exhaustion, for its owners. */
class NeedsPanel extends liveWindow({
  name: "needs",
  template: "needs/panel",
  partials: ["needs/stores"],
  width: 440,
  title: NEEDS.label,
  icon: NEEDS.icon,
  follows: CHANGES,
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<NeedsPanel>({
      partake: (panel, { need, takes = "" }) => takeMeal(panel.#require(), need as Nourishment, takes),
      undo: (panel) => undoMeal(panel.#require()),
      history: (panel) => announce("historyRequested", panel.#require()),
      // Not awaited, so that this window's buttons work beside the dialog.
      mark: (panel) => void attempt(() => editMarks(panel.#require())),
    }),
  };

  readonly #uuid: string;
  readonly #name: string;

  constructor(actor: Actor, id: string) {
    super({ id });
    [this.#uuid, this.#name] = [uuidOf(actor), ownName(actor)];
  }

  override get title() {
    return say("Needs.TitleFor", { name: this.#name });
  }

  /** The creature in its present shape, while it exists and is this user's. */
  #actor(): Actor | null {
    const self = actorAt(this.#uuid);
    return (self && [currentShape(self), self].find(({ isOwner }) => isOwner)) ?? null;
  }

  #require = () => this.#actor() ?? refuse("Error.NotOwner");

  view() {
    const actor = this.#actor();
    if (actor) return { ...panelView(actor), id: this.id, face: faceOf(actor), name: ownName(actor) };
    void this.close();
    return {};
  }
}

export function openPanel(actor: Actor) {
  const self = trueSelf(actor).isOwner ? trueSelf(actor) : actor;
  return showFor("needs", self, (id) => new NeedsPanel(self, id));
}
