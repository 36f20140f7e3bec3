/** The tabs at the left of a seat. */
import { button, element, hint, icon, MODULE_ID, portrait, show } from "./page.js";
import { rosterPanel } from "./roster.js";
import { settingsPanel } from "./settings.js";
import { THINGS_TO_TRY } from "./things-to-try.js";
import { trackerPanel } from "./tracker.js";

const library = { Macro: [], JournalEntry: [] };
/** What the page around the seat does for it: `{ reload, tryThing }`. */
let table;
let current = "Try";

const read = (journal) => button(journal.name, () => journal.sheet.render({ force: true }));

function tryPanel() {
  const thing = ({ title, about, picture }) => {
    const words = element("span", {}, element("strong", {}, title), element("span", { class: "hint" }, about));
    const face = element("img", { src: portrait(picture), alt: "" });
    return button([face, words], () => table.tryThing(title), { class: "thing" });
  };
  return [
    element("h2", {}, "Things to try"),
    hint("Each starts the table over, sets a scene, and says below what to do."),
    element("div", { class: "list" }, ...THINGS_TO_TRY.map(thing)),
  ];
}

function journalPanel() {
  const entries = game.journal.filter((entry) => entry.testUserPermission(game.user, "OBSERVER"));
  return [
    hint("Each journey keeps a log here, from its first day of travel."),
    element("div", { class: "list" }, ...entries.map(read)),
  ];
}

function macrosPanel() {
  const run = (macro) => button(macro.name, () => macro.execute());
  return [
    hint("From the module's compendiums. For a maneuver, select the token that acts and target its opponent."),
    element("div", { class: "list" }, ...library.Macro.map(run), ...library.JournalEntry.map(read)),
  ];
}

const TABS = {
  Try: { symbol: "compass", panel: tryPanel },
  Actors: { symbol: "users", panel: rosterPanel },
  Combat: { symbol: "shield-halved", panel: trackerPanel },
  Journal: { symbol: "book-open", panel: journalPanel },
  Macros: { symbol: "code", panel: macrosPanel },
  Settings: { symbol: "gears", panel: () => settingsPanel(table.reload) },
};

export function openTab(name) {
  if (name !== current) document.getElementById("panel").scrollTop = 0;
  current = name;
  drawSidebar();
}

const tab = ([name, { symbol }]) =>
  button([icon(`fa-solid fa-${symbol}`), name], () => openTab(name), { "aria-pressed": String(name === current) });

export async function prepareSidebar(page) {
  table = page;
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === MODULE_ID)) {
    library[pack.metadata.type]?.push(...(await pack.getDocuments()).sort((a, b) => a.name.localeCompare(b.name)));
  }
}

export function drawSidebar() {
  show(document.getElementById("tabs"), ...Object.entries(TABS).map(tab));
  show(document.getElementById("panel"), ...TABS[current].panel(drawSidebar));
}
