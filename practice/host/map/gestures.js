/** What a person does to tokens with the mouse and the keyboard. Scenarios and the practice table share these. */
import { session } from "../session.js";
import { positionOf } from "./token-schema.js";

/** As in `TokenPlannedMovement`: the waypoints, from the first that the found path does not go through. */
function unreached(waypoints, path) {
  const isAt = (step, waypoint) => ["x", "y"].every((axis) => step[axis] === Math.round(waypoint[axis]));
  let reached = 0;
  for (const step of path) while (reached < waypoints.length && isAt(step, waypoints[reached])) reached++;
  return waypoints.slice(reached);
}

function findPath(token, stops, { action = token.document.movementAction, snap = true, preview }) {
  const { document } = token;
  const snapped = snap && !canvas.grid.isGridless;
  const origin = positionOf(document._source);
  const waypoints = stops.map((stop) => {
    const position = token._getDragWaypointPosition(origin, stop, { snap: snapped });
    return { ...position, action, snapped, explicit: true, checkpoint: true };
  });
  const constrainOptions = token._getDragConstrainOptions();
  const options = session.generation < 14 ? { ...constrainOptions, preview } : { constrainOptions, preview };
  const path = token.findMovementPath([{ ...origin, action }, ...waypoints], options).result;
  return { path, constrainOptions, unreachable: unreached(waypoints, path) };
}

/** What the ruler shows while a token is held over the last of `stops`, which are top-left positions. */
export function previewDrag(token, stops, options = {}) {
  const { path, unreachable } = findPath(token, stops, { ...options, preview: true });
  const terrain = token.createTerrainMovementPath(path, { preview: true });
  const { distance, cost, spaces } = token.measureMovementPath(terrain, { preview: true });
  return { distance, cost, spaces, blocked: unreachable.length > 0, path, unreachable };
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
    const waypoint = { ...token._getShiftedPosition(across, down, 0), snapped: !grid.isGridless };
    return [
      token.id,
      { waypoints: [waypoint], method: "keyboard", constrainOptions: token._getDragConstrainOptions() },
    ];
  });
  return moveTogether(Object.fromEntries(requests));
}
