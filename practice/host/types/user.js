import { PERMISSION_ROLES, USER_ROLES } from "../common/constants.js";
import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/client-document.js";
import { WorldCollection } from "../documents/world-collection.js";
import { session } from "../session.js";
import { common, metadata, name } from "./schema.js";

class UserTargets extends Set {
  get ids() {
    return [...this].map(({ id }) => id);
  }
}

export class User extends ClientDocument {
  static metadata = metadata("User", "users");
  active = false;
  targets = new UserTargets();
  viewedScene = null;

  static defineSchema() {
    return {
      ...common(),
      name: name(),
      role: new fields.NumberField({ required: true, initial: USER_ROLES.PLAYER }),
      avatar: new fields.FilePathField({ initial: CONST.DEFAULT_TOKEN }),
      character: new fields.ForeignDocumentField(Actor),
      color: new fields.ColorField({ initial: "#808080" }),
      hotbar: new fields.ObjectField(),
      permissions: new fields.ObjectField(),
    };
  }

  get isGM() {
    return this.hasRole("ASSISTANT");
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isTrusted() {
    return this.hasRole("TRUSTED");
  }

  getUserLevel(user) {
    return user.id === this.id ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  hasRole(role, { exact = false } = {}) {
    const level = USER_ROLES[role] ?? role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission) {
    return this.permissions[permission] ?? this.role >= PERMISSION_ROLES[permission];
  }

  can(action) {
    return action in PERMISSION_ROLES ? this.hasPermission(action) : this.hasRole(action);
  }

  isDesignated(condition) {
    return this === game.users.getDesignatedUser(condition);
  }

  async query(queryName, data, options) {
    if (!(queryName in CONFIG.queries)) throw new Error(`User query '${queryName}' is not registered`);
    if (!game.user.hasPermission("QUERY_USER")) throw new Error("You do not have permission to query users");
    if (!this.active) throw new Error(`User [${this.id}] is not active`);
    return session.connection.query(this.id, queryName, data, options);
  }
}

export class Users extends WorldCollection {
  get current() {
    return this.get(game.userId);
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role wins, then the lowest id, so that every client picks the same user. */
  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.compare(b.id))[0] ?? null;
  }
}
