/** One game: who sits at the table, and the random choices that actions make from what is there. */
import { randomFrom } from "./random.js";
import { seatingFor } from "./seatings.js";
import { selfOf } from "./state.js";

/** As `client.chat()`, without its search through every card's contents. */
export const cardsOn = ({ window }) => [...window.ui.chat.element.querySelector(".chat-log").children];

export class Game {
  /** The mishaps that this game is to make sure of, and has not played yet. */
  owed = new Set();

  constructor(table, seed) {
    this.table = table;
    this.player = table.player;
    this.random = randomFrom(seed);
    this.seating = seatingFor(seed);
    table.server.dice.reset(seed);
  }

  /** The GMs' open tabs. */
  get gms() {
    return this.table.clients.filter(({ connected, user }) => connected && user.isGM);
  }

  get clients() {
    return [...this.gms, this.player];
  }

  /** A tab of the active GM's. */
  get writer() {
    return this.gms.find(({ user }) => user.isActiveGM);
  }

  /** The table, for the helpers that act as its first GM. */
  get writersTable() {
    return Object.create(this.table, { gm: { value: this.writer } });
  }

  nameOf(client) {
    return client === this.table.client(client.name) ? client.name : `${client.name} (tab 2)`;
  }

  get tokens() {
    return this.writer.game.scenes.active.tokens.filter(({ actor }) => actor);
  }

  get party() {
    return Array.from(this.writer.game.actors.party.system.members, ({ actor }) => actor).filter(Boolean);
  }

  /** The party's members, each in its newest shape. */
  get walkers() {
    const { actors } = this.writer.game;
    return this.party.map((member) => actors.contents.findLast((actor) => selfOf(actor) === member.uuid));
  }

  anyGm() {
    return this.random.pick(this.gms);
  }

  /** Someone who may act for an actor. */
  ownerOf(actor) {
    return actor.hasPlayerOwner && this.random.chance(0.7) ? this.player : this.anyGm();
  }

  /** Another token, and most often a near one. */
  tokenNear(token) {
    const apart = ({ x, y }) => Math.max(Math.abs(x - token.x), Math.abs(y - token.y));
    const others = this.tokens.filter((other) => other !== token).sort((a, b) => apart(a) - apart(b));
    return this.random.pick(others.slice(0, this.random.pick([1, 2, 3, 9])));
  }
}
