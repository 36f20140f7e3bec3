import { isDead, snapshot } from "../../../adapter/snapshot";
import { lengths } from "../../../adapter/time";
import { checkProfileOf, rested, savingCreatureOf, speedsOf } from "../../../adapter/travellers";
import { figures } from "../../../core/figures";
import { refuse, refuseField } from "../../../core/refusal";
import type { Conditions, Journey, Wayfarer } from "../../../rules/journey/journey";
import { rescaled, totalOf } from "../../../rules/needs";
import { isTooHurtToRest } from "../../../rules/rest-record";
import { dayAlong, legsAhead } from "../../../rules/travel/route";
import { sleepDcs, sleptUntil } from "../../../rules/travel/sleep";
import { dinerOf, hasEndlessWater, needsSleep } from "../../../state/exemptions";
import { nightOf } from "../../../state/rest";
import { TASK_ROLLS } from "../../../state/tasks";
import { isAble } from "../checks";
import type { DayPlan } from "../plan";
import { journeyBefore, knownMiles, type Progress } from "../progress";
import {
  campsiteFor,
  lacksVessel,
  nightType,
  refuseVessel,
  setUp,
  sleepsTonight,
  type Person,
  type Setup,
} from "../setup";
import { groundOf } from "../terms";
import { weatherRolls } from "../weather";

/** Reads the world for a forecast: the rest of the route, if this day's plan is kept to day after day. */

function wayfarerOf(person: Person, { plan, rules, start }: Setup): Wayfarer {
  const { actor, member, traveller, needs } = person;
  const [fresh, creature] = [rested(actor), snapshot(actor)];
  const restsLong = nightType() === "long" && !isDead(actor) && !isTooHurtToRest(creature, rules);
  const night = nightOf(actor, { campsite: campsiteFor(plan, actor), inArmor: member.inArmor ?? undefined });
  const isSleepless = needsSleep(actor, rules.lostSleep) && !sleepsTonight(plan, actor, rules);
  const { eaten } = rescaled(needs.meals, figures(), rules.figures);
  return {
    traveller: {
      ...traveller,
      ...savingCreatureOf(fresh, traveller.name, traveller.sleepDcs),
      ...speedsOf(fresh),
      uuid: traveller.uuid,
    },
    level: traveller.level,
    diner: dinerOf(actor),
    ration: { food: member.food, water: member.water },
    ...(eaten.length > 0 && { had: totalOf(eaten) }),
    sleeper: restsLong ? { creature, night } : null,
    sleeplessDc: isSleepless
      ? (sleepDcs(needs.sleep ?? sleptUntil(undefined, start), 1, rules.figures)[0] ?? null)
      : null,
    navigator: member.task === "navigate" && isAble(person) ? checkProfileOf(fresh, TASK_ROLLS.navigate.skill) : null,
  };
}

export interface Viewpoint {
  /** The plan's weather and its water at hand are today's alone. */
  isToday?: boolean;
  position?: (progress: Progress) => number;
}

export function journeyOf(planned: DayPlan, { isToday = false, position = knownMiles }: Viewpoint = {}): Journey {
  const progress = journeyBefore({ ...planned, onRoute: true });
  const [route, [intent]] = [progress.route ?? refuse("Route.Error.None"), planned.stages];
  if (!intent?.hours) refuseField("hours", "Forecast.Error.NoHours");
  const plan: DayPlan = { ...planned, onRoute: true, night: planned.night === "poor" ? "poor" : "rest", camp: false };
  const setup = setUp(plan);
  const { rules, start, holders, packs, stock, terms } = setup;
  const ahead = groundOf(legsAhead(route.legs, position(progress)));
  for (const stage of dayAlong(ahead, intent, false).stages) if (lacksVessel(stage, plan)) refuseVessel(stage);

  const { hot, torrential, waterSource } = plan;
  const isEndless = rules.trackSupplies && hasEndlessWater(holders);
  const today: Conditions = { hot, torrential, waterSource: setup.waterSource };
  for (const { kind, roll, isHit } of weatherRolls(terms)) if (roll !== undefined) today[kind] ??= isHit;
  const stocks = packs.map(({ kind, worth, quantity, uses, spent, opened, reusable, isBoth, spoilsAt }) => ({
    ...{ kind, worth, quantity, uses, spent, opened, reusable, isBoth },
    spoilsAt: spoilsAt && (spoilsAt - start) / lengths().day,
  }));
  return {
    ahead,
    intent,
    party: setup.people.map((person) => wayfarerOf(person, setup)),
    stocks: stock && stocks,
    today,
    later: isToday
      ? { hot: null, torrential: null, waterSource: isEndless }
      : { hot, torrential, waterSource: waterSource || isEndless },
    rules,
  };
}
