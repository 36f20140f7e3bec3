import { centresAlong, isWide } from "../../adapter/movement/floor";
import type { Waypoint } from "../../adapter/movement/moves";
import { positionOf, sceneOf, type Position } from "../../adapter/tokens";
import { isOn } from "../../core/house-rules";
import type { Point } from "../../rules/reach";
import type { Switch } from "../../rules/switches";
import { carriedBy } from "../../state/occupants";
import { Survey } from "../../state/survey";

/** What Foundry is asking about, which dnd5e's hooks do not say. */
interface Question {
  path: readonly Waypoint[];
  /** It asks only how far a preview gets. No cost but an infinite one changes that, and none of ours is infinite. */
  ignoresCost?: boolean;
}

let current: Mover | undefined;

/**
 * A token while Foundry works out a path for it. That is one synchronous call which asks about every cell, so each fact
 * is read from the world once, when it is first needed.
 */
export class Mover {
  readonly scene: Scene;
  readonly position: Position;
  readonly #switches: Partial<Record<Switch, boolean>> = {};
  #survey?: Survey | null;
  #carried?: TokenDocument[];
  #question: Question & { corners?: Point[] } = { path: [] };

  static of(token: TokenDocument): Mover {
    return current?.token === token ? current : new Mover(token);
  }

  /** Whatever `work` leads to sees this mover and this question. */
  static answering<T>(mover: Mover, { path, ignoresCost }: Question, work: () => T): T {
    const outer = current;
    const outerQuestion = mover.#question;
    current = mover;
    mover.#question = { path, ignoresCost, corners: undefined };
    try {
      return work();
    } finally {
      current = outer;
      mover.#question = outerQuestion;
    }
  }

  private constructor(readonly token: TokenDocument) {
    this.scene = sceneOf(token);
    this.position = positionOf(token);
  }

  get ignoresCost(): boolean {
    return this.#question.ignoresCost === true;
  }

  isOn(rule: Switch): boolean {
    return (this.#switches[rule] ??= isOn(rule));
  }

  get survey(): Survey | null {
    return (this.#survey ??= Survey.of(this.token));
  }

  carries(other: TokenDocument): boolean {
    return (this.#carried ??= carriedBy(this.token).map(({ held }) => held)).includes(other);
  }

  /** The centres at the corners of the path. None for a token that is too small to overlap a wall. */
  get corners(): Point[] {
    const { path } = this.#question;
    return (this.#question.corners ??= path.some(isWide)
      ? centresAlong(
          this.token,
          path.filter(({ intermediate }) => !intermediate),
        )
      : []);
  }
}
