import { flag, textSet } from "../data/fields.js";

const { NumberField, SetField } = foundry.data.fields;

export const ignoredTerrain = (actor) => actor?.system.attributes.movement?.ignoredDifficultTerrain ?? new Set();

export class TerrainData5e extends foundry.data.TerrainData {
  static defineSchema() {
    return { ...super.defineSchema(), difficultTerrain: flag() };
  }

  /** Difficult terrain adds 1 to the difficulty, however many Regions overlap. */
  static resolveTerrainEffects(effects) {
    const core = super.resolveTerrainEffects(effects);
    const difficult = effects.some(({ name }) => name === "difficultTerrain");
    if (!difficult || dnd5e.settings.movementAutomation === "none") return core;
    const difficulty = (core?.difficulty ?? 1) + 1;
    return new this({ difficulty: Number.isFinite(difficulty) ? difficulty : null, difficultTerrain: true });
  }

  static getMovementCostFunction({ actor }) {
    return (from, to, distance, { terrain, teleport }) => {
      if (!actor?.system.isCreature || !terrain) return distance;
      return distance * (terrain.difficulty - (teleport && terrain.difficultTerrain ? 1 : 0));
    };
  }

  equals(other) {
    return (
      other instanceof TerrainData5e && ["difficulty", "difficultTerrain"].every((key) => this[key] === other[key])
    );
  }
}

export class DifficultTerrain extends foundry.data.regionBehaviors.RegionBehaviorType {
  static defineSchema() {
    return { magical: flag(), types: textSet(), ignoredDispositions: new SetField(new NumberField()) };
  }

  _getTerrainEffects(token) {
    const ignored = ignoredTerrain(token.actor);
    const exempt =
      this.ignoredDispositions.has(token.disposition) ||
      ignored.has("all") ||
      ignored.has(this.magical ? "magical" : "nonmagical") ||
      (this.types.size > 0 && [...this.types].every((type) => ignored.has(type)));
    return exempt ? [] : [{ name: "difficultTerrain" }];
  }
}
