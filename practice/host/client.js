/**
 * Boots one Foundry client in the current realm, which must have a DOM.
 *
 *     const client = await boot({
 *       connect: (receive) => server.connect(userId, receive),
 *       userId,
 *       generation: 14,                        // or 13
 *       system: "dnd5e",                       // or { id, manifest: "system-6.json" }
 *       modules: ["grit-and-grapple"],         // an id is loaded from its folder; an object is a manifest with no files
 *       readFile: (path) => text,              // may be async; paths are Foundry's: systems/<id>/..., modules/<id>/...
 *       importModule: (path) => promise,
 *       readPack: (id) => sources,             // optional, may be async; id is "<package>.<pack>"
 *       clientSettings: new Map(),             // optional; what this browser remembers
 *       wordingPrefix: "GRIT.",                // optional; a missing language key with this prefix is logged as an error
 *       libs: { Handlebars },
 *     });
 *
 * It resolves after the `ready` hook, to `{ close(), checkpoint(), windows() }`. The chat log takes the place of the
 * page's `#chat`, windows are added to its body, and each notification is a "notification" event on its document.
 */
import { instances } from "./apps/application.js";
import { installHandlebars } from "./apps/handlebars.js";
import { Notifications } from "./apps/notifications.js";
import { Collection } from "./common/collection.js";
import { buildConstants } from "./common/constants.js";
import { Color } from "./common/helpers.js";
import { Hooks } from "./common/hooks.js";
import { extendPrimitives } from "./common/primitives.js";
import { Roll } from "./dice/roll.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { buildConfig } from "./game/config.js";
import { Connection } from "./game/connection.js";
import { buildGame, createPacks, loadWorld, registerCoreDocuments, registerCoreSettings } from "./game/game.js";
import { Localization } from "./game/i18n.js";
import { installInert } from "./game/inert.js";
import { buildNamespace, getDocumentClass } from "./game/namespace.js";
import { GameTime } from "./game/time.js";
import { installMap, startCanvas } from "./map/index.js";
import { session } from "./session.js";

async function readManifests({ system, modules = [], readFile }) {
  const read = async (path) => JSON.parse(await readFile(path));
  const { id, manifest = "system.json" } = typeof system === "string" ? { id: system } : system;
  const readModule = async (module) => (typeof module === "string" ? read(`modules/${module}/module.json`) : module);
  return {
    system: { flags: {}, ...(await read(`systems/${id}/${manifest}`)) },
    modules: (await Promise.all(modules.map(readModule))).map((module) => ({ active: true, flags: {}, ...module })),
  };
}

function installGlobals(options) {
  const { generation } = options;
  extendPrimitives();
  installHandlebars(options.libs.Handlebars);
  Object.assign(globalThis, { Hooks, Roll, Collection, Color, fromUuid, fromUuidSync, getDocumentClass });
  globalThis.CONST = buildConstants(generation);
  globalThis.foundry = buildNamespace(generation);
  globalThis.CONFIG = buildConfig(generation);
  globalThis.game = buildGame(options);
  globalThis.ui = { notifications: new Notifications(), windows: {} };
  globalThis.canvas = { ready: false, scene: null };
  if (!document.getElementById("tooltip"))
    document.body.insertAdjacentHTML("beforeend", '<aside id="tooltip" hidden></aside>');
  registerCoreDocuments(generation);
  registerCoreSettings(generation);
  installInert();
  installMap();
}

function localizeTypes() {
  for (const [name, types] of Object.entries(game.packageTypes)) {
    for (const type of CONFIG[name]?.typeLabels ? types : []) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(CONFIG[name]?.dataModels ?? {})) Localization.localizeDataModel(model);
  }
}

/** Remembers the listeners and settings that exist now. The result takes the client back to them, and to the server's world. */
function checkpoint(clientSettings) {
  const { connection } = session;
  const hooks = Object.entries(Hooks.events).map(([name, entries]) => [name, [...entries]]);
  const [listeners, settings, local] = [[...connection.listeners], [...game.settings.settings], [...clientSettings]];
  const refill = (map, entries) => {
    map.clear();
    for (const [key, value] of entries) map.set(key, value);
  };
  return async function restore() {
    Hooks.events = Object.fromEntries(hooks.map(([name, entries]) => [name, [...entries]]));
    connection.listeners = [...listeners];
    refill(game.settings.settings, settings);
    const before = settings.map(([, config]) => game.settings._json(config));
    refill(clientSettings, local);
    loadWorld(connection.snapshot());
    game.time.worldTime = game.settings.get("core", "time");
    // Packages keep copies of their settings, which only `onChange` refreshes.
    for (const [index, [, config]] of settings.entries()) {
      if (config.id === "core.time" || game.settings._json(config) === before[index]) continue;
      config.onChange?.(game.settings.get(config.namespace, config.key), {}, game.userId);
    }
    ui.notifications.shown.length = 0;
    await ui.chat._drawAll();
    await startCanvas();
  };
}

export async function boot({ generation = 14, clientSettings = new Map(), readPack = () => [], ...options }) {
  const { system, modules } = await readManifests(options);
  const connection = new Connection(options.connect);
  const { readFile, wordingPrefix } = options;
  const snapshot = connection.snapshot();
  Object.assign(session, { generation, connection, readPack, readFile, wordingPrefix });
  installGlobals({ ...options, generation, system, modules, clientSettings });
  game.collections.get("Setting")._load("Setting", snapshot.world.Setting);

  const packages = [[`systems/${system.id}`, system], ...modules.map((module) => [`modules/${module.id}`, module])];
  for (const [folder, { esmodules = [] }] of packages)
    for (const path of esmodules) await options.importModule(`${folder}/${path}`);
  Hooks.callAll("init");
  game.keybindings.initialize();
  await game.i18n._load(packages);
  localizeTypes();
  Hooks.callAll("i18nInit");
  game.time = new GameTime();
  createPacks();
  loadWorld(snapshot);
  Hooks.callAll("setup");
  ui.chat = new CONFIG.ui.chat();
  await ui.chat.render({ force: true });
  await startCanvas();
  game.ready = true;
  connection.open();
  Hooks.callAll("ready");

  return {
    close: () => connection.close(),
    checkpoint: () => checkpoint(clientSettings),
    windows: () => [...instances.values()].filter((app) => app.hasFrame),
  };
}
