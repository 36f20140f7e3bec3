/** The mouse and the keyboard on the map. */
import { dropTokens, previewDrag, stepTokens } from "../host/map/gestures.js";
import { drawRuler, raise } from "./map-view.js";

const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** How far the pointer must go, in scene pixels, before a click becomes a drag. */
const SLACK = 15;

const map = document.getElementById("map");
/** The token being dragged, as `{ token, grabbed, stops, stop, snap }`. */
let held = null;
/** The token that was clicked last, unless something else was done since. */
let clicked = null;

const tokenAt = (node) => canvas.tokens.get(node?.closest("[data-token]")?.dataset.token);
const doorAt = (node) => canvas.scene.walls.get(node.closest("[data-door]")?.dataset.door);
const scenePoint = ({ clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());

/** The tokens at the pointer that may be hidden by this one, from the top down. A larger one shows. */
function heapUnder(token, { clientX, clientY }) {
  const heap = new Set(document.elementsFromPoint(clientX, clientY).map(tokenAt));
  return [...heap].filter((other) => other?.w === token.w);
}

const toggleDoor = (door) => door.update({ ds: Number(!door.isOpen) });
const toggleTarget = (token, { shiftKey }) => token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });

const isCovered = (token) =>
  canvas.tokens.placeables.some(
    (other) => other !== token && other.w === token.w && Math.hypot(other.x - token.x, other.y - token.y) < token.w / 2,
  );

/** A second click on a token goes to the one at the bottom of its heap, which comes to the top. */
function click(top, event) {
  const token = (top === clicked && !event.shiftKey && heapUnder(top, event).at(-1)) || top;
  clicked = token;
  if (token !== top) raise(token);
  if (event.altKey || !token.isOwner) toggleTarget(token, event);
  else if (!event.shiftKey) token.control();
}

/** A token that is not yours can only be targeted. */
async function openButtons(token, event) {
  if (event.type === "keydown" && isCovered(token)) raise(token);
  if (!token.control()) return toggleTarget(token, event);
  await canvas.hud.token.bind(token);
  if (event.type === "keydown") document.querySelector("#hud .grit-hud button")?.focus();
}

function closeButtons() {
  const { object } = canvas.hud.token;
  if (object) map.querySelector(`[data-token="${object.id}"]`)?.focus();
  return canvas.hud.token.close();
}

function letGo() {
  held = null;
  drawRuler();
}

function onPointerDown(event) {
  if (event.button !== 0) return;
  const [token, door] = [tokenAt(event.target), doorAt(event.target)];
  canvas.hud.token.close();
  if (!token) clicked = null;
  if (door) return toggleDoor(door);
  if (!token) return canvas.tokens.releaseAll();
  if (event.altKey || !token.isOwner) return click(token, event);
  token.control({ releaseOthers: !event.shiftKey && !token.controlled });
  held = { token, grabbed: scenePoint(event), stops: [] };
}

function onPointerMove(event) {
  if (!held) return;
  const { token, grabbed, stops } = held;
  const pointer = scenePoint(event);
  const [dx, dy] = [pointer.x - grabbed.x, pointer.y - grabbed.y];
  if (!held.stop && Math.hypot(dx, dy) < SLACK) return;
  const unit = event.shiftKey ? canvas.grid.size / 2 : 1;
  const { x, y } = token.document._source;
  held.stop = { x: Math.round((x + dx) / unit) * unit, y: Math.round((y + dy) / unit) * unit };
  held.snap = !event.shiftKey;
  drawRuler(token, previewDrag(token, [...stops, held.stop], { snap: held.snap }));
}

function onPointerUp(event) {
  if (!held) return;
  const { token, stops, stop, snap } = held;
  letGo();
  if (!stop) return click(token, event);
  clicked = null;
  dropTokens(token, [...stops, stop], { snap });
}

/** Does what a key means on the map. Gives false for a key that means nothing there. */
function pressKey(event) {
  const { code, target } = event;
  const [focused, door] = [tokenAt(target), doorAt(target)];
  // A focused token in a heap comes first: the pointer may rest on the one that covers it.
  const pointed =
    (focused && isCovered(focused) && focused) || (tokenAt(map.querySelector("[data-token]:hover")) ?? focused);
  const confirms = code === "Enter" || code === "Space";
  if (code in STEPS || confirms) clicked = null;
  if (event.ctrlKey || event.metaKey) return event.key === "z" && canvas.tokens.undoHistory();
  if (held?.stop && code === "KeyF") return held.stops.push(held.stop);
  if (code === "Escape") return held ? letGo() : closeButtons();
  if (code === "KeyT" && pointed) return toggleTarget(pointed, event);
  if (confirms && door) return toggleDoor(door);
  if (confirms && focused) return openButtons(focused, event);
  return code in STEPS && canvas.tokens.controlled.length > 0 && stepTokens(...STEPS[code]);
}

export function listenToMap() {
  map.addEventListener("pointerdown", onPointerDown);
  document.addEventListener("pointermove", onPointerMove);
  document.addEventListener("pointerup", onPointerUp);
  document.addEventListener("pointercancel", letGo);
  map.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    clicked = null;
    const token = tokenAt(event.target);
    if (token) openButtons(token, event);
  });
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.target.closest("input, select, textarea, .application")) return;
    if (event.key === "Enter" && event.target.matches(".effect-control")) event.target.click();
    else if (pressKey(event) !== false) event.preventDefault();
  });
}
