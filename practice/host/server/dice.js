/** Every die at the table: queued faces first, then a seeded stream. */
export class Dice {
  /** Each die rolled so far, as `{ faces, result, userId }`. */
  rolled = [];
  queued = [];
  #state;

  constructor(seed = 1) {
    this.reset(seed);
  }

  get count() {
    return this.rolled.length;
  }

  reset(seed = 1) {
    this.rolled = [];
    this.queued = [];
    this.#state = seed;
  }

  queue(...faces) {
    this.queued.push(...faces.flat());
  }

  /** Mulberry32, in [0, 1). */
  random() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  roll(faces, userId) {
    const result = this.queued.shift() ?? Math.floor(this.random() * faces) + 1;
    if (result < 1 || result > faces) throw new Error(`The queued face ${result} cannot be rolled on a d${faces}.`);
    this.rolled.push({ faces, result, userId });
    return result;
  }
}
