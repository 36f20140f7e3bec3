import { ClientDocument, registerDocument } from "../documents/registry.js";
import { common, metadata } from "../types/schema.js";

/** Only the names that a system needs in order to load. There is no map. */
export function installMap() {
  const types = {
    Scene: "scenes",
    Token: "tokens",
    Combat: "combats",
    Combatant: "combatants",
    RegionBehavior: "behaviors",
  };
  for (const [name, collection] of Object.entries(types)) {
    const cls = class extends ClientDocument {
      static metadata = metadata(name, collection);
      static defineSchema = common;
    };
    registerDocument(cls, { global: name === "Token" ? "TokenDocument" : name });
  }
  const { TypeDataModel, DataModel } = foundry.abstract;
  Object.assign(foundry.data, { TerrainData: DataModel, regionBehaviors: { RegionBehaviorType: TypeDataModel } });
  for (const shape of ["Circle", "Ellipse", "Polygon", "Rectangle"])
    foundry.data[`${shape}ShapeData`] = { TYPE: shape };
  CONST.REGION_EVENTS = {};
  CONFIG.Token.movement = { actions: { crawl: {}, jump: {}, climb: {}, walk: {}, swim: {}, fly: {}, burrow: {} } };
}

export async function startCanvas() {}
