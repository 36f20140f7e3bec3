import { randomID } from "../common/helpers.js";
import { applyWrite } from "../documents/responses.js";
import { session } from "../session.js";

/** This client's end of the wire: writes, socket messages, queries and who is online. */
export class Connection {
  /** The listeners of `game.socket`, as `{ event, listener }`. */
  listeners = [];
  #link;
  #waiting = new Map();
  #held = [];

  constructor(connect) {
    this.#link = connect((json) => (this.#held ? this.#held.push(json) : this.#receive(json)));
  }

  /** The world as it is now. */
  snapshot() {
    return JSON.parse(this.#link.snapshot());
  }

  /** Messages are held until the documents that they concern exist. */
  open() {
    const held = this.#held;
    this.#held = null;
    for (const json of held) this.#receive(json);
  }

  close() {
    this.#link.close();
  }

  roll(faces) {
    return this.#link.roll(faces);
  }

  #request(message) {
    const requestId = randomID();
    this.#link.send(JSON.stringify({ ...message, requestId }));
    return new Promise((resolve, reject) => this.#waiting.set(requestId, { resolve, reject }));
  }

  /** A refused write is shown to the user, and rejects. */
  async write(operations) {
    try {
      return await this.#request({ type: "write", operations });
    } catch (error) {
      ui.notifications.error(error.message);
      throw error;
    }
  }

  query(userId, name, data, { timeout } = {}) {
    const answer = this.#request({ type: "query", recipients: [userId], name, data, timeout });
    if (!timeout) return answer;
    const late = new Promise((resolve, reject) =>
      setTimeout(() => reject(new Error("operation has timed out")), timeout),
    );
    return Promise.race([answer, late]);
  }

  /** `game.socket`. A message on the channel of a package that did not ask for a socket is dropped. */
  socket = {
    connected: true,
    on: (event, listener) => void this.listeners.push({ event, listener }),
    off: (event, listener) => {
      this.listeners = this.listeners.filter(
        (each) => each.event !== event || (listener && each.listener !== listener),
      );
    },
    emit: (event, data, options) => {
      const [kind, id] = event.split(".");
      const owner = kind === "system" ? game.system : game.modules.get(id);
      if (!id || owner?.socket)
        this.#link.send(JSON.stringify({ type: "socket", event, data, recipients: options?.recipients }));
    },
  };

  #receive(json) {
    const message = JSON.parse(json);
    const { type, userId, requestId, error } = message;
    if (type === "query") return this.#answer(message);
    const waiting = this.#waiting.get(requestId);
    this.#waiting.delete(requestId);
    if (error !== undefined) waiting?.reject(new Error(error));
    else if (type === "answer") waiting?.resolve(message.result);
    else if (type === "write") {
      const applied = applyWrite(message);
      waiting?.resolve(applied);
    } else if (type === "presence") {
      const user = Object.assign(game.users.get(userId), { active: message.active });
      Hooks.callAll("userConnected", user, user.active);
    } else
      for (const { event, listener } of [...this.listeners])
        if (event === message.event) listener(message.data, userId);
  }

  /** Only Foundry 14 tells the handler who is asking. */
  async #answer({ name, data, timeout, userId, requestId }) {
    const reply = { type: "answer", requestId, recipients: [userId] };
    try {
      const sender = session.generation >= 14 ? { user: game.users.get(userId) } : {};
      reply.result = await CONFIG.queries[name](data, { timeout, ...sender });
    } catch (error) {
      reply.error = error.message;
    }
    this.#link.send(JSON.stringify(reply));
  }
}
