import { systemOf } from "../../adapter/dnd5e";
import { houseRules } from "../../adapter/house-rules";
import { chanceAt, isUnderWay, latestStore, pendingNight } from "../../adapter/journey";
import { Refusal } from "../../adapter/refusal";
import { campsiteOf } from "../../adapter/rest";
import { findTerrain, terrainName, terrainStore } from "../../adapter/travel/terrains";
import { formatAmount, toShown, unitName } from "../../adapter/travel/units";
import { listOf, say } from "../../adapter/wording";
import { forecastDay } from "../../rules/travel/forecast";
import { DAY_HOURS, FAST_PASSIVE_PENALTY, PACE_TABLE, totalMiles, type Leg } from "../../rules/travel/pace";
import { allPass, playDay } from "../../rules/travel/play";
import { daysLeft, SUPPLY_KINDS } from "../../rules/travel/supplies";
import { PACES } from "../../rules/travel/terrain";
import { resultsFor } from "./apply-day";
import { planOf, type Draft } from "./draft";
import { formatSupply } from "./meal";
import { journeyBefore, LIMITS, NIGHTS } from "./plan";
import { optionsOf, percent, rowView, shareOptions, type Outlook } from "./row-view";
import { openDay } from "./saves-card";
import { hoursToTravel, setUp, type Setup } from "./setup";
import { setUpDay } from "./sitting";
import { summaryCard } from "./summary-card";

/** The days of supplies that the gauge has room for. */
const GAUGE_DAYS = 10;

function preview(draft: Draft) {
  try {
    const day = openDay()?.sitting.day;
    const setup = day ? setUpDay(day) : setUp(planOf(draft));
    const { rounds, legs } = playDay(setup.day, setup.travellers, allPass, setup.rules);
    const forecasts = forecastDay(setup.day, setup.travellers, setup.rules);
    const outlooks = setup.people.flatMap((person, index): Outlook[] => {
      const forecast = forecasts[index];
      return forecast ? [{ person, forecast, due: resultsFor(rounds, person.traveller.uuid) }] : [];
    });
    return { setup, legs, outlooks };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problem: error.message, legs: [], outlooks: [] };
  }
}

function paceNote({ pace }: Leg, { rules, people }: Setup) {
  if (!rules.paceChecks) return "";
  const passive = Math.max(...people.map(({ actor }) => systemOf(actor).skills.prc?.passive ?? 0));
  const data = { penalty: FAST_PASSIVE_PENALTY, passive: passive - FAST_PASSIVE_PENALTY };
  return say(`Travel.PaceNote.${rules.edition}.${pace}`, data);
}

function milesWhy({ pace, speed }: Leg) {
  const { day, hour, factor } = PACE_TABLE[pace];
  if (speed === null) {
    return say("Travel.Stage.OnFoot", {
      day: formatAmount("miles", day),
      hours: DAY_HOURS,
      hour: formatAmount("miles", hour),
    });
  }
  const daily = formatAmount("miles", Math.floor((speed / 10) * factor * DAY_HOURS));
  return say("Travel.Stage.Constant", { speed: formatAmount("feet", speed), day: daily, hours: DAY_HOURS });
}

function stageView(stage: Draft["stages"][number], index: number, leg: Leg | undefined, setup: Setup | undefined) {
  const terrain = findTerrain(stage.terrain);
  const terrains = terrainStore.read().map((each) => [each.key, terrainName(each)] as const);
  const dcs = terrain && { forage: terrain.forage, navigation: terrain.navigation, search: terrain.search };
  return {
    ...stage,
    index,
    number: index + 1,
    terrains: optionsOf(terrains, terrain?.key ?? ""),
    terrainWhy: dcs && say("Travel.Stage.Figures", { ...dcs, chance: chanceAt(stage) }),
    offersSkis: terrain?.skis,
    speed: stage.speed && toShown("feet", stage.speed),
    paces: optionsOf(
      PACES.map((pace) => [pace, say(`Travel.Pace.${pace}`)]),
      stage.pace,
    ),
    miles: leg && formatAmount("miles", totalMiles([leg])),
    milesWhy: leg && milesWhy(leg),
    limit: leg?.limit && say(leg.limit),
    capped: leg && (leg.pace !== stage.pace || leg.hours < stage.hours),
    note: leg && setup && leg.hours > 0 && paceNote(leg, setup),
  };
}

