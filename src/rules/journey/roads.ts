import { firstTurn, type Turn } from "../travel/order";
import { HINDRANCE, totalMiles, type Stretch } from "../travel/pace";
import { dayAlong, legsAhead, shareLost, withinReach, type Ground } from "../travel/route";
import { tidy } from "../travel/supplies";
import { weatherChances } from "../travel/weather";
import { GroundOdds } from "./ground";
import type { Journey } from "./journey";
import { remembered } from "./remembered";
import { Trials, type Carried, type Levels, type Luck } from "./trials";

/** The storm and the march of a day, from any position. Thousands of journeys pass the same places, so each is worked out once. */

export interface Morning {
  position: number;
  /** Of the weather, from 0 to 1. */
  hot: number;
  torrential: number;
  legs: Ground[];
  /** The day's first stage, and the storm that may come before it. */
  outset: Point | null;
}

/** Where a stage begins: how the party fares on it, and what follows by hindrance and by the die for getting lost. */
interface Fork {
  turn: Turn;
  behind: Stretch[];
  ground: GroundOdds;
  ways: (Point | undefined)[];
}

/** A point in a day, and the trials that lead up to it. Either a stage begins there, or the march has ended. */
export interface Point {
  trials: Trials | null;
  fork: Fork | null;
  tomorrow: Morning | null;
  wasFast: boolean;
}

const HINDRANCES = Object.keys(HINDRANCE).length;

export class Roads {
  readonly #journey: Journey;
  readonly #travellers;
  readonly #atDawn: Levels;
  readonly #mornings = new Map<number, Morning>();
  readonly #grounds = new Map<string, GroundOdds>();
  readonly #trials = new Map<string, Trials | null>();

  constructor(journey: Journey) {
    this.#journey = journey;
    this.#travellers = journey.party.map(({ traveller }) => traveller);
    this.#atDawn = new Uint8Array(journey.party.length);
  }

  morningAt(position: number): Morning {
    return remembered(this.#mornings, position, () => {
      const { ahead, intent, rules } = this.#journey;
      const speeds = [intent.speed, ...this.#travellers.map(({ mountSpeed }) => mountSpeed || null)];
      const legs = withinReach(legsAhead(ahead, position), intent.hours, speeds, rules.figures);
      const { hot, torrential } = weatherChances((legs[0] as Ground).terrain, rules);
      return { position, hot: hot / 100, torrential: torrential / 100, legs, outset: null };
    });
  }

  /** Takes a turn of the day, and gives the point that it leads to. */
  #after(from: Pick<Fork, "turn" | "behind">, { position }: Morning, hindrance: number, face: number): Point {
    const { part, next } = from.turn.take(hindrance, shareLost(face, this.#journey.rules.figures));
    const [turn, behind] = [next as Turn, part.kind === "march" ? [...from.behind, part.stretch] : from.behind];
    const { stage, wasFast = false } = turn;
    const key = part.steps.map(({ id }) => id).join();
    const trials = remembered(this.#trials, key, () => Trials.of(this.#travellers, part.steps));
    if (!stage) return { trials, fork: null, tomorrow: this.morningAt(tidy(position + totalMiles(behind))), wasFast };
    const kind = `${stage.terrain.key} ${stage.road} ${stage.speed}`;
    const ground = remembered(this.#grounds, kind, () => new GroundOdds(stage, this.#journey));
    return { trials, fork: { turn, behind, ground, ways: [] }, tomorrow: null, wasFast };
  }

  #outset(morning: Morning): Point {
    const { intent, rules } = this.#journey;
    const turn = firstTurn(dayAlong(morning.legs, intent, true), this.#travellers, rules);
    return this.#after({ turn, behind: [] }, morning, HINDRANCE.none, 0);
  }

  /** Moves `levels` on, and gives the point at which the march ends. */
  march(morning: Morning, torrential: boolean, levels: Levels, carried: Carried, luck: Luck): Point {
    const atDawn = this.#atDawn;
    for (let seat = 0; seat < levels.length; seat++) atDawn[seat] = levels[seat] ?? 0;
    let point = (morning.outset ??= this.#outset(morning));
    if (torrential) point.trials?.face(levels, luck);
    for (;;) {
      const { fork } = point;
      if (!fork) return point;
      const hindrance = fork.ground.hindrance(levels, carried);
      const isLost = luck.happens(fork.ground.chanceToStray(atDawn, carried, torrential));
      const face = isLost ? luck.roll(this.#journey.rules.figures.lostDie) : 0;
      point = fork.ways[face * HINDRANCES + hindrance] ??= this.#after(fork, morning, hindrance, face);
      point.trials?.face(levels, luck, carried);
    }
  }
}
