import { ID } from "../../adapter/module";
import { say } from "../../core/wording";
import { Mismatch, Skip } from "./check";
import { CHECKS } from "./checks";
import { describeError, type Result } from "./report";
import { Scratch } from "./scratch";
import { Overdue, within } from "./time-limit";

/** The slowest has to draw a scene. */
const CHECK_SECONDS = 30;

function verdictOn(name: string, error: unknown): Omit<Result, "name"> {
  if (error instanceof Skip) return { status: "skipped", detail: error.message };
  if (error instanceof Mismatch || error instanceof Overdue) return { status: "fail", detail: error.message };
  console.warn(`${ID} | The check "${name}" threw.`, error);
  return { status: "fail", detail: describeError(error) };
}

/** One pass through the checks, one at a time. */
export class Run {
  readonly results = Object.keys(CHECKS).map((name): Result => ({ name, status: "waiting" }));
  /** How many scratch documents could not be removed. Null until the run is over. */
  left: number | null = null;
  #isStopped = false;

  /** The check that is under way ends first, so that nothing is deleted from under it. */
  stop() {
    this.#isStopped = true;
  }

  async play(onProgress: () => void) {
    const scratch = new Scratch();
    const begun: Promise<unknown>[] = [];
    for (const result of this.results) {
      if (this.#isStopped) {
        Object.assign(result, { status: "skipped", detail: say("SelfCheck.Skip.Stopped") });
        continue;
      }
      result.status = "running";
      onProgress();
      const work = Promise.resolve().then(() => CHECKS[result.name]?.run(scratch));
      begun.push(work);
      const verdict = await within(CHECK_SECONDS, work).then(
        () => ({ status: "pass" }),
        (error: unknown) => verdictOn(result.name, error),
      );
      Object.assign(result, verdict);
      scratch.stopListening();
    }
    onProgress();
    this.left = await scratch.close(begun);
    onProgress();
  }
}
