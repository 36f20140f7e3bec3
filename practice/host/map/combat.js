import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/registry.js";
import { WorldCollection } from "../documents/world-collection.js";
import { session } from "../session.js";
import { Combatant, CombatantGroup } from "./combatant.js";
import { Scene } from "./scene.js";

export class Combat extends ClientDocument {
  static metadata = {
    name: "Combat",
    collection: "combats",
    embedded: { Combatant: "combatants", CombatantGroup: "groups" },
    hasTypeData: true,
  };

  static defineSchema() {
    return {
      _id: new fields.DocumentIdField(),
      type: new fields.DocumentTypeField(this, { initial: "base" }),
      system: new fields.TypeDataField(this),
      scene: new fields.ForeignDocumentField(Scene),
      active: new fields.BooleanField(),
      round: new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new fields.NumberField({ required: true, integer: true, min: 0, initial: null }),
      groups: new fields.EmbeddedCollectionField(CombatantGroup),
      combatants: new fields.EmbeddedCollectionField(Combatant),
      flags: new fields.DocumentFlagsField(),
    };
  }

  prepareDerivedData() {
    this.setupTurns();
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started() {
    return this.round > 0;
  }

  get visible() {
    return true;
  }

  get isActive() {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  setupTurns() {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  getTimeDelta(fromRound, fromTurn, toRound, toTurn) {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * (CONFIG.time.roundTime ?? 0) + turns * (CONFIG.time.turnTime ?? 0);
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? goTo(this, "combatTurn", this.round, turn, 1) : this.nextRound();
  }

  async previousTurn() {
    return this.turn > 0 ? goTo(this, "combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async nextRound() {
    return goTo(this, "combatRound", this.round + 1, 0, 1);
  }

  async previousRound() {
    if (!this.started) return this;
    return goTo(this, "combatRound", this.round - 1, this.round > 1 ? this.turns.length - 1 : null, -1);
  }

  /** Foundry asks first. */
  async endCombat() {
    await this.delete();
    return this;
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async rollInitiative(ids, { formula = null, messageOptions: { rollMode, ...message } = {} } = {}) {
    const rolled = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (combatant?.isOwner) rolled.push({ combatant, roll: await combatant.getInitiativeRoll(formula).evaluate() });
    }
    const updates = rolled.map(({ combatant, roll }) => ({ _id: combatant.id, initiative: roll.total }));
    await this.updateEmbeddedDocuments("Combatant", updates);
    for (const { combatant, roll } of rolled) {
      const { actor, token, name, hidden } = combatant;
      const flavor = `${foundry.utils.escapeHTML(name)} rolls for Initiative!`;
      const data = { speaker: ChatMessage.getSpeaker({ actor, token, alias: name }), flavor, ...message };
      const [key, secret] = session.generation < 14 ? ["rollMode", "gmroll"] : ["messageMode", "gm"];
      await roll.toMessage(
        { ...data, flags: { core: { initiativeRoll: true } } },
        { [key]: hidden ? secret : rollMode },
      );
    }
    return this;
  }

  async rollAll(options) {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    const ids = waiting.map(({ id }) => id);
    return this.rollInitiative(ids, options);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    // Foundry's server moves the clock. Here a GM's client does, to a fixed time, so that two tabs cannot move it twice.
    if (options.worldTime?.delta && game.user.isActiveGM)
      game.time.set(options.worldTime.from + options.worldTime.delta);
    noteTurn(this, options, userId);
  }

  _onCreateDescendantDocuments(...args) {
    keepTurn(this, args.at(-1));
  }

  _onUpdateDescendantDocuments(...args) {
    keepTurn(this, args.at(-1));
  }

  _onDeleteDescendantDocuments(...args) {
    keepTurn(this, args.at(-1));
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (game.user.isActiveGM) for (const combatant of this.combatants) combatant.clearMovementHistory();
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}

async function goTo(combat, hook, round, turn, direction) {
  const changes = { round, turn };
  const delta = combat.getTimeDelta(combat.round, combat.turn, round, turn);
  const options = { direction, worldTime: { delta, from: game.time.worldTime } };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

/** When the order changes, the turn stays with whoever had it, or passes on if they have left. */
function keepTurn(combat, userId) {
  if (!combat.started) return;
  const kept = combat.turns.findIndex(({ id }) => id === combat.current.combatantId);
  const turn = kept >= 0 ? kept : Math.max(0, Math.min(combat.turn, combat.turns.length - 1));
  if (turn === combat.turn) noteTurn(combat, {}, userId);
  else if (userId === game.user.id) combat.update({ turn }, { turnEvents: kept < 0 });
}

function noteTurn(combat, { turnEvents = true }, userId) {
  const [prior, current] = [combat.current, combat._getCurrentState()];
  Object.assign(combat, { previous: prior, current });
  if (!turnEvents || (prior.round === current.round && prior.combatantId === current.combatantId)) return;
  const forwards = current.round > prior.round || (current.round === prior.round && current.turn >= prior.turn);
  if (forwards && combat.started) runTurnEvents(combat, prior, current, game.users.get(userId));
  Hooks.callAll("combatTurnChange", combat, prior, current);
}

/** The document's own methods run on the active GM only. Regions hear of a turn on every client. */
async function runTurnEvents(combat, prior, current, user) {
  const [ending, starting] = [prior, current].map(({ combatantId }) => combat.combatants.get(combatantId));
  const newRound = current.round > prior.round;
  const events = [
    ending && prior.round > 0 && ["_onEndTurn", "tokenTurnEnd", prior, ending],
    newRound && prior.round > 0 && ["_onEndRound", "tokenRoundEnd", prior],
    newRound && ["_onStartRound", "tokenRoundStart", current],
    starting && ["_onStartTurn", "tokenTurnStart", current, starting],
  ];
  for (const [method, name, { round, turn }, own] of events.filter(Boolean)) {
    const context = { round, ...(own && { turn }), skipped: false };
    if (game.user.isActiveGM) {
      if (method === "_onStartTurn") await own.clearMovementHistory();
      await combat[method](...(own ? [own] : []), context);
    }
    for (const combatant of own ? [own] : combat.turns) {
      const data = { token: combatant.token, combatant, combat, ...context };
      for (const region of combatant.token?.regions ?? []) region._dispatch(name, data, user);
    }
  }
}

export class CombatEncounters extends WorldCollection {
  /** The encounters of the scene that this client is looking at. */
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active() {
    return this.combats.find(({ active }) => active);
  }

  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}
