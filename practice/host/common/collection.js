/** A Map that iterates over its values and has an array's conveniences. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    const entry = super.get(key);
    if (strict && entry === undefined) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}`);
    return entry;
  }

  getName(name, { strict = false } = {}) {
    const entry = this.find((each) => each.name === name);
    if (strict && !entry) throw new Error(`An entry with name ${name} does not exist in the collection`);
    return entry;
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  forEach(visit) {
    this.contents.forEach(visit);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }

  some(test) {
    return this.contents.some(test);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
