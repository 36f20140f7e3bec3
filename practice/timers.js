/** Timers up to this long, such as debounces, count as pending work and are run early. */
export const SHORT_TIMER = 250;

// A seat in a browser puts its `Timers` in the place of these.
const { setTimeout, clearTimeout } = globalThis;

/** A realm's timers. They run in real time, and a test can also see them and run them early. */
export class Timers {
  #pending = new Map();
  #lastId = 0;
  #stopped = false;

  globals = {
    setTimeout: (callback, delay, ...args) => this.#add(() => callback(...args), delay),
    clearTimeout: (id) => this.#remove(id),
    requestAnimationFrame: (callback) => this.#add(() => callback(performance.now()), 16),
    cancelAnimationFrame: (id) => this.#remove(id),
  };

  #add(callback, delay = 0) {
    const id = ++this.#lastId;
    const run = () => this.#remove(id) && callback();
    if (!this.#stopped) this.#pending.set(id, { run, delay, handle: setTimeout(run, delay) });
    return id;
  }

  #remove(id) {
    clearTimeout(this.#pending.get(id)?.handle);
    return this.#pending.delete(id);
  }

  /** The timers that were set for at most `limit` milliseconds, as `{ delay, run }`. */
  within(limit) {
    return [...this.#pending.values()].filter(({ delay }) => delay <= limit);
  }

  clear() {
    for (const id of [...this.#pending.keys()]) this.#remove(id);
  }

  stop() {
    this.#stopped = true;
    this.clear();
  }
}

/** Runs the shortest of these tabs' timers that was set for at most `limit` milliseconds. Gives whether there was one. */
export function runShortest(timersOfTabs, limit) {
  const [shortest] = timersOfTabs.flatMap((timers) => timers.within(limit)).sort((a, b) => a.delay - b.delay);
  shortest?.run();
  return Boolean(shortest);
}
