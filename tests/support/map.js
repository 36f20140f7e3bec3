/**
 * The map, for scenarios. A place is `[column, row]` in cells, and is where a token's top-left cell goes; halves are
 * allowed, and a third number is the elevation in feet. Every helper settles the table before it returns.
 *
 *     const scene = await addScene(table);                      // square, 100 px and 5 ft a cell; everyone views the first
 *     const korga = await addToken(table, actor, [2, 2]);       // linked or not, as the actor's prototype token is
 *     await addWalls(table, [[0, 4], [6, 4], [6, 9]]);          // lines through grid corners
 *     await drag(table.player, korga, [4, 2], [4, 3]);          // by way of [4, 2]
 *     expect(cellOf(korga)).toEqual([4, 3]);
 *
 * Set-up. These write as the GM, on the active scene unless given `scene`, and return the GM's copy.
 * - `addScene(table, { grid, ...data })`: `grid` is "square", "hex", "hexColumns", "gridless" or grid data
 * - `addToken(table, actor | null, place, { scene, ...data })`, with data such as `hidden`, `disposition`, `level`
 * - `addWalls(table, ...lines, { scene, ...data })`; `addDoor(table, from, to, { open })`; `setDoor(client, door, open)`
 * - `addRegion(table, [column, row, columns, rows], behaviors, { scene, ...data })`; a behavior is `{ type, system }`
 * - `addLevel(table, data)`, for Foundry 14 only
 * - `startCombat(table, tokens)`: turns go in that order; `nextTurn(table, client = table.gm)`; `endCombat(table)`
 *
 * What a person does, on their own client. `token` may be any client's copy.
 * - `view(client, scene, level)`; `select(client, ...tokens)`; `target(client, ...tokens)`
 * - `drag(client, token, ...places, { action, snap })` selects the token, unless it is among the selected, and drops it
 *   at the last place. Each place ends a leg. Pass `snap: false`, as with Shift held, to stop between cells.
 * - `preview(client, token, ...places, options)` gives the ruler's `{ distance, cost, spaces, blocked }` and moves nothing
 * - `step(client, token, ...keys)`: one move for each of "up", "down", "left", "right", "up-left" and so on
 * - `undo(client)` is Ctrl+Z. It takes back that client's latest token update, even one made by the module.
 * - `openHud(client, token)` gives the HUD, for `client.click(hud, "Label")`; `toggleStatus(client, token, id)` uses it
 * - `tools(client)` lists the scene controls' tool names; `useTool(client, name)` clicks one, such as the GM's
 *   "unconstrainedMovement"
 *
 * Reading: `cellOf(token)` gives its stored `[column, row]`, and `pointAt(scene, place)` a place's `{ x, y }` in pixels.
 * On hexagons a place is a cell's column and row, and walls and regions are still laid out in squares.
 */
import { anchorOf, positionAt } from "../../practice/host/map/footprint.js";

const GRIDS = { gridless: { type: 0 }, square: { type: 1 }, hex: { type: 2 }, hexColumns: { type: 4 } };
const KEYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

const sceneOf = (table, scene) => (scene ? table.gm.get(scene) : table.gm.game.scenes.active);
const gestures = (client) => client.window.canvas._gestures;

/** Splits the arguments of a helper that takes any number of arrays and then its options. */
const listsAndOptions = (args) => [args.filter(Array.isArray), args.find((each) => !Array.isArray(each)) ?? {}];

/** The table that was last given a scene. A file's tests run one at a time, and a client does not name its table. */
let inPlay;

async function settled(work) {
  const result = await work;
  await inPlay.settle();
  return result;
}

function placeable(client, token) {
  const object = client.get(token)?.object;
  if (!object?.isVisible) throw new Error(`${client.name} cannot see ${token.name} on the scene they are viewing.`);
  return object;
}

function take(client, token) {
  const object = placeable(client, token);
  if (!object.control({ releaseOthers: !object.controlled }))
    throw new Error(`${client.name} cannot control ${token.name}.`);
  return object;
}

export function pointAt({ grid }, [column, row, elevation], { width = 1, height = 1 } = {}) {
  const square = { x: column * grid.size, y: row * grid.size };
  const point = grid.isHexagonal ? positionAt(grid, { i: row, j: column }, { width, height }) : square;
  return elevation === undefined ? point : { ...point, elevation };
}

export function cellOf({ parent: { grid }, _source: source }) {
  if (!grid.isHexagonal) return [source.x / grid.size, source.y / grid.size];
  const { i, j } = grid.getOffset(anchorOf(grid, source));
  return [j, i];
}

export function addScene(table, { grid = "square", ...data } = {}) {
  inPlay = table;
  const source = { name: "Scene", padding: 0, ...data, grid: { ...(GRIDS[grid] ?? grid) } };
  return settled(table.gm.game.scenes.documentClass.create(source));
}

