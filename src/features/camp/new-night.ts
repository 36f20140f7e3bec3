import { lastRestCardAt } from "../../adapter/campers";
import { isCreature } from "../../adapter/dnd5e";
import { isGritty, lengths, now, restLength } from "../../adapter/time";
import { actorName } from "../../core/audience";
import { dawnOf } from "../../rules/camp/schedule";
import { ALL_SLOTS } from "../../rules/camp/watches";
import { nightlyRest } from "../../rules/night";
import { latestStore, pendingNight, placeStore, waitTonight } from "../../state/journey";
import { lastLongOf } from "../../state/needs";
import { armorAtStake, sleepsInArmor, waitBeforeRest } from "../../state/rest";
import { rulesToKeep } from "../../state/rest-rules";
import { formsOf, trueSelf } from "../../state/shapes";
import { isTooHurt, type CampPlan } from "./plan";
import { isDown } from "./sleep";
import { camperOf, camperUuid, isListed, noRest, shapeAt, sleepNeedOf, type Camper, type Night } from "./state";
import { summaryCard } from "./summary-card";

/** A camp that is made again, after one that was cancelled, is the same night. */
function cancelledTonight(): Night | null {
  const last = summaryCard.read(latestStore.read() ?? "");
  return last?.ending === "cancel" && now() < dawnOf(last.night) ? last.night : null;
}

/** Those whose rest ended in it. */
function restedTonight(actors: Actor[]): Actor[] {
  const [day, last] = [pendingNight(), cancelledTonight()];
  const waiting = actors.filter((actor) => waitBeforeRest(actor, now(), waitTonight()) > 0);
  if (day) return waiting.filter((actor) => (lastLongOf(actor) ?? -Infinity) > day.startsAt);
  const rested = waiting.filter((actor) => camperOf(actor, last)?.rested);
  return rested.length < actors.length ? rested : [];
}

function camperFrom(actor: Actor, choices: CampPlan["campers"][number], hasRested: boolean): Camper {
  const { slots, inArmor = sleepsInArmor(actor), allowed = false } = choices;
  const isOut = isDown(actor);
  return {
    uuid: camperUuid(actor),
    name: actorName(trueSelf(actor)),
    need: sleepNeedOf(actor),
    slots,
    ...(isOut && { missed: ALL_SLOTS }),
    tooHurt: isTooHurt(actor),
    ...(isListed(pendingNight()?.doomed, actor) && { doomed: true }),
    ...(camperOf(actor, cancelledTonight())?.hasTried && { hasTried: true }),
    allowed,
    armor: isGritty() || hasRested ? null : armorAtStake(actor),
    inArmor: inArmor || isOut,
    worn: [],
    upUntil: null,
    lastRest: lastLongOf(actor),
    lastRestCard: lastRestCardAt(formsOf(actor)),
    rested: hasRested ? noRest("Camp.Rest.Earlier") : null,
  };
}

/** The night that a plan would begin now. The planner draws the same one. */
export function nightFrom(plan: CampPlan): Night {
  const gritty = isGritty();
  const members = new Map(
    plan.campers.flatMap((choices) => {
      const actor = shapeAt(choices.uuid);
      return actor && isCreature(actor) ? [[actor, choices] as const] : [];
    }),
  );
  const rested = restedTonight([...members.keys()]);
  const campers = [...members].map(([actor, choices]) => camperFrom(actor, choices, rested.includes(actor)));
  const resting = [...members.keys()].filter((actor) => !rested.includes(actor));
  const waited = gritty ? 0 : Math.max(0, ...resting.map((actor) => waitBeforeRest(actor, now(), waitTonight())));
  const [day, place] = [pendingNight(), placeStore.read()];
  return {
    id: foundry.utils.randomID(),
    revision: 0,
    start: now() + waited,
    length: restLength(nightlyRest(gritty)),
    hour: lengths().hour,
    until: day?.dayEndsAt ?? null,
    ...rulesToKeep(),
    gritty,
    campsite: plan.campsite,
    safeDay: day?.safeDay ?? false,
    // A leg's own chance goes with its terrain.
    place: plan.terrain === place.terrain ? place : { terrain: plan.terrain, road: place.road },
    campers,
    interruptions: [],
    checks: [],
    waited,
    moved: 0,
    rests: [],
  };
}
