/** The scenario harness: a server, and a client for each user. See docs/testing.md. */
import { format } from "node:util";
import { afterAll, afterEach, beforeAll, beforeEach, inject } from "vitest";
import { Server } from "../../practice/host/server.js";
import { runShortest, SHORT_TIMER } from "../../practice/timers.js";
import { Client } from "./client.js";
import { MODULE_ID, packageFiles } from "./packages.js";

export { buttons, text } from "./page.js";

const [PLAYER, GAMEMASTER] = [1, 4];
const MAX_ROUNDS = 20000;
const UNCAUGHT = { unhandledRejection: "unhandled rejection", uncaughtException: "uncaught exception" };

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** What was logged or left unhandled since the last test ended, and the patterns that this test accepts. */
const errors = { logged: [], expected: [] };
const report = (source, ...args) => void errors.logged.push(`[${source}] ${format(...args)}`);

/** Accepts the logged errors that match, in this test. The test fails if there is none. */
export const expectErrors = (pattern) => void errors.expected.push(pattern);

/** Empties the log and gives its lines, for a test that judges them itself. */
export const takeErrors = () => errors.logged.splice(0);

/** Empties the log, and throws if it holds anything unexpected or lacks anything expected. */
export function checkErrors() {
  const [logged, expected] = [errors.logged.splice(0), errors.expected.splice(0)];
  const matches = (line, pattern) => (typeof pattern === "string" ? line.includes(pattern) : pattern.test(line));
  const unexpected = logged.filter((line) => !expected.some((pattern) => matches(line, pattern)));
  const missing = expected.filter((pattern) => !logged.some((line) => matches(line, pattern)));
  if (unexpected.length) throw new Error(`Errors were logged:\n${[...new Set(unexpected)].join("\n\n")}`);
  if (missing.length) throw new Error(`No logged error matched: ${missing.join(", ")}`);
}

// Vitest leaves these events alone once they have a listener besides its own.
for (const [event, source] of Object.entries(UNCAUGHT)) {
  const listener = (error) => report(source, error);
  process.on(event, listener);
  afterAll(() => void process.off(event, listener));
}

class Table {
  /** Every tab that is open or will be for the next test: the GMs', the players', then any second tabs. */
  clients = [];
  #options;
  #seats;
  #world;
  /** Tabs that started in the middle of a test. They may have read settings that need a reload to change. */
  #rebooted = new Set();

  constructor({ rules = "legacy", players = ["Ann", "Ben"], gms = 1, modules = [], settings = {}, ...options }) {
    const { system, generation, manifest, mounts, module = true } = { ...inject("host"), ...options };
    const gmNames = Array.from({ length: gms }, (_, index) => (index ? `GM ${index + 1}` : "GM"));
    // Ids rise with the seat, so that the first GM is the active one.
    const users = [...gmNames, ...players].map((name, seat) => ({
      _id: `user${String(seat).padStart(12, "0")}`,
      name,
      role: seat < gms ? GAMEMASTER : PLAYER,
    }));
    const others = modules.map((other) =>
      typeof other === "string" ? { id: other, title: other, version: "1.0.0" } : other,
    );
    Object.assign(this, { rules, system, generation });
    this.server = new Server({ users, settings: { "dnd5e.rulesVersion": rules, ...settings }, schedule: setImmediate });
    this.#options = {
      generation,
      report,
      wordingPrefix: "GRIT.",
      files: packageFiles(system, mounts),
      system: { id: "dnd5e", manifest },
      modules: [...(module ? [MODULE_ID] : []), ...others],
    };
    this.#seats = users.map(({ name }) => new Client(this, name, this.#options));
    this.gms = this.#seats.slice(0, gms);
    this.players = this.#seats.slice(gms);
    [this.gm, this.player] = [this.gms[0], this.players[0]];
    this.clients = [...this.#seats];
  }

