import { DEATH_LEVEL } from "../exhaustion";
import type { HouseRules } from "../switches";
import { addChance, noOdds, oddsAfter, surely, type Odds } from "./odds";
import { firstTurn, type Turn } from "./order";
import { HINDRANCE, hindranceOf, type Stage } from "./pace";
import type { Day } from "./steps";
import type { Traveller } from "./traveller";

/**
 * Travellers roll on their own, but are not independent: one who is slowed spares everyone the thirst of a fast pace, and one
 * who is stopped spares them the rest of the march. "Nobody is worse than slowed" does keep them independent, and so does
 * "nobody is slowed". "Somebody is slowed" is the first less the second. So the party is a sum of terms with signs, in each of
 * which every traveller has odds of its own.
 */
interface Term {
  sign: number;
  odds: Odds[];
}

/** What is left of two terms that cancel out. */
const NOISE = 1e-13;

const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
const weightOf = ({ sign, odds }: Term) => odds.reduce((product, each) => product * sumOf(each), sign);
const chanceOf = (terms: Term[]) => sumOf(terms.map(weightOf));

/** The ways in which the party can be held back on a stage, each with the terms in which it is. */
function branchesAt(stage: Stage, terms: Term[], travellers: Traveller[], rules: HouseRules) {
  const hindrances = travellers.map((who) => noOdds().map((_, level) => hindranceOf(who, level, stage, rules)));
  const noWorseThan = (worst: number) =>
    terms.map(({ sign, odds }) => ({
      sign,
      odds: odds.map((own, seat) =>
        own.map((chance, level) => ((hindrances[seat]?.[level] ?? 0) > worst ? 0 : chance)),
      ),
    }));
  let milder: Term[] = [];
  return Object.values(HINDRANCE).flatMap((hindrance) => {
    const upTo = noWorseThan(hindrance).filter((term) => weightOf(term) !== 0);
    const exactly = [...upTo, ...milder.map(({ sign, odds }) => ({ sign: -sign, odds }))];
    if (chanceOf(exactly) < NOISE) return [];
    milder = upTo;
    return { hindrance, terms: exactly };
  });
}

/** Adds each traveller's own odds in these terms to its total. */
function addTo(totals: Odds[], terms: Term[]) {
  for (const term of terms) {
    for (const [seat, own] of term.odds.entries()) {
      const others = weightOf(term) / sumOf(own);
      own.forEach((chance, level) => addChance(totals[seat] ?? [], level, chance * others));
    }
  }
}

export interface Forecast {
  /** By nightfall. */
  odds: Odds;
  /** The chance of reaching level 6 by then, or in a sleepless night. */
  death: number;
}

/** Exact odds for each traveller. */
export function forecastDay(day: Day, travellers: Traveller[], rules: HouseRules): Forecast[] {
  const [nightfall, dawn] = [travellers.map(noOdds), travellers.map(noOdds)];

  function follow(turn: Turn, terms: Term[]) {
    const { stage } = turn;
    for (const branch of stage ? branchesAt(stage, terms, travellers, rules) : [{ hindrance: 0, terms }]) {
      const { part, next } = turn.take(branch.hindrance);
      if (part.kind === "night") addTo(nightfall, branch.terms);
      const after = ({ sign, odds }: Term) => ({
        sign,
        odds: travellers.map((who, seat) => oddsAfter(who, odds[seat] ?? [], part.steps)),
      });
      if (next) follow(next, branch.terms.map(after));
      else addTo(dawn, branch.terms.map(after));
    }
  }
  follow(firstTurn(day, travellers, rules), [{ sign: 1, odds: travellers.map(({ level }) => surely(level)) }]);

  const clean = (chance = 0) => (chance < NOISE ? 0 : chance > 1 - NOISE ? 1 : chance);
  return nightfall.map((odds, seat) => ({ odds: odds.map(clean), death: clean(dawn[seat]?.[DEATH_LEVEL]) }));
}
