/** One seat: a client of the stand-in host, with the double and the built module, and a page to play it on. */
import { boot } from "../host/client.js";
import { Timers } from "../timers.js";
import { listenToMap } from "./map-input.js";
import { drawMap } from "./map-view.js";
import { installOverlays } from "./overlays.js";
import { MODULE_ID } from "./page.js";
import { openSheet } from "./roster.js";
import { createSampleWorld } from "./sample-world.js";
import { drawSidebar, openTab, prepareSidebar } from "./sidebar.js";
import { thingCalled } from "./things-to-try.js";
import { drawToolbar } from "./toolbar.js";

const WATCHED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Scene",
  "Token",
  "Wall",
  "Region",
  "Combat",
  "Combatant",
  "Setting",
  "JournalEntry",
];
const OTHER_CHANGES = ["controlToken", "targetToken", "updateWorldTime", "renderTokenHUD", "renderSceneControls"];

const timers = new Timers();
window.setTimeout = timers.globals.setTimeout;
window.clearTimeout = timers.globals.clearTimeout;

let fetching = 0;
let redraw = null;

async function readFile(path) {
  fetching++;
  try {
    const response = await fetch(`/${path.replace(/^\//, "")}`);
    if (!response.ok) throw new Error(`There is no ${path}. Has the module been built?`);
    return await response.text();
  } finally {
    fetching--;
  }
}

function draw() {
  redraw = null;
  drawMap();
  drawToolbar();
  drawSidebar();
}

function watchWorld() {
  const writes = WATCHED.flatMap((name) => ["create", "update", "delete"].map((action) => action + name));
  for (const hook of [...writes, ...OTHER_CHANGES]) Hooks.on(hook, () => void (redraw ??= setTimeout(draw)));
  window.addEventListener("resize", draw);
}

/** Leaves this seat ready for the first click of a thing to try. */
async function present({ select, target, sheet, tab = sheet ? "Actors" : "Try", open }) {
  const token = (name) => canvas.tokens.placeables.find((each) => each.name === name);
  if (select) token(select).control();
  if (target) token(target).setTarget(true);
  if (sheet) openSheet(token(sheet).actor);
  openTab(tab);
  document.querySelector("#panel .sheet")?.parentElement.scrollIntoView({ block: "nearest" });
  await open?.();
}

/** Called by the page around the frame. `reload` starts every seat again in the same world. */
window.takeSeat = async ({ reload, tryThing, ...connection }) => {
  const client = await boot({
    ...connection,
    system: "dnd5e",
    modules: [MODULE_ID],
    readFile,
    importModule: (path) => import(`/${path}`),
    readPack: async (id) => JSON.parse(await readFile(`packs/${id}`)),
    wordingPrefix: "GRIT.",
    libs: { Handlebars },
  });
  installOverlays();
  if (game.user.isGM && !game.scenes.size) await createSampleWorld();
  await prepareSidebar({ reload, tryThing });
  watchWorld();
  listenToMap();
  draw();
  return {
    close: client.close,
    timers,
    busy: () => fetching > 0,
    arrange: (title) => thingCalled(title).arrange?.(),
    present: (title) => present(thingCalled(title)),
  };
};
