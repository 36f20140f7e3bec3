/** Long sums are generators that pause often, so that they can be done at once or between the frames of a screen. */

const SLICE_MILLISECONDS = 8;

export function atOnce<T>(work: Generator<void, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Null if it is no longer wanted. */
export async function inSlices<T>(work: Generator<void, T>, isWanted: () => boolean): Promise<T | null> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!isWanted()) return null;
    for (const end = Date.now() + SLICE_MILLISECONDS; Date.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}