function progressView(draft: Draft, today: number) {
  const { days, miles, marks } = journeyBefore(draft);
  const whole = Math.max(draft.distance, miles + today, 1);
  const at = (distance: number) => ((100 * distance) / whole).toFixed(2);
  const data = { miles: formatAmount("miles", miles), total: formatAmount("miles", draft.distance) };
  const left = draft.distance - miles;
  return {
    day: say("Travel.Day", { day: days + 1 }),
    text: say(draft.distance > 0 ? "Travel.Progress" : "Travel.SoFar", data),
    today: say("Travel.Today", { miles: formatAmount("miles", today) }),
    toGo: left > 0 && today > 0 && say("Travel.ToGo", { count: Math.ceil(left / today) }),
    done: at(miles),
    ahead: at(today),
    marks: marks.map(at),
    distance: draft.distance > 0 ? Math.round(toShown("miles", draft.distance)) : "",
  };
}

function suppliesView({ stock, sharing: { wanted, taken } }: Setup) {
  if (!stock) return null;
  return SUPPLY_KINDS.filter((kind) => kind !== "berries" || stock[kind] > 0).map((kind) => {
    const left = stock[kind] - taken[kind];
    const days = daysLeft(left, Math.max(wanted[kind], taken[kind]));
    const short = kind !== "berries" && taken[kind] < wanted[kind];
    return {
      label: say(`Supplies.Kind.${kind}`),
      change: `${formatSupply(kind, stock[kind])} → ${formatSupply(kind, left)}`,
      why: say("Supplies.Why", { wanted: formatSupply(kind, wanted[kind]), taken: formatSupply(kind, taken[kind]) }),
      lasts: short ? say("Supplies.Short") : Number.isFinite(days) && say("Supplies.Lasts", { count: days }),
      low: short || days === 0,
      pips: Array.from({ length: GAUGE_DAYS }, (_, day) => left > 0 && day < days),
    };
  });
}

function dangerOf(outlooks: Outlook[]) {
  const risks = outlooks
    .filter(({ forecast, person }) => forecast.death > 0 && !person.traveller.immune)
    .map(({ person, forecast }) => `${person.actor.name} (${percent(forecast.death)})`);
  return risks.length > 0 && say("Travel.Danger", { names: listOf(risks) });
}

export function dayView(draft: Draft) {
  const { setup, legs, outlooks, problem } = preview(draft);
  const outlookOf = (uuid: string) => outlooks.find(({ person }) => person.traveller.uuid === uuid);
  const rows = draft.actors.flatMap(({ actor }, index) => rowView(draft, index, outlookOf(actor)));
  const latest = summaryCard.read(latestStore.read() ?? "");
  const [underWay, camping, pending] = [openDay() !== null, isUnderWay("night"), pendingNight() !== null];
  const poorScene = draft.night === "rest" && setup?.people.some(({ actor }) => campsiteOf(actor) === "poor");
  const blocked = camping || pending || problem !== undefined;
  const forages = setup?.people.some(({ member }) => member.task === "forage");
  const rules = setup?.rules ?? houseRules();
  return {
    draft,
    rules,
    problem,
    underWay,
    pending: pending && !camping,
    status: camping
      ? say("Journey.UnderWay.night")
      : pending
        ? say("Travel.Error.NightPending")
        : underWay && say("Travel.UnderWay"),
    units: { miles: unitName("miles"), feet: unitName("feet") },
    limits: { ...LIMITS, hours: hoursToTravel(draft) },
    progress: progressView(draft, totalMiles(legs)),
    stages: draft.stages.map((stage, index) => stageView(stage, index, legs[index], setup)),
    mayAddStage: draft.stages.length < LIMITS.stages,
    mayRemoveStage: draft.stages.length > 1,
    supplies: setup && suppliesView(setup),
    rows,
    all: { food: shareOptions("food", ""), water: shareOptions("water", "") },
    danger: dangerOf(outlooks),
    caveats: [...rows.flatMap(({ chart }) => chart?.dice || []), ...(forages ? [say("Travel.ForageLeftOut")] : [])],
    nights: optionsOf(
      NIGHTS.map((night) => [night, say(`Travel.Night.${night}`)]),
      draft.night,
    ),
    nightWhy: poorScene && rules.poorCamp ? say("Travel.PoorScene") : say(`Travel.NightWhy.${draft.night}`),
    offersFortified: poorScene || draft.night === "poor" || draft.fortified,
    offersCamp: rules.camp && draft.night !== "none",
    mayApply: underWay || !blocked,
    mayBegin: !underWay && !blocked,
    mayIdle: !underWay && !camping && !pending,
    hasSaves: outlooks.some(({ due }) => due.some(({ dc }) => dc !== null)),
    undo:
      latest &&
      !latest.undone &&
      !underWay &&
      !camping &&
      say("Travel.UndoDay", { title: latest.title.split(":")[0] ?? "" }),
  };
}
