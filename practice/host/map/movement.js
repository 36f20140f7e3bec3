/** A movement, from the update that asks for it to its last leg. */
import { randomID } from "../common/helpers.js";
import { session } from "../session.js";
import { fillPath, withoutRepeats, withRegionCheckpoints } from "./paths.js";
import { dispatchMovement } from "./region.js";
import { positionFields, positionOf, samePosition } from "./token-schema.js";

/** Foundry may or may not pass a caller's own options on to later legs, so the stand-in does not. */
const CARRIED_OPTIONS = ["animate", "animation", "pan"];
const TOTALS = ["distance", "cost", "spaces", "diagonals"];

/** For each token: its latest movement, and the promise of that movement's whole chain. */
const journeys = new WeakMap();

const pick = (object, keys) => Object.fromEntries(keys.filter((key) => key in object).map((key) => [key, object[key]]));
const emptySection = () => ({ waypoints: [], distance: 0, cost: 0, spaces: 0, diagonals: 0 });

/** A waypoint as it was before it became JSON, in which an infinite cost is null. */
export function reviveWaypoint({ terrain, cost, ...waypoint }) {
  return {
    ...waypoint,
    cost: cost ?? Infinity,
    terrain: terrain ? new CONFIG.Token.movement.TerrainData(terrain) : null,
  };
}

const reviveSection = (part) => ({
  ...part,
  cost: part.cost ?? Infinity,
  waypoints: part.waypoints.map(reviveWaypoint),
});

/** Only a client that has drawn the token knows terrain and costs. The result leaves out the path's start. */
function measureSection(token, path, movementId) {
  if (path.length < 2) return emptySection();
  const waypoints = token.object?.createTerrainMovementPath(path) ?? path;
  const measured = (token.object ?? token).measureMovementPath(waypoints);
  const stamp = { movementId, userId: game.user.id };
  const costed = measured.segments.map(({ cost }, index) => {
    return { terrain: null, intermediate: false, ...waypoints[index + 1], cost, ...stamp };
  });
  return { waypoints: costed, ...pick(measured, TOTALS) };
}

function historyOf(token, unrecorded = emptySection()) {
  const waypoints = token.movementHistory;
  const recorded = { waypoints, ...pick(token.measureMovementPath(waypoints), TOTALS) };
  return { recorded, unrecorded, ...Object.fromEntries(TOTALS.map((key) => [key, recorded[key] + unrecorded[key]])) };
}

/** The legs so far of a movement that is not being recorded. */
function unrecordedSoFar({ recorded, history, passed }) {
  if (recorded) return emptySection();
  const totals = TOTALS.map((key) => [key, history.unrecorded[key] + passed[key]]);
  return { waypoints: [...history.unrecorded.waypoints, ...passed.waypoints], ...Object.fromEntries(totals) };
}

/** The next leg of what an update asks for, or null if the token would stay where it is. */
export function planMovement(token, changes, operation) {
  const request = operation.movement?.[token.id] ?? {};
  const { chain = [], constrainOptions = {}, autoRotate = false, showRuler = false } = request;
  const method = request.method ?? (operation.isUndo ? "undo" : "api");
  const origin = positionOf(token._source);
  const asked = request.waypoints ?? [
    { ...pick(changes, positionFields()), ...(operation.isUndo && { action: "displace" }) },
  ];
  if (!asked.length) return null;
  const whole = withoutRepeats(fillPath(token, [{ ...origin, action: asked[0].action }, ...asked]));
  if (whole.length < 2) return null;
  whole.at(-1).checkpoint = true;
  const path = withRegionCheckpoints(token, whole);
  const end = path.findIndex((waypoint, index) => index > 0 && waypoint.checkpoint);
  const wanted = path.slice(0, end + 1);
  const options = { ...constrainOptions, preview: false, history: true };
  const [leg, constrained] = (method !== "undo" && token.object?.constrainMovementPath(wanted, options)) || [
    wanted,
    false,
  ];
  if (leg.length < 2) return null;
  const id = request.id ?? randomID();
  return {
    ...{ id, chain, method, origin, destination: positionOf(leg.at(-1)), constrained, constrainOptions },
    passed: measureSection(token, leg, id),
    pending: measureSection(token, constrained ? [] : path.slice(end), null),
    history: historyOf(token, chain.length ? unrecordedSoFar(token.movement) : undefined),
    recorded: method !== "undo" && token._shouldRecordMovementHistory(),
    ...{ autoRotate, showRuler },
    ...(session.generation < 14
      ? {}
      : { split: false, subpathId: chain[0] ?? id, terrainOptions: {}, measureOptions: {} }),
  };
}

