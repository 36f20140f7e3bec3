import { actorAt } from "../../adapter/documents";
import { armorOf, isDead } from "../../adapter/snapshot";
import { isGritty, lengths, now, restLength } from "../../adapter/time";
import { modifierOf, savingCreatureOf, speedsOf } from "../../adapter/travellers";
import { actorName } from "../../core/audience";
import { figures } from "../../core/figures";
import { refuseField } from "../../core/refusal";
import { isBurdensome } from "../../rules/armor";
import { rescaled, sharesOf, totalOf } from "../../rules/needs";
import { campsiteAfter, countsAsSleep, nightlyRest } from "../../rules/night";
import { isPoorCamp } from "../../rules/rest";
import type { HouseRules } from "../../rules/switches";
import { eaterOf } from "../../rules/travel/eater";
import { isAfloat, totalHours, type Stage } from "../../rules/travel/pace";
import { allPass, playDay } from "../../rules/travel/play";
import { shareOut } from "../../rules/travel/sharing";
import { daysOwed, sleepDcs, sleptUntil } from "../../rules/travel/sleep";
import type { Day } from "../../rules/travel/steps";
import { amountsIn, type Amounts } from "../../rules/travel/supplies";
import type { Traveller } from "../../rules/travel/traveller";
import { dinerOf, hasEndlessWater, isHeavilyClad, needsSleep } from "../../state/exemptions";
import { needsOf, restRecordFlag } from "../../state/needs";
import { packsOf } from "../../state/packs";
import { campsiteOf } from "../../state/rest";
import { characterAt, oneFormEach, trueSelf } from "../../state/shapes";
import { terrainName } from "../../state/terrains";
import type { DayPlan } from "./plan";
import { dayUnder, rulesUnder, termsFor, type Terms } from "./terms";
import { weatherOf } from "./weather";

export const nightType = () => nightlyRest(isGritty());
export const nightLength = ({ night }: Pick<DayPlan, "night">) => (night === "none" ? 0 : restLength(nightType()));

function requireFit(plan: DayPlan) {
  const [hours, most] = [totalHours(plan.stages), (lengths().day - nightLength(plan)) / lengths().hour];
  if (hours > most) refuseField("hours", "Travel.Error.TooLong", { hours, most });
  if (hours > 0 && plan.night === "safe") refuseField("hours", "Travel.Error.NotSafe");
}

export const lacksVessel = (stage: Stage, { actors }: DayPlan) =>
  stage.hours > 0 && stage.speed === null && (isAfloat(stage) || actors.every(({ by }) => by === "passenger"));

/** The day's own speed would carry the party over land too, so on a route it is the leg's that is asked for. */
export const refuseVessel = (stage: Stage): never =>
  refuseField("speed", stage.miles === undefined || !isAfloat(stage) ? "Travel.Error.Vessel" : "Route.Error.Vessel", {
    terrain: terrainName(stage.terrain),
  });

/** A leg that lies beyond today's march needs none yet. */
function requireVessels(plan: DayPlan, day: Day, travellers: Traveller[], rules: HouseRules) {
  const stage = day.stages.find((each) => lacksVessel(each, plan));
  const isReached = () => playDay(day, travellers, allPass, rules).stretches.some((each) => each.stage === stage);
  if (stage && (!plan.onRoute || isReached())) refuseVessel(stage);
}

/** The plan with its weather. At the end of its route it has no hours left to travel. */
function planUnder(plan: DayPlan, terms: Terms) {
  const isThere = terms.ahead?.[0]?.miles === 0;
  const stages = terms.ahead
    ? plan.stages.slice(0, 1).map((stage) => ({ ...stage, ...(isThere && { hours: 0 }) }))
    : plan.stages;
  return { ...plan, ...weatherOf(plan, terms), stages };
}

export const campsiteFor = ({ stages, fortified, night }: DayPlan, actor: Actor) =>
  campsiteAfter({ hours: totalHours(stages), fortified }, night === "poor" ? "poor" : campsiteOf(actor));

export const campsPoorly = (plan: DayPlan, actor: Actor, rules: HouseRules) =>
  isPoorCamp({ campsite: campsiteFor(plan, actor), safeDay: false }, rules);

