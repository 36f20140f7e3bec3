/** What a person does to tokens with the mouse and the keyboard. Scenarios and the practice table share these. */
import { session } from "../session.js";
import { anchorOf, positionAt } from "./footprint.js";
import { positionOf } from "./token-schema.js";

function findPath(token, stops, { action = token.document.movementAction, snap = true, preview }) {
  const { document } = token;
  const snapped = snap && !canvas.grid.isGridless;
  const waypoints = stops.map((stop) => {
    const at = { elevation: document._source.elevation, ...stop };
    return {
      ...at,
      ...(snapped && document.getSnappedPosition(at)),
      action,
      snapped,
      explicit: true,
      checkpoint: true,
    };
  });
  const constrainOptions = token._getDragConstrainOptions();
  const options = session.generation < 14 ? { ...constrainOptions, preview } : { constrainOptions, preview };
  const path = token.findMovementPath([{ ...positionOf(document._source), action }, ...waypoints], options).result;
  // A module may shift the end by half a cell, to centre a token in a passage. That is still arriving.
  const short = (axis) => Math.abs(path.at(-1)[axis] - waypoints.at(-1)[axis]) > canvas.grid.size / 2;
  return { path, constrainOptions, blocked: short("x") || short("y") };
}

/** What the ruler shows while a token is held over the last of `stops`, which are top-left positions. */
export function previewDrag(token, stops, options = {}) {
  const { path, blocked } = findPath(token, stops, { ...options, preview: true });
  const terrain = token.createTerrainMovementPath(path, { preview: true });
  const { distance, cost, spaces } = token.measureMovementPath(terrain, { preview: true });
  return { distance, cost, spaces, blocked, path };
}

function moveTogether(requests) {
  const updates = Object.keys(requests).map((_id) => ({ _id }));
  return canvas.scene.updateEmbeddedDocuments("Token", updates, { diff: false, movement: requests });
}

/** Drops `token` at the last of `stops`. The other selected tokens keep their places beside it. */
export function dropTokens(token, stops, options = {}) {
  const lead = token.document._source;
  const requests = canvas.tokens.controlled.map((each) => {
    const { x, y } = each.document._source;
    const own = stops.map((stop) => ({ ...stop, x: stop.x + x - lead.x, y: stop.y + y - lead.y }));
    const { path, constrainOptions } = findPath(each, own, { ...options, preview: false });
    return [each.id, { waypoints: path.slice(1), method: "dragging", constrainOptions, showRuler: true }];
  });
  return moveTogether(Object.fromEntries(requests));
}

/** One key press: each selected token goes a cell across and down, each -1, 0 or 1. */
export function stepTokens(across, down) {
  const { grid } = canvas;
  const requests = canvas.tokens.controlled.map((token) => {
    const source = token.document._source;
    const { i, j } = grid.getOffset(anchorOf(grid, source));
    const shifted = { x: source.x + across * grid.size, y: source.y + down * grid.size };
    const position = grid.isHexagonal ? positionAt(grid, { i: i + down, j: j + across }, source) : shifted;
    const waypoint = { ...token.document.getSnappedPosition({ ...source, ...position }), snapped: !grid.isGridless };
    return [
      token.id,
      { waypoints: [waypoint], method: "keyboard", constrainOptions: token._getDragConstrainOptions() },
    ];
  });
  return moveTogether(Object.fromEntries(requests));
}
