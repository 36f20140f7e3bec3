const numbered = (names, first = 0) => Object.fromEntries(names.split(" ").map((name, i) => [name, i + first]));

export const USER_ROLES = numbered("NONE PLAYER TRUSTED ASSISTANT GAMEMASTER");
export const OWNERSHIP = numbered("INHERIT NONE LIMITED OBSERVER OWNER", -1);

/** The lowest role that has each permission in a new world. */
export const PERMISSION_ROLES = {
  ACTOR_CREATE: 3,
  FILES_BROWSE: 2,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 2,
  MACRO_SCRIPT: 1,
  MANUAL_ROLLS: 2,
  MESSAGE_WHISPER: 1,
  PING_CANVAS: 1,
  QUERY_USER: 1,
  REGION_CREATE: 1,
  SETTINGS_MODIFY: 3,
  TEMPLATE_CREATE: 1,
  TOKEN_CONFIGURE: 2,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
  WALL_DOORS: 1,
};

/** The global `CONST`. The map adds the constants of walls, grids and regions. */
export function buildConstants(generation) {
  const constants = {
    ACTIVE_EFFECT_MODES: numbered("CUSTOM MULTIPLY ADD DOWNGRADE UPGRADE OVERRIDE"),
    BASE_DOCUMENT_TYPE: "base",
    CHAT_MESSAGE_STYLES: numbered("OTHER OOC IC EMOTE"),
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
    GRID_TYPES: numbered("GRIDLESS SQUARE HEXODDR HEXEVENR HEXODDQ HEXEVENQ"),
    JOURNAL_ENTRY_PAGE_FORMATS: numbered("HTML MARKDOWN", 1),
    KEYBINDING_PRECEDENCE: numbered("PRIORITY NORMAL DEFERRED"),
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    SORT_INTEGER_DENSITY: 100000,
    TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
    TEXT_ANCHOR_POINTS: numbered("CENTER BOTTOM TOP LEFT RIGHT"),
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: numbered("SECRET HOSTILE NEUTRAL FRIENDLY", -2),
    USER_ROLES,
  };
  if (generation < 14) return constants;
  return {
    ...constants,
    ACTIVE_EFFECT_CHANGE_TYPES: {
      custom: 0,
      multiply: 10,
      add: 20,
      subtract: 20,
      downgrade: 30,
      upgrade: 40,
      override: 50,
    },
    ACTIVE_EFFECT_SHOW_ICON: numbered("NEVER CONDITIONAL ALWAYS"),
  };
}
