import * as v from "valibot";
import { faceOf } from "../../core/faces";
import { isOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import { defineRequest, requireOwner } from "../../core/requests";
import { rollSchema } from "../../core/schemas";
import { together } from "../../core/together";
import { say } from "../../core/wording";
import { NOURISHMENTS } from "../../rules/needs";
import { holdersFor } from "../../state/company";
import { handoverStore } from "../../state/journey";
import { stow } from "../../state/stowing";
import { dcOf, judgeTask, rollTask } from "../../state/tasks";
import { findTerrain } from "../../state/terrains";
import { isBedtime } from "./armor";
import { changeNight, requireSeen } from "./night";
import { isDown } from "./sleep";
import { isListed, present, requireCamper, rulesOfNight, shapeAt, type Camper, type Night } from "./state";

/** Before bed each camper can forage or search, once. */

const CAMP_TASKS = ["forage", "search"] as const;
type CampTask = (typeof CAMP_TASKS)[number];

/** Someone who has foraged on the day's march has had that day's try. */
function tasksOf(night: Night, camper: Camper, actor: Actor): CampTask[] {
  if (!isBedtime(night) || camper.hasTried || isDown(actor) || !findTerrain(night.place.terrain)) return [];
  const hasForaged = night.until !== null && isListed(handoverStore.read()?.foraged, actor);
  return CAMP_TASKS.filter((task) => task !== "forage" || !hasForaged);
}

/** The buttons for this user's campers. */
export const taskOffers = (night: Night) =>
  present(night.campers).flatMap(({ camper, actor }) => {
    const tasks = actor.isOwner ? tasksOf(night, camper, actor) : [];
    const buttons = tasks.map((task) => ({ task, label: say(`Travel.Task.${task}`) }));
    return buttons.length > 0 ? { uuid: camper.uuid, name: camper.name, face: faceOf(actor), buttons } : [];
  });

function requireTask(night: Night, uuid: string, task: CampTask) {
  const [camper, actor] = [requireCamper(night, uuid), shapeAt(uuid) ?? refuse("Camp.Error.NotInCamp")];
  const terrain = tasksOf(night, camper, actor).includes(task) && findTerrain(night.place.terrain);
  return terrain ? { actor, terrain } : refuse("Camp.Error.NoTask", { name: camper.name });
}

const submitTask = defineRequest(
  "camp.task",
  v.object({ id: v.string(), uuid: v.string(), task: v.picklist(CAMP_TASKS), roll: rollSchema }),
  ({ id, uuid, task, roll }, sender) => {
    requireOwner(sender, shapeAt(uuid) ?? refuse("Camp.Error.NotInCamp"));
    const { actor, terrain } = requireTask(requireSeen({ id }), uuid, task);
    return changeNight(async (night, ledger) => {
      const tried = await judgeTask(
        actor,
        task,
        terrain,
        { ...roll, userId: sender.id ?? "" },
        rulesOfNight(night).figures,
      );
      requireCamper(night, uuid).hasTried = true;
      night.tried = [...(night.tried ?? []), { ...tried, uuid }];
      const [{ found }, [bearer]] = [tried, holdersFor([actor])];
      if (found && bearer && isOn("trackSupplies"))
        await together(NOURISHMENTS, (need) => stow(ledger, bearer, need, found[need]));
      night.rests.push(...ledger.receipts);
    }, true);
  },
);

/** On the clicking client, with dnd5e's own dialog. */
export async function doTask(id: string, { uuid = "", task: given }: DOMStringMap, event?: Event) {
  const task = given as CampTask;
  const { actor, terrain } = requireTask(requireSeen({ id }), uuid, task);
  if (!game.users.activeGM) refuse("Error.NoGm");
  const roll = await rollTask(actor, task, dcOf(task, terrain), { dialog: true, event });
  if (roll) await submitTask({ id, uuid, task, roll });
}
