import { Collection } from "../common/collection.js";
import { CompendiumCollection } from "../documents/compendium.js";
import { registerDocument, worldTypes } from "../documents/registry.js";
import { session } from "../session.js";
import { activeEffectClass } from "../types/active-effect.js";
import { Actor, Actors } from "../types/actor.js";
import { chatMessageClass, MODE_NAMES } from "../types/chat-message.js";
import { Item, Items } from "../types/item.js";
import { JournalEntry, JournalEntryPage, Macro, RollTable, TableResult } from "../types/library.js";
import { Setting, WorldSettings } from "../types/setting.js";
import { User, Users } from "../types/user.js";
import { Localization } from "./i18n.js";
import { ClientKeybindings, KeyboardManager } from "./keybindings.js";
import { ClientSettings } from "./settings.js";

const BUILDS = { 13: 351, 14: 371 };

export function registerCoreDocuments(generation) {
  const collections = new Map([
    [User, Users],
    [Setting, WorldSettings],
    [Actor, Actors],
    [Item, Items],
  ]);
  for (const [cls, collection] of collections) registerDocument(cls, { collection });
  const others = [
    activeEffectClass(generation),
    chatMessageClass(generation),
    Macro,
    JournalEntry,
    JournalEntryPage,
    RollTable,
    TableResult,
  ];
  for (const cls of others) registerDocument(cls);
  if (generation >= 14) CONFIG.ActiveEffect.dataModels.base = foundry.data.ActiveEffectTypeDataModel;
}

/** For each document type, the subtypes that the packages declare. A module's carry its id. */
function declaredTypes(system, modules) {
  const types = {};
  for (const { id, documentTypes = {} } of [system, ...modules.filter(({ active }) => active)]) {
    for (const [name, subtypes] of Object.entries(documentTypes)) {
      (types[name] ??= []).push(...Object.keys(subtypes).map((type) => (id === system.id ? type : `${id}.${type}`)));
    }
  }
  return types;
}

/** The global `game`, as it is at `init`: settings can be read, and there are no documents yet. */
export function buildGame({ generation, userId, system, modules, clientSettings }) {
  const stored = new WorldSettings();
  const version = `${generation}.${BUILDS[generation]}`;
  return {
    userId,
    version,
    system,
    ready: false,
    paused: false,
    view: "game",
    release: { generation, build: BUILDS[generation], version },
    world: { id: "stand-in", title: "Stand-in", flags: {} },
    modules: new Collection(modules.map((module) => [module.id, module])),
    packageTypes: declaredTypes(system, modules),
    collections: new Collection([["Setting", stored]]),
    packs: new Collection(),
    i18n: new Localization(),
    settings: new ClientSettings(stored, clientSettings),
    keybindings: new ClientKeybindings(),
    keyboard: new KeyboardManager(),
    socket: session.connection.socket,
    clipboard: { copyPlainText: (text) => navigator.clipboard.writeText(text) },
    tooltip: { activate() {}, deactivate() {} },
    compendiumArt: { enabled: false },
    get user() {
      return this.users?.current ?? null;
    },
    get documentTypes() {
      const classes = Object.values(CONFIG).flatMap((entry) =>
        entry?.documentClass?.TYPES ? [entry.documentClass] : [],
      );
      return Object.fromEntries(classes.map((cls) => [cls.documentName, cls.TYPES]));
    },
  };
}

export function registerCoreSettings(generation) {
  const { settings } = game;
  const onChange = (...args) => game.time.onUpdateWorldTime(...args);
  settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
  settings.register("core", "rollMode", { type: String, default: "publicroll" });
  settings.register("core", "uiConfig", {
    type: Object,
    default: { colorScheme: { applications: "", interface: "" } },
  });
  settings.register("core", "diceConfiguration", { type: Object, default: {} });
  settings.register("core", "collectionSortingModes", { type: Object, default: {} });
  settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  if (generation >= 14) settings.register("core", "messageMode", { type: String, default: MODE_NAMES.publicroll });
}

export function createPacks() {
  for (const owner of [game.system, ...game.modules.filter(({ active }) => active)]) {
    for (const pack of owner.packs ?? []) {
      const packageType = owner === game.system ? "system" : "module";
      const metadata = { flags: {}, ...pack, id: `${owner.id}.${pack.name}`, packageName: owner.id, packageType };
      game.packs.set(metadata.id, new CompendiumCollection(metadata));
    }
  }
}

/** Replaces every document with the server's, and prepares them once they all exist. */
export function loadWorld({ world, active }) {
  session.documentsReady = false;
  for (const name of worldTypes) {
    if (!game.collections.has(name)) {
      const collection = new CONFIG[name].collection();
      game.collections.set(name, collection);
      game[getDocumentClass(name).collectionName] = collection;
    }
    game.collections.get(name)._load(name, world[name]);
  }
  for (const user of game.users) user.active = active.includes(user.id);
  session.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}
