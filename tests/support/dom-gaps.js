/** What browsers do and happy-dom does not. Its classes are shared by every window, so this runs once. */
import { Element, HTMLElement } from "happy-dom";

HTMLElement.prototype.attachInternals = () => ({});

// A browser closes the brackets that a selector leaves open, and one of dnd5e's selectors relies on that.
const { querySelectorAll } = Element.prototype;
Element.prototype.querySelectorAll = function (selector) {
  const open = selector.split("(").length - selector.split(")").length;
  return querySelectorAll.call(this, selector + ")".repeat(Math.max(open, 0)));
};
