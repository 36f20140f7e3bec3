/** Paths of a token document: lists of waypoints, of which the first is where it starts. */
import { session } from "../session.js";
import { actionConfig } from "./actions.js";
import { anchorOf, cellsAt, positionAt } from "./footprint.js";
import { positionFields, positionOf, samePosition } from "./token-schema.js";

export const FLAGS = { snapped: false, explicit: false, checkpoint: false };

/** Copies of the waypoints, in which a missing position field or action is that of the waypoint before. */
export function fillPath(token, waypoints) {
  let previous = { ...token._source, action: token.movementAction };
  return waypoints.map((waypoint) => {
    const filled = { ...FLAGS, ...waypoint };
    for (const key of [...positionFields(), "action"]) filled[key] ??= previous[key];
    actionConfig(filled.action);
    return (previous = { ...filled, x: Math.round(filled.x), y: Math.round(filled.y) });
  });
}

/** The position that is `share` of the way along a segment. */
export function partWay(from, to, share) {
  const along = (key) => from[key] + (to[key] - from[key]) * share;
  return { ...positionOf(from), x: Math.round(along("x")), y: Math.round(along("y")), elevation: along("elevation") };
}

/** The snapped positions between two waypoints. There are none without a grid, or in a teleport. */
export function stepsBetween(grid, from, to) {
  if (grid.isGridless || actionConfig(to.action).teleport) return [];
  const cells = grid.getDirectPath([anchorOf(grid, from), anchorOf(grid, { ...to, ...sizeOf(from) })]).slice(1, -1);
  const step = { ...positionOf(from), ...FLAGS, action: to.action, terrain: to.terrain ?? null, snapped: true };
  return cells.map((cell) => ({ ...step, ...positionAt(grid, cell, from), elevation: cell.k * grid.distance }));
}

export const sizeOf = ({ width, height, shape }) => ({ width, height, shape });

export function completePath(token, waypoints) {
  return fillPath(token, waypoints).flatMap((to, index, path) => {
    const steps = index ? stepsBetween(token.parent.grid, path[index - 1], to) : [];
    return [...steps.map((step) => ({ ...step, intermediate: true })), { terrain: null, intermediate: false, ...to }];
  });
}

/** Each first position along a segment at which `read` gives something new, tried pixel by pixel. */
export function changesAlong(from, to, read) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const found = [];
  let last = read(from);
  for (let pixel = 1; pixel < length; pixel++) {
    const position = partWay(from, to, pixel / length);
    const value = read(position);
    if (value !== last) found.push({ ...position, ...FLAGS, action: to.action });
    last = value;
  }
  return found;
}

/** The same path, with a checkpoint wherever it crosses the border of a region that listens for that. */
export function withRegionCheckpoints(token, path) {
  const listens = (behavior) =>
    behavior.active && (behavior.hasEvent("tokenMoveIn") || behavior.hasEvent("tokenMoveOut"));
  const regions = token.parent.regions.filter((region) => region.behaviors.some(listens));
  if (!regions.length) return path;
  const read = (position) => regions.map((region) => token.testInsideRegion(region, position)).join();
  return path.flatMap((to, index) => {
    if (!index) return [to];
    const from = path[index - 1];
    const borders = actionConfig(to.action).teleport ? [] : changesAlong(from, to, read);
    const onBorder = read(borders.at(-1) ?? from) !== read(to);
    return [
      ...borders.map((border) => ({ ...border, checkpoint: true })),
      { ...to, checkpoint: to.checkpoint || onBorder },
    ];
  });
}

/**
 * The same path, split where the terrain changes. A waypoint's `terrain` is that of the way to it: on a grid, that of the
 * cells it enters.
 */
export function terrainPath(token, waypoints, { preview = false } = {}) {
  const { grid, regions } = token.parent;
  const path = fillPath(token, waypoints).map((waypoint) => ({ intermediate: false, ...waypoint, terrain: null }));
  if (!regions.size) return path;
  const terrainAt = (position, action) => {
    const level = session.generation < 14 ? {} : { level: position.level };
    const effects = regions
      .filter((region) => token.testInsideRegion(region, position))
      .flatMap((region) => region.behaviors.filter((behavior) => behavior.active))
      .flatMap(
        (behavior) =>
          behavior.system._getTerrainEffects?.(token, { ...sizeOf(position), ...level, action, preview }) ?? [],
      );
    return CONFIG.Token.movement.TerrainData.resolveTerrainEffects(effects);
  };
  const inside = (position) => regions.map((region) => token.testInsideRegion(region, position)).join();
  return path.flatMap((to, index) => {
    if (!index) return [to];
    const from = path[index - 1];
    const continuous = grid.isGridless && !actionConfig(to.action).teleport;
    const between = continuous ? changesAlong(from, to, inside) : stepsBetween(grid, from, to);
    const stops = [...between.map((step) => ({ ...step, intermediate: true })), to];
    stops.forEach((stop, at) => (stop.terrain = terrainAt(continuous ? (stops[at - 1] ?? from) : stop, to.action)));
    const same = (a, b) => (a && b ? a.equals(b) : a === b);
    return stops.filter((stop, at) => stop === to || !same(stop.terrain, stops[at + 1].terrain));
  });
}

/** `cost` is asked about each cell that the token covers, at each step, and `aggregator` makes one cost of the answers. */
export function measurePath(token, waypoints, { cost, aggregator = CONFIG.Token.movement.costAggregator } = {}) {
  const { grid } = token.parent;
  const points = fillPath(token, waypoints).map((waypoint) => {
    const config = actionConfig(waypoint.action);
    const { action, terrain = null } = waypoint;
    const { teleport, measure } = config;
    const segment = { ...sizeOf(waypoint), action, actionConfig: config, terrain, teleport };
    return { ...measuredPoint(grid, waypoint), teleport, measure, segment, cost: waypoint.cost };
  });
  const stepCost = (start, end, distance, { segment }) => {
    if (grid.isGridless) return cost(start, end, distance, segment);
    const [left, entered] = [start, end].map((offset) => {
      // Foundry 13 gives every cell the lowest layer.
      const k = session.generation < 14 ? 0 : offset.k;
      return cellsAt(grid, offset, segment).map((cell) => ({ ...cell, k }));
    });
    const results = left.map((from, at) => ({
      from,
      to: entered[at],
      cost: cost(from, entered[at], distance, segment),
    }));
    return results.length === 1 ? results[0].cost : aggregator(results, distance, segment);
  };
  return grid.measurePath(points, { cost: cost && stepCost });
}

/** Positions are whole pixels and hexagons are not, so a token within a pixel of its cell is measured from that cell. */
function measuredPoint(grid, waypoint) {
  const anchor = anchorOf(grid, waypoint);
  const { x, y } = grid.getCenterPoint(anchor);
  return Math.hypot(x - anchor.x, y - anchor.y) < 1 ? { ...anchor, x, y } : anchor;
}

export const withoutRepeats = (path) => path.filter((waypoint, at) => !at || !samePosition(waypoint, path[at - 1]));
