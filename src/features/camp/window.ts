import { uuidOf } from "../../adapter/documents";
import { selectedTokens } from "../../adapter/tokens";
import type { Field } from "../../core/form-fields";
import { requireOn } from "../../core/house-rules";
import { actionsOf, liveWindow } from "../../core/live-window";
import { requireGm } from "../../core/requests";
import type { NoiseKind } from "../../rules/camp/waking";
import { toggleSlot } from "../../rules/camp/watches";
import type { Campsite } from "../../rules/rest";
import { beginCamp } from "./begin";
import { askExertion, askRelocation } from "./dialogs";
import { endCamp, runNight } from "./ending";
import { forgive } from "./interruptions";
import { nightFrom } from "./new-night";
import { requireSeen, type Seen } from "./night";
import { planFor, usualCampers } from "./plan";
import { addSelected, editCamper, removeCamper, replanWatches } from "./plan-edits";
import { nightStore } from "./state";
import { allowRest, chooseArmor, goTo, leaveCamp, resume, setCampsite, setWatch, undoStep } from "./steps";
import { timeFrom } from "./time-field";
import { makeNoise, shakeAwake } from "./waking";
import { campView } from "./window-view";

const isLive = () => nightStore.read() !== null;

/** The planner, which writes nothing until the night begins, and then the night itself. */
class CampWindow extends liveWindow({
  name: "camp",
  template: "camp/window",
  partials: ["timeline", "camper", "night"].map((name) => `camp/window/${name}`),
  width: 760,
  title: "GRIT.Camp.Title",
  icon: "fa-solid fa-campground",
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<CampWindow>({
      add: ({ plan }) => addSelected(plan),
      propose: ({ plan }) => replanWatches(plan),
      begin: ({ plan }) => beginCamp(plan),
      slot({ plan }, { uuid = "", value }, button) {
        const slot = Number(value);
        if (isLive()) return setWatch({ uuid, slot, on: button.getAttribute("aria-pressed") === "false" });
        editCamper(plan, uuid, ({ slots }) => ({ slots: toggleSlot(slots, slot) }));
      },
      armor({ plan }, { uuid = "", value }) {
        if (isLive()) return chooseArmor({ uuid, value: value === "on" });
        editCamper(plan, uuid, () => ({ inArmor: value === "on" }));
      },
      leave({ plan }, { uuid = "" }) {
        if (isLive()) return leaveCamp(uuid);
        removeCamper(plan, uuid);
      },
      shake: (_, { uuid = "" }) => shakeAwake({ uuid }),
      forgive: (_, { value = "" }) => forgive(value),
      noise(camp, { value }) {
        const origin = selectedTokens().map(uuidOf)[0] ?? null;
        return makeNoise({ kind: value as NoiseKind, silent: camp.#silent, origin }, camp.#seen);
      },
      exertion: (camp) => askExertion(camp.#seen),
      relocate: (camp) => askRelocation(camp.#seen),
      resume: (camp) => resume(null, camp.#seen),
      async goTo(camp) {
        await goTo(timeFrom(camp.#time, requireSeen(camp.#seen)), camp.#seen);
        camp.#time = "";
      },
      run: (camp, { value }) => runNight(value as "watch" | "dawn", camp.#seen),
      end: (camp, { value }) => endCamp(value as "short" | "cancel", camp.#seen),
      undo: (camp) => undoStep(null, camp.#seen),
    }),
  };

  plan = planFor([]);
  #seen: Seen = {};
  #silent = true;
  #time = "";

  view() {
    const night = nightStore.read() ?? nightFrom(this.plan);
    this.#seen = { id: night.id, revision: night.revision };
    return { ...campView(night, isLive()), silent: this.#silent, time: this.#time };
  }

  override async edit(field: Field) {
    const { name, value, dataset } = field;
    const checked = field.type === "checkbox" && field.checked;
    if (name === "time") this.#time = value;
    else if (name === "silent") this.#silent = checked;
    else if (name === "terrain") this.plan.terrain = value;
    else if (name === "campsite") await this.#setCampsite(value as Campsite);
    else if (dataset.uuid) await this.#allowRest(dataset.uuid, checked);
  }

  async #setCampsite(campsite: Campsite) {
    if (isLive()) await this.act(() => setCampsite(campsite));
    else this.plan.campsite = campsite;
  }

  async #allowRest(uuid: string, allowed: boolean) {
    if (isLive()) await this.act(() => allowRest({ uuid, value: allowed }));
    else editCamper(this.plan, uuid, () => ({ allowed }));
  }
}

let camp: CampWindow | undefined;

/** Shows the night under way, or else plans one for these actors. */
export async function openCamp(actors?: Actor[]): Promise<void> {
  requireGm(game.user);
  requireOn("camp");
  camp ??= new CampWindow();
  if (actors || !camp.rendered) camp.plan = planFor(actors ?? usualCampers());
  await camp.render({ force: true });
}

export const redrawCamp = () => camp?.redraw();

export function closeCamp() {
  if (camp?.rendered) void camp.close();
}