  /** dnd5e's major version: 5 or 6. */
  get systemVersion() {
    return parseInt(this.#seats[0].game.system.version);
  }

  client(name) {
    const found = this.#seats.find((client) => client.name === name);
    if (!found) throw new Error(`Nobody called ${name} sits at this table.`);
    return found;
  }

  /** Waits until no message, write, render or short timer is pending. */
  settle() {
    return this.elapse(SHORT_TIMER);
  }

  /** Settles, and also runs at once every timer that was set for at most this many milliseconds. */
  async elapse(milliseconds) {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      await nextTask();
      if (this.server.busy) continue;
      const timers = this.clients.flatMap((client) => client.realm?.timers ?? []);
      if (!runShortest(timers, milliseconds)) return;
    }
    throw new Error("The table never went quiet: something keeps writing, or keeps setting timers.");
  }

  /** The next die faces, whoever rolls. */
  dice(...faces) {
    this.server.dice.queue(...faces);
  }

  /** Sets a world setting, by its full key, as the GM. */
  async set(fullKey, value) {
    const [namespace, ...key] = fullKey.split(".");
    await this.gm.game.settings.set(namespace, key.join("."), value);
    await this.settle();
  }

  async disconnect(client) {
    await client._close();
    await this.settle();
  }

  /** Brings a user back, or opens a second tab for one who is connected. */
  async connect(name) {
    const seat = this.client(name.name ?? name);
    const client = seat.connected ? new Client(this, seat.name, this.#options) : seat;
    if (client !== seat) this.clients.push(client);
    await client._boot();
    this.#rebooted.add(client);
    return client;
  }

  async reload(client) {
    await this.disconnect(client);
    await client._boot();
    this.#rebooted.add(client);
    return client;
  }

  /** Plays `work` with the module disabled. Every tab reloads before and after, as Foundry has them do. */
  async withModuleDisabled(work) {
    const { modules } = this.#options;
    const reloadWith = async (active) => {
      for (const client of this.#seats) await this.disconnect(client);
      this.#options.modules = active;
      for (const client of this.#seats) await this.connect(client);
      await this.settle();
    };
    await reloadWith(modules.filter((id) => id !== MODULE_ID));
    await work().finally(() => reloadWith(modules));
  }

  async _start() {
    for (const client of this.#seats) await client._boot();
  }

  /** The first test records the world, with whatever `beforeAll` put in it. Each later one starts from there. */
  async _reset() {
    await this.settle();
    if (!this.#world) {
      this.#world = structuredClone(this.server.world);
      for (const client of this.#seats) client._checkpoint();
      return this.server.restore(this.#world);
    }
    const stale = this.clients.filter((client) => this.#rebooted.has(client) || !this.#seats.includes(client));
    for (const client of stale) await (this.#seats.includes(client) ? client._close() : client._dispose());
    this.#rebooted.clear();
    this.clients = [...this.#seats];
    await this.settle();
    this.server.restore(this.#world);
    for (const client of this.#seats) await client._restore();
    for (const client of this.#seats) if (!client.connected) await client._boot();
    await this.settle();
    this.server.restore(this.server.world);
  }

  /** A test's dialogs are dismissed before it ends, so that whatever awaited them finishes in its own world. */
  async _finish() {
    for (let round = 0; round < 10; round++) {
      await this.settle();
      const open = this.clients.filter(({ connected }) => connected).flatMap((client) => client.windows());
      if (!open.length) return;
      for (const app of open) await app.close();
    }
  }

  async _stop() {
    for (const client of this.clients) await client._dispose();
  }
}

/** Seats a table for the tests of this file, or of this `describe`. */
export function useTable(options = {}) {
  const table = new Table(options);
  beforeAll(async () => {
    await table._start();
    checkErrors();
  });
  beforeEach(() => table._reset());
  afterEach(async () => {
    await table._finish();
    checkErrors();
  });
  afterAll(() => table._stop());
  return table;
}
