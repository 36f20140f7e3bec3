/** What browsers do and happy-dom does not. Its classes are shared by every window, so this runs once. */
import { Element, Event, FileReader, HTMLElement, HTMLSelectElement, PropertySymbol } from "happy-dom";

HTMLElement.prototype.attachInternals = () => ({});

// A browser closes the brackets that a selector leaves open, and one of dnd5e's selectors relies on that.
const { querySelectorAll } = Element.prototype;
Element.prototype.querySelectorAll = function (selector) {
  const open = selector.split("(").length - selector.split(")").length;
  return querySelectorAll.call(this, selector + ")".repeat(Math.max(open, 0)));
};

// While a select is parsed, its first option is chosen by default. A later `selected` option must take over from it.
const updateSelectedness = HTMLSelectElement.prototype[PropertySymbol.updateSelectedness];
HTMLSelectElement.prototype[PropertySymbol.updateSelectedness] = function (chosen) {
  chosen ??= [...this.querySelectorAll("option")].findLast((option) => option.selected);
  updateSelectedness.call(this, chosen);
};

// dnd5e's chat trays switch between targeted and selected tokens through this property.
Object.defineProperty(Element.prototype, "ariaPressed", {
  configurable: true,
  get() {
    return this.getAttribute("aria-pressed");
  },
  set(value) {
    this.setAttribute("aria-pressed", String(value));
  },
});

// A browser decodes by a file's byte order mark. happy-dom also waits on a timer of its own, which no table can settle.
FileReader.prototype.readAsText = async function (blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  this.result = new TextDecoder(encoding).decode(bytes);
  this.dispatchEvent(new Event("load"));
};
