/** What floats over a seat: notifications, tooltips, movable windows and the journal reader. */
import { ApplicationV2 } from "../host/apps/application.js";
import { statusIcon } from "./marks.js";
import { button, element } from "./page.js";

const NOTICE_MILLISECONDS = 7000;

function showNotification({ detail: { type, message } }) {
  const notice = element("p", { class: `notification ${type}` }, message);
  document.getElementById("notifications").append(notice);
  setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}

/** As in Foundry, `data-tooltip` is a wording key or HTML, and an empty one stands for the element's label. */
function showTooltip({ target }) {
  const tooltip = document.getElementById("tooltip");
  const source = target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
  tooltip.replaceChildren();
  if (source) {
    const { tooltip: key, tooltipText, tooltipHtml } = source.dataset;
    if (!tooltipText && (tooltipHtml || key))
      tooltip.innerHTML = foundry.utils.cleanHTML(tooltipHtml ?? game.i18n.localize(key));
    else tooltip.textContent = tooltipText || source.ariaLabel;
  }
  tooltip.hidden = !tooltip.textContent;
  if (tooltip.hidden) return;
  const [over, own] = [source, tooltip].map((node) => node.getBoundingClientRect());
  const above = over.top - own.height - 6;
  tooltip.style.left = `${Math.clamp(over.left + (over.width - own.width) / 2, 4, innerWidth - own.width - 4)}px`;
  tooltip.style.top = `${above > 0 ? above : over.bottom + 6}px`;
}

function dragWindow(start) {
  const header = start.target.closest(".window-header");
  if (!header || start.target.closest("button")) return;
  const { style } = header.parentElement;
  const { left, top } = header.parentElement.getBoundingClientRect();
  header.setPointerCapture(start.pointerId);
  header.onlostpointercapture = () => (header.onpointermove = null);
  header.onpointermove = ({ clientX, clientY }) => {
    const y = Math.clamp(top + clientY - start.clientY, 0, innerHeight - header.offsetHeight);
    Object.assign(style, { inset: `${y}px auto auto ${left + clientX - start.clientX}px`, margin: 0 });
  };
}

/** As in Foundry, a double click on its title folds a window away, which here uncovers the map. */
function foldWindow({ target }) {
  if (!target.closest("button")) target.closest(".window-header")?.parentElement.classList.toggle("folded");
}

function raiseWindow(frame) {
  if (!frame) return;
  for (const each of document.querySelectorAll(".application")) each.classList.toggle("front", each === frame);
}

/** A window that is asked for may be open already, folded or under another. */
function revealWindow(app, frame, context, { force }) {
  if (!force || !app.hasFrame) return;
  frame.classList.remove("folded");
  raiseWindow(frame);
}

/** A new window takes the keyboard, and gives it back when it closes. */
function focusWindow(app, frame, context, { isFirstRender }) {
  if (!isFirstRender || !app.hasFrame) return;
  const opener = document.activeElement;
  frame.tabIndex = -1;
  (frame.querySelector("[autofocus]") ?? frame).focus();
  app.addEventListener("close", () => document.activeElement === document.body && opener.focus());
}

/** Escape closes the window that has the keyboard, or else the newest. */
function closeWindow(event) {
  if (event.key !== "Escape" || event.target.closest("#board")) return;
  const frame = event.target.closest(".application") ?? [...document.querySelectorAll(".application")].at(-1);
  frame?.querySelector('.window-header [data-action="close"]')?.click();
}

/** Shows one page of a journal entry, with a button for each that its user may read. */
class JournalReader extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "journal", classes: ["journal"], position: { width: 900 } };

  get title() {
    return this.options.journal.name;
  }

  async _renderHTML(context, { pageId }) {
    const pages = this.options.journal.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
    const page = pages.find(({ id }) => id === pageId) ?? pages[0];
    const tab = ({ id, name }) =>
      button(name, () => this.render({ pageId: id }), { "aria-pressed": String(id === page.id) });
    const article = element("article", { tabindex: 0 });
    article.innerHTML = foundry.utils.cleanHTML(page.text.content);
    article.prepend(element("h2", {}, page.name));
    return [element("nav", { class: "list", "aria-label": "Pages" }, ...pages.map(tab)), article];
  }

  _replaceHTML(parts, content) {
    content.replaceChildren(...parts);
  }
}

export function installOverlays() {
  document.addEventListener("notification", showNotification);
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, showTooltip);
  document.addEventListener("click", () => (document.getElementById("tooltip").hidden = true), true);
  document.addEventListener("pointerdown", dragWindow);
  document.addEventListener("dblclick", foldWindow);
  document.addEventListener("keydown", closeWindow);
  document.addEventListener("pointerdown", ({ target }) => raiseWindow(target.closest(".application")));
  Hooks.on("renderApplicationV2", revealWindow);
  Hooks.on("renderApplicationV2", focusWindow);
  Object.defineProperty(JournalEntry.prototype, "sheet", {
    get() {
      return new JournalReader({ journal: this });
    },
  });
  Hooks.on("renderTokenHUD", (hud, html) => {
    for (const picture of html.querySelectorAll("img[data-status-id]"))
      picture.src = statusIcon(picture.dataset.statusId);
  });
  // The log scrolls, so the keyboard must be able to reach it.
  ui.chat.element.querySelector(".chat-scroll").tabIndex = 0;
  ui.chat.element.ariaLabel = "Chat log";
}
