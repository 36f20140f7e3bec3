/** Draws the viewed scene as SVG, in the scene's own pixels. */
import { effectIcon, effectLabel, isDead, isDown, shownEffects, statusIcon, timeLeft } from "./marks.js";
import { show, svg } from "./page.js";

const SIDES = { "-2": "secret", "-1": "hostile", 0: "neutral", 1: "friendly" };
const BADGE = 36;

const map = document.getElementById("map");
const layers = Object.fromEntries(
  ["ground", "way", "walls", "tokens", "doors", "ruler"].map((name) => [name, map.appendChild(svg("g"))]),
);

const box = ({ x, y, width, height }, attributes) => svg("rect", { x, y, width, height, ...attributes });
const label = (text, x, y, className) => svg("text", { x, y, class: className }, text);

function ground({ grid: { size }, flags, regions }) {
  const cell = { x: 0, y: 0, width: size, height: size };
  const pattern = svg(
    "pattern",
    { id: "cell", ...cell, patternUnits: "userSpaceOnUse" },
    box(cell, { class: "floor" }),
  );
  const areas = regions.contents.flatMap(({ name, shapes: [shape] }) => [
    box(shape, { class: "region" }),
    label(name, shape.x + shape.width / 2, shape.y + 45, "region-name"),
  ]);
  const floors = (flags.world?.floors ?? []).map((floor) => box(floor, { fill: "url(#cell)" }));
  return [pattern, ...floors, ...areas];
}

function wall({ id, c: [x1, y1, x2, y2], isDoor, isOpen }) {
  const line = svg("line", { x1, y1, x2, y2, class: "wall" });
  if (!isDoor) return line;
  const handle = { x: (x1 + x2) / 2 - 24, y: (y1 + y2) / 2 - 24, width: 48, height: 48 };
  const inner = { x: handle.x + 9, y: handle.y + 9, width: 30, height: 30 };
  return svg(
    "g",
    {
      class: `door ${isOpen ? "open" : ""}`,
      "data-door": id,
      role: "button",
      tabindex: 0,
      "aria-label": `${isOpen ? "Close" : "Open"} the door`,
    },
    line,
    box(handle, { rx: 10, class: "badge" }),
    svg("image", { ...inner, href: `/icons/svg/door-${isOpen ? "open" : "closed"}.svg` }),
  );
}

function badge(effect, index) {
  const [x, y] = [(index % 3) * (BADGE + 2) - 10, Math.floor(index / 3) * (BADGE + 2) + 4];
  return svg(
    "g",
    { "data-tooltip-text": effectLabel(effect) },
    box({ x, y, width: BADGE, height: BADGE }, { rx: 8, class: "badge" }),
    svg("image", { x: x + 6, y: y + 6, width: BADGE - 12, height: BADGE - 12, href: effectIcon(effect) }),
  );
}

function picture(href, { cx, cy }, radius, className) {
  return svg("image", {
    href,
    x: cx - radius,
    y: cy - radius,
    width: 2 * radius,
    height: 2 * radius,
    class: className,
  });
}

function token(object) {
  const { document: data, name, actor } = object;
  const { x, y } = data._source;
  const { width, height } = data.getSize(data._source);
  const effects = shownEffects(actor);
  const states = { selected: object.controlled, targeted: object.isTargeted, hidden: data.hidden, dead: isDead(actor) };
  const countdown = effects.map(timeLeft).find(Boolean);
  const active = Object.keys(states).filter((state) => states[state]);
  const turn = game.combat?.combatant?.token === data ? "turn" : "";
  const attributes = {
    class: ["token", SIDES[data.disposition], turn, isDown(actor) ? "down" : "", ...active].join(" "),
    transform: `translate(${x} ${y})`,
    role: "button",
    tabindex: 0,
    "data-token": data.id,
    "data-name": name,
    "aria-label": [
      countdown ? `${name} ${countdown} left` : name,
      ...effects.map((effect) => effect.name),
      ...active,
    ].join(", "),
  };
  const middle = { cx: width / 2, cy: height / 2 };
  return svg(
    "g",
    attributes,
    box({ x: 2, y: 2, width: width - 4, height: height - 4 }, { rx: 12, class: "frame" }),
    svg("circle", { ...middle, r: width / 2 - 5, class: "body" }),
    picture(data.texture.src, middle, width / 2 - 13, "face"),
    states.dead && picture(statusIcon("dead"), middle, width / 4, "skull"),
    states.targeted && svg("circle", { ...middle, r: width / 2 + 2, class: "reticle" }),
    label(name, middle.cx, height - 10, "name"),
    ...effects.map(badge),
    countdown && label(` ${countdown}`, middle.cx, height + 18, "name countdown"),
  );
}

/** Puts the token HUD over its token. */
function placeHud() {
  const { element, object } = canvas.hud.token;
  if (!element) return;
  const area = map.querySelector(`[data-token="${object.id}"] .frame`).getBoundingClientRect();
  const board = map.getBoundingClientRect();
  const place = { left: area.left - board.left, top: area.top - board.top, width: area.width, height: area.height };
  for (const [key, value] of Object.entries(place)) element.style[key] = `${value}px`;
}

/** The ids of the tokens that were brought to the top of their heap, the latest last. */
let raised = [];

export function raise({ id }) {
  raised = [...raised.filter((other) => other !== id), id];
  drawMap();
}

export function drawMap() {
  const { scene } = canvas;
  if (!scene) return;
  if (!map.hasAttribute("viewBox")) map.setAttribute("viewBox", `0 0 ${scene.width} ${scene.height}`);
  // Small tokens lie on top, so that one in a larger creature's space can still be picked up.
  const visible = canvas.tokens.placeables
    .filter(({ isVisible }) => isVisible)
    .sort((a, b) => b.w - a.w || raised.indexOf(a.id) - raised.indexOf(b.id));
  const focused = document.activeElement?.dataset.token;
  show(layers.ground, ...ground(scene));
  show(layers.tokens, ...visible.map(token));
  if (focused) map.querySelector(`[data-token="${focused}"]`)?.focus({ preventScroll: true });
  show(layers.walls, ...scene.walls.filter(({ isDoor }) => !isDoor).map(wall));
  show(layers.doors, ...scene.walls.filter(({ isDoor }) => isDoor).map(wall));
  placeHud();
}

/** Shows a drag's way and its cost. With no arguments, clears it. */
export function drawRuler(object, preview) {
  if (!object) return [layers.way, layers.ruler].forEach((layer) => show(layer));
  const { path, unreachable, distance, cost, blocked } = preview;
  const centersOf = (waypoints) => waypoints.map((waypoint) => object.document.getCenterPoint(waypoint));
  const line = (className, points) =>
    svg("polyline", { class: className, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
  const centers = centersOf(path);
  const end = centers.at(-1);
  const length = (amount) => `${Math.round(amount * 100) / 100} ${canvas.grid.units}`;
  const words = [length(distance), cost !== distance && `costs ${length(cost)}`, blocked && "blocked"];
  show(layers.way, line("way", centers), blocked && line("way unreachable", [end, ...centersOf(unreachable)]));
  show(
    layers.ruler,
    svg("circle", { class: "ghost", cx: end.x, cy: end.y, r: object.w / 2 - 8 }),
    label(words.filter(Boolean).join(", "), end.x, end.y - object.h / 2 - 24, "ruler-label"),
  );
}
