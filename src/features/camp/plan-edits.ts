import { actorAt } from "../../adapter/documents";
import { selectedCreatures } from "../../adapter/tokens";
import { refuse } from "../../core/refusal";
import { oneFormEach } from "../../state/shapes";
import { planFor, proposedSlots, type CampPlan } from "./plan";
import { camperUuid } from "./state";

/** What the planner's buttons do to a night that has not begun. */

type Choices = CampPlan["campers"][number];

export function editCamper(plan: CampPlan, uuid: string, change: (camper: Choices) => Partial<Choices>) {
  plan.campers = plan.campers.map((camper) => (camper.uuid === uuid ? { ...camper, ...change(camper) } : camper));
}

export function removeCamper(plan: CampPlan, uuid: string) {
  plan.campers = plan.campers.filter((camper) => camper.uuid !== uuid);
}

/** Shares the watches out afresh. Each camper's other choices stay. */
export function replanWatches(plan: CampPlan) {
  const actors = plan.campers.flatMap(({ uuid }) => actorAt(uuid) ?? []);
  plan.campers = planFor(actors, proposedSlots(actors)).campers.map((proposed) => ({
    ...plan.campers.find(({ uuid }) => uuid === proposed.uuid),
    ...proposed,
  }));
}

/** Newcomers get a row with no watch. Only an empty plan has its watches proposed. */
export function addSelected(plan: CampPlan) {
  const selected = oneFormEach(selectedCreatures());
  if (selected.length === 0) refuse("Camp.Error.NoneSelected");
  if (plan.campers.length === 0) {
    const { campers, campsite } = planFor(selected, proposedSlots(selected));
    Object.assign(plan, { campers, campsite });
  }
  const joining = selected.map(camperUuid).filter((uuid) => !plan.campers.some((camper) => camper.uuid === uuid));
  plan.campers.push(...joining.map((uuid) => ({ uuid, slots: [] })));
}