async function addTo(table, scene, documentName, data) {
  return settled(sceneOf(table, scene).createEmbeddedDocuments(documentName, data));
}

export async function addToken(table, actor, place, { scene, ...data } = {}) {
  const source = actor ? (await table.gm.get(actor).getTokenDocument(data)).toObject() : { name: "Token", ...data };
  const [token] = await addTo(table, scene, "Token", [{ ...source, ...pointAt(sceneOf(table, scene), place, source) }]);
  return token;
}

export function addWalls(table, ...args) {
  const [lines, { scene, ...data }] = listsAndOptions(args);
  const { size } = sceneOf(table, scene).grid;
  const ends = lines.flatMap((line) => line.slice(1).map((corner, index) => [...line[index], ...corner]));
  const walls = ends.map((cells) => ({ c: cells.map((each) => Math.round(each * size)), ...data }));
  return addTo(table, scene, "Wall", walls);
}

export async function addDoor(table, from, to, { open = false, ...options } = {}) {
  const [door] = await addWalls(table, [from, to], { door: 1, ds: Number(open), ...options });
  return door;
}

export const setDoor = (client, door, open) => settled(client.get(door).update({ ds: Number(open) }));

export async function addRegion(table, area, behaviors = [], { scene, ...data } = {}) {
  const [x, y, width, height] = area.map((cells) => cells * sceneOf(table, scene).grid.size);
  const shapes = [{ type: "rectangle", x, y, width, height }];
  const [region] = await addTo(table, scene, "Region", [
    { name: "Region", shapes, behaviors: [behaviors].flat(), ...data },
  ]);
  return region;
}

export async function addLevel(table, { scene, ...data } = {}) {
  const [level] = await addTo(table, scene, "Level", [
    { name: "Upstairs", elevation: { bottom: 20, top: 40 }, ...data },
  ]);
  return level;
}

export async function startCombat(table, tokens) {
  const combatants = tokens.map(({ id, parent, actorId, hidden }, order) => {
    return { tokenId: id, sceneId: parent.id, actorId, hidden, initiative: tokens.length - order };
  });
  const combat = await table.gm.game.combats.documentClass.create({ scene: tokens[0].parent.id, active: true });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return settled(combat.startCombat());
}

export const nextTurn = (table, client = table.gm) => settled(client.game.combats.contents.at(-1).nextTurn());

export const endCombat = (table) => settled(table.gm.game.combats.contents.at(-1).endCombat());

export const view = (client, scene, level) => settled(client.get(scene).view({ level: level?.id }));

export async function select(client, ...tokens) {
  client.window.canvas.tokens.releaseAll();
  for (const token of tokens) {
    if (!placeable(client, token).control({ releaseOthers: false }))
      throw new Error(`${client.name} cannot control ${token.name}.`);
  }
  await inPlay.settle();
}

export function target(client, ...tokens) {
  return settled(client.window.canvas.tokens.setTargets(tokens.map((token) => placeable(client, token).id)));
}

/** The arguments of a drag gesture. */
function holding(client, token, args) {
  const [places, options] = listsAndOptions(args);
  const object = take(client, token);
  return [object, places.map((place) => pointAt(object.scene, place, object.document)), options];
}

export async function drag(client, token, ...args) {
  await settled(gestures(client).dropTokens(...holding(client, token, args)));
}

export function preview(client, token, ...args) {
  const { distance, cost, spaces, blocked } = gestures(client).previewDrag(...holding(client, token, args));
  return { distance, cost, spaces, blocked };
}

export async function step(client, token, ...keys) {
  take(client, token);
  for (const key of keys) {
    const [[across, down], [further, lower] = [0, 0]] = key.split("-").map((part) => KEYS[part]);
    await settled(gestures(client).stepTokens(across + further, down + lower));
  }
}

export async function undo(client) {
  await settled(client.window.canvas.tokens.undoHistory());
}

export async function openHud(client, token) {
  const hud = client.window.canvas.hud.token;
  await settled(hud.bind(take(client, token)));
  return hud;
}

export async function toggleStatus(client, token, statusId) {
  const control = (await openHud(client, token)).element.querySelector(`[data-status-id="${statusId}"]`);
  if (!control) throw new Error(`The token HUD has no "${statusId}" status.`);
  await client.click(control);
}

export const tools = (client) => Array.from(client.window.ui.controls._visibleTools(), ({ name }) => name);

export async function useTool(client, name) {
  const { controls } = client.window.ui;
  const tool = controls._visibleTools().find((each) => each.name === name);
  if (!tool) throw new Error(`${client.name} has no "${name}" tool. There are: ${tools(client).join(", ")}.`);
  controls._useTool(tool, new client.window.PointerEvent("click"));
  await inPlay.settle();
}
