/** The tabs at the left of a seat. */
import { button, element, hint, MODULE_ID, show } from "./page.js";
import { rosterPanel } from "./roster.js";
import { settingsPanel } from "./settings.js";
import { trackerPanel } from "./tracker.js";

const library = { Macro: [], JournalEntry: [] };
let reloadSeats;
let current = "Actors";

const read = (journal) => button(journal.name, () => journal.sheet.render({ force: true }));

function journalPanel() {
  const entries = game.journal.filter((entry) => entry.testUserPermission(game.user, "OBSERVER"));
  return [hint("Each journey keeps a log here."), element("div", { class: "list" }, ...entries.map(read))];
}

function macrosPanel() {
  const run = (macro) => button(macro.name, () => macro.execute());
  return [
    hint("From the module's compendiums. For a maneuver, select the token that acts and target its opponent."),
    element("div", { class: "list" }, ...library.Macro.map(run), ...library.JournalEntry.map(read)),
  ];
}

const PANELS = {
  Actors: rosterPanel,
  Combat: trackerPanel,
  Journal: journalPanel,
  Macros: macrosPanel,
  Settings: () => settingsPanel(reloadSeats),
};

function tab(name) {
  const open = () => {
    current = name;
    drawSidebar();
  };
  return button(name, open, { "aria-pressed": String(name === current) });
}

export async function prepareSidebar({ reload }) {
  reloadSeats = reload;
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === MODULE_ID)) {
    library[pack.metadata.type]?.push(...(await pack.getDocuments()).sort((a, b) => a.name.localeCompare(b.name)));
  }
}

export function drawSidebar() {
  show(document.getElementById("tabs"), ...Object.keys(PANELS).map(tab));
  show(document.getElementById("panel"), ...PANELS[current](drawSidebar));
}
