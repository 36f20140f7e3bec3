/** Small pieces that the seat's panels are built from. */
import { element } from "../host/apps/inputs.js";

export { element };

export const MODULE_ID = "grit-and-grapple";

export const icon = (classes) => element("i", { class: classes, inert: true });

export const hint = (text) => element("p", { class: "hint" }, text);

export const row = (...children) => element("div", { class: "row" }, ...children);

export function button(label, onClick, attributes = {}) {
  const node = element("button", { type: "button", ...attributes }, ...[label].flat());
  node.addEventListener("click", onClick);
  return node;
}

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

export const portrait = (name) => `practice/page/portraits/${name.toLowerCase()}.svg`;

const FOCUSABLE = "button, input, select, summary, [tabindex]";

/** Replaces a container's contents if they would look different, and leaves the focus where it was. */
export function show(container, ...children) {
  const next = container.cloneNode();
  next.append(...children.filter(Boolean));
  if (next.innerHTML === container.innerHTML) return;
  const focused = [...container.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
  container.replaceChildren(...next.childNodes);
  container.querySelectorAll(FOCUSABLE)[focused]?.focus({ preventScroll: true });
}
