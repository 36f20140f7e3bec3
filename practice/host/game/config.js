import { ChatLog } from "../apps/chat-log.js";
import { DialogV2 } from "../apps/dialog.js";
import { TextEditor } from "../apps/text-editor.js";
import { MODE_NAMES } from "../types/chat-message.js";
import { CalendarData, SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG } from "./time.js";

const MODE_LABELS = {
  public: "Public Roll",
  gm: "Private GM Roll",
  blind: "Blind GM Roll",
  self: "Self Roll",
  ic: "In Character",
};
const CORE_STATUSES = [
  "dead",
  "unconscious",
  "sleep",
  "stun",
  "prone",
  "restrain",
  "paralysis",
  "fly",
  "blind",
  "deaf",
  "invisible",
];

/** Foundry 14's list of statuses can also be read and written by id. */
function indexedById(list) {
  const isId = (key) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  const withId = (key) => (status) => status.id === key;
  return new Proxy(list, {
    get: (target, key) => (isId(key) ? list.find(withId(key)) : list[key]),
    has: (target, key) => (isId(key) ? list.some(withId(key)) : key in list),
    set(target, key, value) {
      if (!isId(key)) return Reflect.set(list, key, value);
      return Boolean(list.findSplice(withId(key), value) ?? list.push(value));
    },
  });
}

/** The global `CONFIG`. Each document type adds its own part as it is registered. */
export function buildConfig(generation) {
  const { Roll, terms } = foundry.dice;
  const labelled = (entries) => Object.fromEntries(entries.map(([key, mode]) => [key, { label: MODE_LABELS[mode] }]));
  const modes = generation < 14 ? {} : { modes: labelled(Object.keys(MODE_LABELS).map((mode) => [mode, mode])) };
  let statuses;
  const config = {
    get statusEffects() {
      return statuses;
    },
    set statusEffects(list) {
      statuses = generation < 14 ? list : indexedById(Object.values(list));
    },
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    debug: {},
    compatibility: { excludePatterns: [], includePatterns: [] },
    compendium: { uuidRedirects: {} },
    fontDefinitions: {},
    sounds: { dice: "sounds/dice.wav" },
    queries: { dialog: ({ type, config: options }) => DialogV2[type](options) },
    time: {
      roundTime: 0,
      turnTime: 0,
      worldCalendarClass: CalendarData,
      worldCalendarConfig: SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG,
      formatters: { timestamp: CalendarData.formatTimestamp },
    },
    ui: { chat: ChatLog },
    ux: { TextEditor },
    Canvas: {},
    ChatMessage: { template: "templates/sidebar/chat-message.hbs", ...modes },
    Dice: {
      rolls: [Roll],
      terms: { d: terms.Die },
      termTypes: { ...terms },
      functions: {},
      rollModes: labelled(Object.entries(MODE_NAMES)),
    },
    TextEditor: { enrichers: [] },
    Token: {},
  };
  config.statusEffects = CORE_STATUSES.map((id) => ({ id, name: id.capitalize(), img: `icons/svg/${id}.svg` }));
  return config;
}
