import { expandObject, getProperty, mergeObject } from "../common/objects.js";
import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/client-document.js";
import { WorldCollection } from "../documents/world-collection.js";
import { PrototypeToken } from "../map/token-schema.js";
import { session } from "../session.js";
import { listed, metadata, typed } from "./schema.js";

export class Actor extends ClientDocument {
  static metadata = metadata("Actor", "actors", { hasTypeData: true });
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static defineSchema() {
    return {
      ...listed(),
      ...typed(this),
      img: new fields.FilePathField({ initial: (data) => this.implementation.getDefaultArtwork(data).img }),
      prototypeToken: new fields.EmbeddedDataField(PrototypeToken),
      items: new fields.EmbeddedCollectionField(Item),
      effects: new fields.EmbeddedCollectionField(ActiveEffect),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _configure(options) {
    super._configure(options);
    Object.assign(this, { overrides: {}, statuses: new Set() });
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name ?? "";
    return source;
  }

  get isToken() {
    return this.parent?.documentName === "Token";
  }

  get token() {
    return this.isToken ? this.parent : null;
  }

  get itemTypes() {
    return this.items.documentsByType;
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get thumbnail() {
    return this.img;
  }

  /** An unlinked token's actor has owners of its own, which it takes from its base. */
  getUserLevel(user = game.user) {
    return this.isToken ? Math.max(this.ownership[user.id] ?? this.ownership.default, 0) : super.getUserLevel(user);
  }

  getRollData() {
    return this.system;
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  prepareData() {
    this.overrides = {};
    this.statuses.clear();
    super.prepareData();
    if (session.generation >= 14) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(session.generation >= 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase) {
    const modern = session.generation >= 14;
    const effects = this.appliedEffects;
    if (phase !== "final")
      for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect.changes.map((change) => ({ ...change, effect })))
      .filter((change) => change.key && (!modern || change.phase === phase))
      .sort((a, b) => a.priority - b.priority);
    const replacementData = modern && changes.length ? this.getRollData() : {};
    const overrides = {};
    for (const change of changes) {
      const { effect } = change;
      Object.assign(
        overrides,
        modern ? effect.constructor.applyChange(this, change, { replacementData }) : effect.apply(this, change),
      );
    }
    mergeObject(this.overrides, expandObject(overrides));
  }

  /** Finds a status by its fixed id if it has one, and otherwise among the effects that carry that status alone. */
  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const matches = ({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId);
    const existing = this.effects.filter(matches).map(({ id }) => id);
    if (existing.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await ActiveEffect.implementation.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.implementation.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const current = getProperty(this.system, attribute);
    const next = isDelta ? (isBar ? current.value : current) + value : value;
    return this.update(
      isBar ? { [`system.${attribute}.value`]: Math.clamp(next, 0, current.max) } : { [`system.${attribute}`]: next },
    );
  }

  getDependentTokens({ scenes = game.scenes?.contents ?? [], linked = false } = {}) {
    const within = [scenes].flat();
    if (this.isToken) return within.includes(this.token.parent) ? [this.token] : [];
    return within.flatMap((scene) =>
      scene.tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked)),
    );
  }

  /** Only those on the viewed scene. */
  getActiveTokens(linked = false, document = false) {
    const tokens = canvas.ready ? this.getDependentTokens({ linked, scenes: canvas.scene }) : [];
    return document ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  async getTokenDocument(data = {}, options = {}) {
    const source = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    return new (getDocumentClass("Token"))(source, options);
  }

  async rollInitiative({ createCombatants = false, rerollInitiative = false, initiativeOptions = {} } = {}) {
    let { combat } = game;
    if (!combat && game.user.isGM && canvas.scene)
      combat = await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true });
    if (!combat) return ui.notifications.warn("COMBAT.NoneActive") && null;
    if (createCombatants) {
      const tokens = this.getActiveTokens(false, true);
      const entries = tokens
        .filter((token) => !token.inCombat)
        .map(({ id, parent, hidden }) => ({ tokenId: id, sceneId: parent.id, hidden }));
      if (!tokens.length && !this.inCombat) entries.push({});
      await combat.createEmbeddedDocuments(
        "Combatant",
        entries.map((entry) => ({ ...entry, actorId: this.id })),
      );
    }
    const due = combat.getCombatantsByActor(this).filter(({ initiative }) => rerollInitiative || initiative === null);
    await combat.rollInitiative(
      due.map(({ id }) => id),
      initiativeOptions,
    );
    return combat;
  }
}

export class Actors extends WorldCollection {
  /** The actors of the viewed scene's unlinked tokens, by token id. */
  get tokens() {
    const unlinked = canvas.scene?.tokens.filter((token) => !token.actorLink && token.actor) ?? [];
    return Object.fromEntries(unlinked.map((token) => [token.id, token.actor]));
  }
}
