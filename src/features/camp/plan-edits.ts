import { actorAt } from "../../adapter/documents";
import { selectedCreatures } from "../../adapter/tokens";
import { refuse } from "../../core/refusal";
import { planFor, proposedSlots, type CampPlan } from "./plan";

/** What the planner's buttons do to a night that has not begun. */

type Choices = CampPlan["campers"][number];

export function editCamper(plan: CampPlan, uuid: string, change: (camper: Choices) => Partial<Choices>) {
  plan.campers = plan.campers.map((camper) => (camper.uuid === uuid ? { ...camper, ...change(camper) } : camper));
}

export function removeCamper(plan: CampPlan, uuid: string) {
  plan.campers = plan.campers.filter((camper) => camper.uuid !== uuid);
}

/** Shares the watches out afresh. Each camper's other choices stay. */
export function replanWatches(plan: CampPlan, joining: Actor[] = []) {
  const actors = [...new Set([...plan.campers.flatMap(({ uuid }) => actorAt(uuid) ?? []), ...joining])];
  const { campers, campsite } = planFor(actors, proposedSlots(actors));
  if (plan.campers.length === 0) plan.campsite = campsite;
  plan.campers = campers.map((proposed) => ({
    ...plan.campers.find(({ uuid }) => uuid === proposed.uuid),
    ...proposed,
  }));
}

export function addSelected(plan: CampPlan) {
  const actors = selectedCreatures();
  replanWatches(plan, actors.length > 0 ? actors : refuse("Camp.Error.NoneSelected"));
}
