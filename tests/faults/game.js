/** One game: who sits at the table, and the random choices that actions make from what is there. */
import { randomFrom } from "./random.js";

export class Game {
  constructor(table, seed) {
    this.table = table;
    this.player = table.player;
    this.random = randomFrom(seed);
    table.server.dice.reset(seed);
  }

  get gms() {
    return this.table.gms.filter(({ connected }) => connected);
  }

  get clients() {
    return [...this.gms, this.player];
  }

  /** The active GM. */
  get writer() {
    return this.gms[0];
  }

  get tokens() {
    return this.writer.game.scenes.active.tokens.filter(({ actor }) => actor);
  }

  get party() {
    return Array.from(this.writer.game.actors.party.system.members, ({ actor }) => actor).filter(Boolean);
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