export const sleepsTonight = (plan: DayPlan, actor: Actor, rules: HouseRules) =>
  plan.night !== "none" &&
  countsAsSleep({ type: nightType(), inPoorCamp: campsPoorly(plan, actor, rules), gritty: isGritty() }, rules);

export const makesCamp = ({ camp, night }: DayPlan, rules: HouseRules) => camp && night !== "none" && rules.camp;

/**
 * A day answers for the save that falls due in it: before its night, or by its end where there is no sleep. Any that are owed
 * from before stay on the clock's card.
 */
function sleepOwed(plan: DayPlan, actor: Actor, start: number, rules: HouseRules): number[] {
  if (!needsSleep(actor, rules.lostSleep)) return [];
  const [record, { day }] = [restRecordFlag.read(actor) ?? sleptUntil(undefined, start), lengths()];
  const sleeps = sleepsTonight(plan, actor, rules) || makesCamp(plan, rules);
  const owed = sleeps
    ? daysOwed(record, start + day - nightLength(plan), day) - daysOwed(record, start, day)
    : daysOwed(record, start + day, day);
  return sleepDcs(record, Math.min(1, owed), rules.figures);
}

/** Reads the world for a plan, and refuses one that cannot be travelled. Actors that have been deleted are left out. */
export function setUp(planned: DayPlan, terms = termsFor(planned), start = now(), found?: Amounts) {
  const [plan, rules] = [planUnder(planned, terms), rulesUnder(terms)];
  rules.paceLimits &&= !plan.uncapped;
  requireFit(plan);
  const day = dayUnder(terms, plan, plan.torrential);
  const actors = plan.actors.map((member) => characterAt(member.actor));
  const going = new Set(oneFormEach(actors.filter((actor) => actor !== null)));
  const present = plan.actors.flatMap((member, index) => {
    const actor = actors[index];
    return actor && going.delete(actor) ? { member, actor, needs: needsOf(actor, start) } : [];
  });
  if (present.length === 0) refuseField("actors", "Travel.Error.Nobody");

  const party = plan.party ? actorAt(plan.party) : null;
  const holders = [...(party ? [party] : []), ...present.map(({ actor }) => trueSelf(actor))];
  const packs = rules.trackSupplies ? packsOf(holders, start, rules.figures) : [];
  const stock = rules.trackSupplies ? amountsIn(packs) : null;
  const waterSource = plan.waterSource || (rules.trackSupplies && hasEndlessWater(holders));
  const eaters = present.map(({ member, actor, needs }) => {
    const eater = eaterOf(dinerOf(actor), member, { ...plan, waterSource }, rules);
    const { eaten } = rescaled(needs.meals, figures(), rules.figures);
    return eaten.length > 0 ? { ...eater, had: sharesOf(totalOf(eaten), eater.needs) } : eater;
  });
  const sharing = shareOut(eaters, stock, found);

  const people = present.map(({ member, actor, needs }, index) => {
    if (member.by === "mount" && !member.speed)
      refuseField("speed", "Travel.Error.MountSpeed", { name: actorName(actor) });
    const worn = armorOf(actor);
    const armor = isBurdensome(worn) && worn.name;
    const traveller: Traveller = {
      ...savingCreatureOf(actor, actorName(actor), sleepOwed(plan, actor, start, rules)),
      ...speedsOf(actor),
      conModifier: modifierOf(actor, "con"),
      by: isDead(actor) ? "passenger" : member.by,
      mountSpeed: member.speed ?? 0,
      heavilyClad: isHeavilyClad(actor),
      hunger: needs.hunger,
      meal: sharing.meals[index] ?? { food: null, water: null },
    };
    return { member, actor, needs, traveller, armor, eater: eaters[index] };
  });
  const travellers = people.map(({ traveller }) => traveller);
  requireVessels(plan, day, travellers, rules);
  const supplies = { party, holders, packs, stock, sharing, waterSource };
  return { plan, terms, start, rules, day, people, travellers, ...supplies, haltedAfter: null as number | null };
}

export type Setup = ReturnType<typeof setUp>;
export type Person = Setup["people"][number];