/** Asks the document and the hook, which can only refuse, and puts the leg's end into `changes`. */
export async function proposeMovement(token, changes, operation) {
  const movement = planMovement(token, changes, operation);
  for (const key of positionFields()) delete changes[key];
  if (!movement) return false;
  const offered = JSON.parse(JSON.stringify(movement));
  const readOnly = Object.keys(movement).filter((key) => !["autoRotate", "showRuler"].includes(key));
  for (const key of readOnly) Object.defineProperty(movement, key, { writable: false });
  if ((await token._preUpdateMovement(movement, operation)) === false) return false;
  if (!operation.noHook && !Hooks.call("preMoveToken", token, movement, operation)) return false;
  const { origin, destination, passed, recorded, id } = offered;
  for (const key of positionFields()) if (destination[key] !== origin[key]) changes[key] = destination[key];
  if (recorded) {
    const earlier = token._source._movementHistory;
    const start = { ...passed.waypoints[0], ...origin, action: "displace", terrain: null, cost: 0, movementId: id };
    changes._movementHistory = [
      ...earlier,
      ...(samePosition(earlier.at(-1) ?? {}, origin) ? [] : [start]),
      ...passed.waypoints,
    ];
  }
  (operation._movement ??= {})[token.id] = { ...offered, ...pick(movement, ["autoRotate", "showRuler"]) };
  return true;
}

export function currentMovement(token) {
  const at = positionOf(token._source);
  const sections = { passed: emptySection(), pending: emptySection() };
  const none = { id: "", chain: [], origin: at, destination: at, ...sections, method: "api", state: "completed" };
  return journeys.get(token)?.movement ?? none;
}

/** Resolves when the token's latest movement ends: true if it arrived. */
export const arrival = (token) => journeys.get(token).finished.promise;

/** Every client's note of a leg that has been written, made before any hook hears of it. */
export function recordMovement(token, operation, user) {
  const sent = operation._movement[token.id];
  const movement = { ...sent, passed: reviveSection(sent.passed), pending: reviveSection(sent.pending) };
  const earlier = journeys.get(token);
  if (!movement.chain.length) earlier?.finished.resolve(false);
  const finished = (movement.chain.length && earlier?.finished) || Promise.withResolvers();
  const ended = token.object?._animateMovement(movement, operation) ?? Promise.resolve();
  if (session.generation >= 14) {
    Object.assign(movement, {
      finished: finished.promise,
      animation: { started: Promise.resolve(), ended, duration: 0 },
    });
  }
  const state = movement.constrained ? "stopped" : movement.pending.waypoints.length ? "pending" : "completed";
  const updateOptions = pick(operation, CARRIED_OPTIONS);
  journeys.set(token, { leg: movement, movement: { ...movement, user, state, updateOptions }, finished, ended });
  if (state !== "pending") finished.resolve(state === "completed");
}

/** Every client tells its hooks and regions of the leg, and the mover's client goes on to the next. */
export function announceMovement(token, operation, user) {
  const { leg, movement, ended } = journeys.get(token);
  token._onUpdateMovement(leg, operation, user);
  Hooks.callAll("moveToken", token, leg, operation, user);
  dispatchMovement(token, leg, user);
  if (leg.constrained) Hooks.callAll("stopToken", token);
  if (initiated.delete(leg.id) && movement.state === "pending") ended.then(() => continueMovement(token, movement));
}

/** The ids of the legs that this client asked for. The same user's other tabs must not continue them too. */
export const initiated = new Set();

async function continueMovement(token, movement) {
  if (token.movement !== movement || movement.state !== "pending" || !token.collection.has(token.id)) return;
  const waypoints = movement.pending.waypoints
    .filter((waypoint) => !waypoint.intermediate)
    .map((waypoint) => pick(waypoint, [...positionFields(), "action", "snapped", "explicit", "checkpoint"]));
  const carried = pick(movement, ["method", "constrainOptions", "autoRotate", "showRuler"]);
  const request = { ...carried, waypoints, chain: [...movement.chain, movement.id] };
  try {
    await token.update({}, { ...movement.updateOptions, diff: false, movement: { [token.id]: request } });
  } finally {
    if (token.movement === movement) token.stopMovement();
  }
}

export function markStopped(token, movementId) {
  const journey = journeys.get(token);
  if (journey?.movement.id !== movementId || journey.movement.state !== "pending") return;
  Object.assign(journey.movement, { state: "stopped", pending: emptySection() });
  journey.finished.resolve(false);
  Hooks.callAll("stopToken", token);
}
