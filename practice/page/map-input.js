/** The mouse and the keyboard on the map. */
import { dropTokens, previewDrag, stepTokens } from "../host/map/gestures.js";
import { drawRuler } from "./map-view.js";

const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** How far the pointer must go, in scene pixels, before a click becomes a drag. */
const SLACK = 15;

const map = document.getElementById("map");
/** The token being dragged, as `{ token, grabbed, stops, stop, snap }`. */
let held = null;

const tokenAt = (node) => canvas.tokens.get(node?.closest("[data-token]")?.dataset.token);
const doorAt = (node) => canvas.scene.walls.get(node.closest("[data-door]")?.dataset.door);
const scenePoint = ({ clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());

const toggleDoor = (door) => door.update({ ds: Number(!door.isOpen) });
const toggleTarget = (token, { shiftKey }) => token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });

/** A token that is not yours can only be targeted. */
async function openButtons(token, event) {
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
  if (door) return toggleDoor(door);
  if (!token) return canvas.tokens.releaseAll();
  if (event.altKey || !token.isOwner) return toggleTarget(token, event);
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
  if (stop) dropTokens(token, [...stops, stop], { snap });
  else if (!event.shiftKey) token.control();
}

/** Does what a key means on the map. Gives false for a key that means nothing there. */
function pressKey(event) {
  const { code, target } = event;
  const [focused, door] = [tokenAt(target), doorAt(target)];
  const pointed = tokenAt(map.querySelector("[data-token]:hover")) ?? focused;
  const confirms = code === "Enter" || code === "Space";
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
    const token = tokenAt(event.target);
    if (token) openButtons(token, event);
  });
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.target.closest("input, select, textarea, .application")) return;
    if (event.key === "Enter" && event.target.matches(".effect-control")) event.target.click();
    else if (pressKey(event) !== false) event.preventDefault();
  });
}
