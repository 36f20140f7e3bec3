/* global PIXI */
import { actorSizes } from "../config/tables.js";
import { isModern } from "../version.js";

const rank = (size) => actorSizes[size]?.numerical ?? actorSizes.med.numerical;

const isTiny = (size) => rank(size) === 0;

/** Only an equal disposition counts, so a neutral creature blocks a friendly one. */
const allied = (a, b) => a.document.disposition === b.document.disposition;

export const neverBlocks = (actor) => actor.statuses.intersects(CONFIG.DND5E.neverBlockStatuses);

function blocks(other, mover) {
  if (allied(other, mover) || neverBlocks(other.actor)) return false;
  const size = other.actor.system.details.type?.swarm || other.actor.system.traits.size;
  const larger = rank(size) - rank(mover.actor?.system.traits?.size);
  if (isModern() && isTiny(size)) return false;
  if (larger > 0 && mover.actor?.flags.dnd5e?.halflingNimbleness) return false;
  return Math.abs(larger) < 2;
}

const hinders = (other, mover) => !isModern() || !(allied(other, mover) || isTiny(other.actor.system.traits.size));

export class TokenLayer5e extends foundry.canvas.layers.TokenLayer {
  isOccupiedGridSpaceBlocking(space, token, options) {
    return this.#decide("Blocking", blocks, space, token, options);
  }

  isOccupiedGridSpaceDifficult(space, token, options) {
    return this.#decide("Difficult", hinders, space, token, options);
  }

  /** Listeners edit `found`: a Set, but an empty Array on a gridless scene. */
  #decide(question, counts, space, token, { preview = false } = {}) {
    const found = this.#occupants(space, token, preview).filter((other) => counts(other, token));
    Hooks.callAll(`dnd5e.determineOccupiedGridSpace${question}`, space, token, { preview }, found);
    return found.size > 0;
  }

  #occupants(space, mover, preview) {
    const { grid } = canvas;
    if (grid.isGridless) return [];
    const { x, y } = grid.getTopLeftPoint(space);
    return this.quadtree.getObjects(new PIXI.Rectangle(x, y, grid.sizeX, grid.sizeY)).filter((token) => {
      const { document } = token;
      const unseen =
        document.hidden || document.disposition === CONST.TOKEN_DISPOSITIONS.SECRET || (preview && !token.visible);
      if (token === mover || token.controlled || unseen || !token.actor?.system.isCreature) return false;
      if (space.k !== undefined && Math.floor(document._source.elevation / grid.distance) !== space.k) return false;
      return document.getOccupiedGridSpaceOffsets(document._source).some(({ i, j }) => i === space.i && j === space.j);
    });
  }
}
