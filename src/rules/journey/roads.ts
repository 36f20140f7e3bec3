import { DEATH_LEVEL } from "../exhaustion";
import { rollModeOf } from "../roll";
import { chanceToReach } from "../travel/odds";
import { firstTurn, type Turn } from "../travel/order";
import { HINDRANCE, hindranceOf, paceOf, totalMiles, type Stage, type Stretch } from "../travel/pace";
import { dayAlong, legsAhead, needsNavigation, shareLost, withinReach, type Ground } from "../travel/route";
import { tidy } from "../travel/supplies";
import { checksHindered, savePenalty } from "../travel/traveller";
import { weatherChances } from "../travel/weather";
import type { Journey } from "./journey";
import { LEVELS, trialsOf, type Luck, type Trials } from "./trials";

/** The storm and the march of a day, from any position. Thousands of journeys pass the same places, so each is worked out once. */

interface Fork {
  turn: Turn;
  /** The stages before it. */
  behind: Stretch[];
  ground?: GroundOdds;
  /** By hindrance, and by the face of the die for getting lost. */
  ways: Way[];
}

interface GroundOdds {
  /** By seat and level. */
  hindrances: number[];
  /** The chance that a navigator fails, by hindrance, seat and level. Empty where there is no check. */
  strays: number[][];
}

export interface Evening {
  position: number;
  wasFast: boolean;
}

type Way = { trials: Trials; next: Fork } | { evening: Evening };

interface Morning {
  position: number;
  chances: ReturnType<typeof weatherChances>;
  /** In fair weather, and in a storm. */
  forks: Fork[];
  begin(torrential: boolean): Turn;
}

function groundOdds(stage: Stage, { party, rules }: Journey): GroundOdds {
  const bySeat = (value: (who: (typeof party)[number], level: number) => number) =>
    party.flatMap((who) => Array.from({ length: LEVELS }, (_, level) => value(who, level)));
  // The dead are carried.
  const hindrances = bySeat(({ traveller }, level) =>
    level < DEATH_LEVEL ? hindranceOf(traveller, level, stage, rules) : HINDRANCE.none,
  );
  const isChecked = rules.gettingLost && needsNavigation(stage) && party.some(({ navigator }) => navigator);
  const strays = (isChecked ? [HINDRANCE.none, HINDRANCE.slowed] : []).map((hindrance) => {
    const pace = rules.paceChecks && rules.edition === 2024 ? paceOf(stage, hindrance, rules) : "normal";
    return bySeat(({ navigator, traveller: { penalties } }, level) => {
      if (!navigator || level === DEATH_LEVEL) return NaN;
      const hindered = navigator.disadvantage || pace === "fast" || checksHindered(penalties, level);
      const needed = stage.terrain.navigation - navigator.modifier + savePenalty(penalties, level);
      return 1 - chanceToReach(needed, rollModeOf(navigator.advantage || pace === "slow", hindered), navigator);
    });
  });
  return { hindrances, strays };
}

function worstOf({ hindrances }: GroundOdds, levels: number[]): number {
  let worst = HINDRANCE.none;
  for (let seat = 0; seat < levels.length; seat++)
    worst = Math.max(worst, hindrances[seat * LEVELS + (levels[seat] ?? 0)] ?? 0);
  return worst;
}

export function roadsOf(journey: Journey) {
  const { ahead, intent, party, rules } = journey;
  const travellers = party.map(({ traveller }) => traveller);
  const navigators = party.flatMap(({ navigator }, seat) => (navigator ? seat : []));
  const speeds = [intent.speed, ...travellers.map(({ mountSpeed }) => mountSpeed || null)];
  const [mornings, grounds, trialsByKey] = [
    new Map<number, Morning>(),
    new Map<string, GroundOdds>(),
    new Map<string, Trials>(),
  ];
  const remembered = <K, V>(known: Map<K, V>, key: K, make: () => V) =>
    known.has(key) ? (known.get(key) as V) : (known.set(key, make()).get(key) as V);

  const morningAt = (position: number) =>
    mornings.get(position) ??
    remembered(mornings, position, () => {
      const legs = withinReach(legsAhead(ahead, position), intent.hours, speeds, rules.figures);
      const begin = (torrential: boolean) => firstTurn(dayAlong(legs, intent, torrential), travellers, rules);
      return { position, chances: weatherChances((legs[0] as Ground).terrain, rules), forks: [], begin };
    });

  function forkAt(turn: Turn, behind: Stretch[]): Fork {
    const { stage } = turn;
    const key = stage && [stage.terrain.key, stage.road, stage.speed].join();
    return { turn, behind, ways: [], ground: stage && remembered(grounds, key, () => groundOdds(stage, journey)) };
  }

  function wayFrom({ turn, behind }: Fork, from: number, hindrance: number, face: number): Way {
    const { part, next } = turn.take(hindrance, shareLost(face, rules.figures));
    if (part.kind === "meal") return { evening: { position: tidy(from + totalMiles(behind)), wasFast: part.wasFast } };
    const trials = remembered(trialsByKey, part.steps.map(({ id }) => id).join(), () =>
      trialsOf(travellers, part.steps),
    );
    return { trials, next: forkAt(next as Turn, part.kind === "march" ? [...behind, part.stretch] : behind) };
  }

  /** Checks are rolled as the party sets out: at its morning levels, and at the pace that it keeps if every save succeeds. */
  function chanceToStray(ground: GroundOdds, atDawn: number[], settingOut: number[]): number {
    const strays = ground.strays[worstOf(ground, settingOut)];
    let [chance, isLed] = [1, false];
    for (const seat of navigators) {
      const own = strays?.[seat * LEVELS + (atDawn[seat] ?? 0)] ?? NaN;
      if (!Number.isNaN(own)) [chance, isLed] = [chance * own, true];
    }
    return isLed ? chance : 0;
  }

  /** Moves `levels` on to the evening. */
  function march(morning: Morning, torrential: boolean, levels: number[], luck: Luck): Evening {
    const atDawn = navigators.length > 0 ? [...levels] : levels;
    const isSoaked = torrential && rules.torrential && navigators.length > 0;
    const settingOut = isSoaked
      ? levels.map((level, seat) => (travellers[seat]?.immune ? level : Math.min(DEATH_LEVEL, level + 1)))
      : atDawn;
    for (let fork = (morning.forks[Number(torrential)] ??= forkAt(morning.begin(torrential), [])); ;) {
      const { ground } = fork;
      const hindrance = ground ? worstOf(ground, levels) : HINDRANCE.none;
      const isLost = !!ground?.strays.length && luck.happens(chanceToStray(ground, atDawn, settingOut));
      const face = isLost ? luck.roll(rules.figures.lostDie) : 0;
      const way = (fork.ways[face * 3 + hindrance] ??= wayFrom(fork, morning.position, hindrance, face));
      if ("evening" in way) return way.evening;
      luck.face(way.trials, levels);
      fork = way.next;
    }
  }

  return { morningAt, march };
}
