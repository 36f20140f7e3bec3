import { OWNERSHIP, PERMISSION_ROLES, USER_ROLES } from "../common/constants.js";

const owns = (user, data) => (data?.ownership?.[user._id] ?? data?.ownership?.default) === OWNERSHIP.OWNER;
const has = (user, permission) => user.permissions?.[permission] ?? user.role >= PERMISSION_ROLES[permission];
const only = (changes, keys) => Object.keys(changes).every((key) => ["_id", "_stats", ...keys].includes(key));

function ownsActor({ user, world }, actorId) {
  const actor = world.Actor?.find(({ _id }) => _id === actorId);
  return owns(user, actor);
}

/** Documents with an `ownership` field, and whatever is embedded in them. */
const owned = (permission) => (write) => {
  const { user, action, data, changes, ancestors } = write;
  if (ancestors.length) return ancestors.some((ancestor) => owns(user, ancestor));
  if (action === "create") return has(user, permission);
  return action === "update" && owns(user, data) && !("ownership" in changes);
};

const authored = ({ user, data, changes }) => data.author === user._id && (changes?.author ?? user._id) === user._id;

/** What a user who is not a GM may write. A type that is not listed is for GMs only. */
const PLAYER_RULES = {
  Actor: owned("ACTOR_CREATE"),
  Item: owned("ITEM_CREATE"),
  ActiveEffect: owned(),
  JournalEntry: owned("JOURNAL_CREATE"),
  JournalEntryPage: owned(),
  RollTable: owned(),
  TableResult: owned(),
  ChatMessage: authored,
  Macro: authored,
  Setting: ({ user, data }) => (data.user ? data.user === user._id : has(user, "SETTINGS_MODIFY")),
  User: ({ user, action, data, changes }) =>
    action === "update" && data._id === user._id && !("role" in changes) && !("permissions" in changes),
  Token: (write) =>
    (write.action === "update" || has(write.user, `TOKEN_${write.action.toUpperCase()}`)) &&
    ownsActor(write, write.data.actorId),
  Wall: ({ action, data, changes }) =>
    action === "update" && data.door === 1 && only(changes, ["ds"]) && data.ds !== 2 && changes.ds !== 2,
  Combat: ({ action, changes }) => action === "update" && only(changes, ["round", "turn"]),
  Combatant: (write) =>
    ownsActor(write, write.data.actorId) &&
    (write.action !== "update" || only(write.changes, ["initiative", "flags", "defeated", "system"])),
};

/** `write` is `{ user, world, action, documentName, data, changes, ancestors }`, all as stored data. */
export function mayWrite(write) {
  return write.user.role >= USER_ROLES.ASSISTANT || (PLAYER_RULES[write.documentName]?.(write) ?? false);
}
