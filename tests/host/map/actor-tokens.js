/** What an actor knows of the map. */
export const ACTOR_TOKENS = {
  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  },

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [this.token];
    const mine = (token) => token.actorId === this.id && (token.actorLink || !linked);
    return [scenes].flat().flatMap((scene) => scene.tokens.filter(mine));
  },

  /** Only those on the viewed scene. */
  getActiveTokens(linked = false, asDocuments = false) {
    if (!canvas.ready) return [];
    const tokens = this.getDependentTokens({ scenes: canvas.scene, linked }).filter(({ parent }) => parent.isView);
    return asDocuments ? tokens : tokens.map(({ object }) => object).filter(Boolean);
  },

  async getTokenDocument(data = {}, options = {}) {
    const prototype = this.prototypeToken.toObject();
    const source = { ...prototype, name: prototype.name || this.name, actorId: this.id };
    return new CONFIG.Token.documentClass(foundry.utils.mergeObject(source, data), options);
  },

  async rollInitiative({ createCombatants = false, rerollInitiative = false, initiativeOptions } = {}) {
    if (createCombatants) await CONFIG.Token.documentClass.createCombatants(this.getActiveTokens(false, true));
    const { combat } = game;
    if (!combat) return null;
    const rolling = combat.getCombatantsByActor(this).filter(({ initiative }) => rerollInitiative || initiative === null);
    const ids = rolling.map(({ id }) => id);
    return combat.rollInitiative(ids, initiativeOptions);
  },
};
