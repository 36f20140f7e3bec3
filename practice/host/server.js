import { randomID } from "./common/helpers.js";
import { Dice } from "./server/dice.js";
import { applyOperation, checkOperation } from "./server/store.js";

/**
 * The world and its connections. Only JSON text crosses to and from a client, and each message travels in a task of its
 * own, in order, so clients race as they do over a network.
 */
export class Server {
  /** Stored data, as a list for each top-level document type. */
  world;
  dice;
  /** Every accepted operation: `{ userId, action, documentName, parentUuid, data | updates | ids, options }`. */
  writes = [];
  /** Every relayed socket message: `{ userId, event, data, recipients }`. */
  emitted = [];
  #connections = new Set();
  #failures = [];
  #inFlight = [];
  #schedule;

  /**
   * @param {object} [options]
   * @param {{ name: string, role: number, _id?: string }[]} [options.users]  Role 1 is a player and 4 a GM.
   * @param {Record<string, unknown>} [options.settings]  World settings by full key, such as "dnd5e.rulesVersion".
   */
  constructor({ users = [], settings = {}, seed = 1, schedule = (task) => setTimeout(task) } = {}) {
    this.world = {
      User: users.map((user) => ({ _id: randomID(), ...user })),
      Setting: Object.entries(settings).map(([key, value]) => ({ _id: randomID(), key, value: JSON.stringify(value) })),
    };
    this.dice = new Dice(seed);
    this.#schedule = schedule;
  }

  /** Whether any message is still on its way. */
  get busy() {
    return this.#inFlight.length > 0;
  }

  userId(name) {
    return this.world.User.find((user) => user.name === name)?._id;
  }

  /** Refuses the next operation that passes `test`. If its tab has closed by then, all that the tab sent later is lost too. */
  failNext(test) {
    this.#failures.push(test);
  }

  /** Starts over from `world`. Clients are not told: each must load the world again. */
  restore(world, seed) {
    this.world = JSON.parse(JSON.stringify(world));
    this.writes = [];
    this.emitted = [];
    this.#failures = [];
    this.dice.reset(seed);
  }

  /** The world and who is in it, as JSON. */
  snapshot() {
    return JSON.stringify({ world: this.world, active: [...this.#connections].map(({ userId }) => userId) });
  }

  /** `receive` gets each message for this client. Returns `{ send(json), snapshot(), roll(faces), close() }`. */
  connect(userId, receive) {
    const connection = { userId, receive, isCut: false };
    const announce = (active) => {
      const others = [...this.#connections].filter((other) => other !== connection);
      if (!others.some((other) => other.userId === userId)) this.#deliver(others, { type: "presence", userId, active });
    };
    this.#connections.add(connection);
    announce(true);
    return {
      send: (json) => {
        if (this.#connections.has(connection)) this.#travel(() => this.#handle(connection, JSON.parse(json)));
      },
      snapshot: () => this.snapshot(),
      roll: (faces) => this.dice.roll(faces, userId),
      close: () => {
        if (this.#connections.delete(connection)) announce(false);
      },
    };
  }

  #travel(task) {
    this.#inFlight.push(task);
    this.#schedule(() => this.#inFlight.shift()());
  }

  #deliver(connections, message) {
    const json = JSON.stringify(message);
    for (const connection of connections) {
      this.#travel(() => this.#connections.has(connection) && connection.receive(json));
    }
  }

  #handle(sender, message) {
    if (sender.isCut) return;
    const { userId } = sender;
    const others = [...this.#connections].filter((connection) => connection !== sender);
    if (message.type === "write") return this.#write(sender, others, message);
    const { recipients } = message;
    if (message.type === "socket") this.emitted.push({ userId, event: message.event, data: message.data, recipients });
    const addressed = recipients && [...this.#connections].filter((each) => recipients.includes(each.userId));
    this.#deliver(addressed ?? others, { ...message, userId });
  }

  #write(sender, others, { requestId, operations }) {
    const { userId } = sender;
    const user = this.world.User.find(({ _id }) => _id === userId);
    try {
      for (const operation of operations) {
        checkOperation(this.world, user, operation);
        const failure = this.#failures.findIndex((test) => test({ userId, ...operation }));
        if (failure < 0) continue;
        this.#failures.splice(failure, 1);
        // A socket delivers in order, so nothing that a closed tab sent after a lost message can arrive.
        sender.isCut = !this.#connections.has(sender);
        throw new Error(`The server failed to ${operation.action} ${operation.documentName}.`);
      }
      for (const operation of operations) {
        applyOperation(this.world, user, operation);
        this.writes.push({ userId, ...operation });
      }
    } catch (error) {
      return this.#deliver([sender], { type: "write", requestId, error: error.message });
    }
    this.#deliver([sender], { type: "write", requestId, userId, operations });
    this.#deliver(others, { type: "write", userId, operations });
  }
}
