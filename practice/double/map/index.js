import { movementTypes } from "../config/tables.js";
import { isV6 } from "../version.js";
import { followSizeChanges } from "./size-sync.js";
import { DifficultTerrain, TerrainData5e } from "./terrain.js";
import { Token5e } from "./token.js";
import { TokenLayer5e } from "./token-layer.js";

class Combatant5e extends Combatant {
  getInitiativeRoll(formula) {
    return this.actor?.getInitiativeRoll() ?? new CONFIG.Dice.D20Roll(formula ?? "1d20");
  }
}

/** An action costs its distance once more when `isSlow` says so of the creature's speeds. */
const costFunction =
  (isSlow) =>
  ({ actor }) => {
    const automated = actor?.system.isCreature && dnd5e.settings.movementAutomation !== "none";
    const slow = automated && isSlow(actor.system.attributes.movement);
    return (cost, from, to, distance) => (slow ? cost + distance : cost);
  };

const FALL = {
  label: "Fall",
  icon: "fa-solid fa-arrow-down-long",
  canSelect: false,
  costMultiplier: 0,
  measure: false,
  teleport: false,
  deriveTerrainDifficulty: () => 1,
};

export function installMap() {
  CONFIG.Combatant.documentClass = Combatant5e;
  CONFIG.Token.objectClass = Token5e;
  CONFIG.Canvas.layers.tokens.layerClass = TokenLayer5e;
  CONFIG.RegionBehavior.dataModels["dnd5e.difficultTerrain"] = DifficultTerrain;
  CONFIG.Token.movement.TerrainData = TerrainData5e;
  // A step costs a wide creature what its dearest cell costs. Foundry would take the median.
  CONFIG.Token.movement.costAggregator = (cells) => cells.reduce((dearest, { cost }) => Math.max(dearest, cost), 0);

  const { actions } = CONFIG.Token.movement;
  for (const [type, { walkFallback }] of Object.entries(movementTypes)) {
    actions[type].getCostFunction = costFunction((speeds) => walkFallback && !speeds[type]);
  }
  actions.crawl.getCostFunction = costFunction(() => true);
  actions.jump.deriveTerrainDifficulty = () => 1;
  if (!isV6()) return;
  actions.fall = FALL;
  followSizeChanges();
}
