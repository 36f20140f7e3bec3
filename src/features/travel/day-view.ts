import { actorAt } from "../../adapter/documents";
import { passivePerception } from "../../adapter/snapshot";
import { diceBonusesOf } from "../../adapter/travellers";
import { explain } from "../../core/refusal";
import { FIGURES } from "../../rules/figures";
import { forecastDay, type Forecast } from "../../rules/travel/forecast";
import { graceOf } from "../../rules/travel/hunger";
import { totalMiles } from "../../rules/travel/pace";
import { allPass, playDay, type Round } from "../../rules/travel/play";
import { daysLeft, SUPPLY_KINDS } from "../../rules/travel/supplies";
import { PACES } from "../../rules/travel/terrain";
import { savePenalty } from "../../rules/travel/traveller";
import { chanceAt } from "../../state/encounters";
import { isUnderWay, latestStore, pendingNight } from "../../state/journey";
import { armorAtStake, campsiteOf, sleepsInArmor } from "../../state/rest";
import { findTerrain, terrainName, terrainStore } from "../../state/terrains";
import { resultsFor } from "./apply-day";
import { planOf, type Draft } from "./draft";
import { journeyBefore, LIMITS, NIGHTS } from "./plan";
import { openDay } from "./saves-card";
import { setUp, type Person, type Setup } from "./setup";
import { summaryCard } from "./summary-card";
import { percent } from "./template-helpers";

/** The figures behind the dialog. Its template chooses the words and the units. */

function personView(person: Person, rounds: Round[], { odds, death }: Forecast) {
  const { actor, traveller } = person;
  return {
    ...person,
    grace: graceOf(traveller.conModifier),
    asksArmor: armorAtStake(actor),
    modifier: traveller.save.modifier - savePenalty(traveller.penalties, traveller.level),
    dice: diceBonusesOf(actor).join(", "),
    due: resultsFor(rounds, traveller.uuid).map((result) => ({ ...result, kind: result.step.replace(/\d+/, "") })),
    odds,
    risk: death > 0 && !traveller.immune ? `${actor.name} (${percent(death)})` : [],
  };
}

function suppliesView({ stock, sharing: { wanted, taken } }: Setup) {
  return SUPPLY_KINDS.flatMap((kind) => {
    if (!stock || (kind === "berries" && stock[kind] === 0)) return [];
    const left = stock[kind] - taken[kind];
    const days = daysLeft(left, Math.max(wanted[kind], taken[kind]));
    return { kind, held: stock[kind], wanted: wanted[kind], taken: taken[kind], left, days };
  });
}

/** The day as it goes if every save succeeds, and the odds if they do not. */
function preview(draft: Draft) {
  const setup = setUp(planOf(draft));
  const { day, travellers, rules } = setup;
  const { rounds, legs } = playDay(day, travellers, allPass, rules);
  const forecasts = forecastDay(day, travellers, rules);
  const people = setup.people.map((person, index) => personView(person, rounds, forecasts[index] as Forecast));
  const passive = Math.max(...people.map(({ actor }) => passivePerception(actor)));
  return {
    rules,
    people,
    legs: legs.map((leg) => ({ ...leg, miles: totalMiles([leg]), rates: FIGURES.pace[leg.pace] })),
    today: totalMiles(legs),
    supplies: suppliesView(setup),
    risks: people.flatMap(({ risk }) => risk),
    hasSaves: people.some(({ due }) => due.some(({ dc }) => dc)),
    poorScene: rules.poorCamp && people.some(({ actor }) => campsiteOf(actor) === "poor"),
    fastPassive: passive - FIGURES.fastPassivePenalty,
  };
}

export function dayView(draft: Draft) {
  let outlook: Partial<ReturnType<typeof preview>> & { problem?: string };
  try {
    outlook = preview(draft);
  } catch (error) {
    outlook = { problem: explain(error) };
  }
  const { today = 0, people = [] } = outlook;
  const journey = journeyBefore(draft);
  return {
    ...outlook,
    draft,
    today,
    journey,
    day: journey.days + 1,
    daysToGo: today && Math.ceil((draft.distance - journey.miles) / today),
    stages: draft.stages.map((stage) => ({ ...stage, figures: findTerrain(stage.terrain), chance: chanceAt(stage) })),
    terrains: terrainStore.read().map((terrain) => ({ key: terrain.key, name: terrainName(terrain) })),
    rows: draft.actors.map((member) => {
      const actor = actorAt(member.actor);
      const person = people.find((each) => each.actor === actor);
      return actor && { member, person, name: actor.name, inArmor: member.inArmor ?? sleepsInArmor(actor) };
    }),
    underWay: openDay(),
    camping: isUnderWay("night"),
    pending: pendingNight(),
    latest: summaryCard.read(latestStore.read() ?? ""),
    LIMITS,
    PACES,
    NIGHTS,
  };
}
