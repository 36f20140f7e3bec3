import { renderTemplate } from "../apps/handlebars.js";
import { escapeHTML, parseHTML } from "../common/helpers.js";
import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/client-document.js";
import { session } from "../session.js";
import { author, common, metadata, typed } from "./schema.js";

/** Foundry 13's roll modes, as Foundry 14's message modes. */
export const MODE_NAMES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

/** Foundry 14 knows both sets of names. Foundry 13 passes over a name that it does not know. */
function applyMode(data, given) {
  const modern = session.generation >= 14;
  const name = !given || given === "roll" ? game.settings.get("core", modern ? "messageMode" : "rollMode") : given;
  const mode = MODE_NAMES[name] ?? (modern ? name : undefined);
  if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (mode && !data.whisper?.length) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  return Object.assign(data, { blind: mode === "blind" });
}

class BaseMessage extends ClientDocument {
  static metadata = metadata("ChatMessage", "messages", { hasTypeData: true });

  static defineSchema() {
    const id = () => new fields.DocumentIdField();
    return {
      ...common(),
      ...typed(this, { initial: "base" }),
      style: new fields.NumberField({ required: true, initial: 0 }),
      author: author(),
      timestamp: new fields.NumberField({ required: true, initial: () => Date.now() }),
      title: new fields.StringField(),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({ scene: id(), actor: id(), token: id(), alias: new fields.StringField() }),
      whisper: new fields.ArrayField(id()),
      blind: new fields.BooleanField(),
      rolls: new fields.ArrayField(new fields.JSONField()),
      sound: new fields.FilePathField(),
      emote: new fields.BooleanField(),
    };
  }

  static applyRollMode(data, mode) {
    return applyMode(data, mode);
  }

  static getWhisperRecipients(name) {
    if (/^[gd]m$/i.test(name)) return game.users.filter((user) => user.isGM);
    if (/^players$/i.test(name)) return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((each) => each?.toLowerCase() === name.toLowerCase()),
    );
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    if (!actor && !token) token = canvas.tokens?.controlled[0];
    if (!actor && !token) actor = game.user.character;
    const speaking = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens(false, true)[0];
    return {
      scene: (speaking?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: speaking?.id ?? null,
      actor: (speaking?.actor ?? actor)?.id ?? null,
      alias: alias ?? (speaking ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker) {
    return (
      game.scenes?.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  get alias() {
    return this.speaker.alias || this.speakerActor?.name || (this.author?.name ?? "");
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a whispered roll was made; only its recipients see what it was. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    if (!this.whisper.length || !this.isRoll) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user = game.user) {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[this._source.author === user.id ? "OWNER" : "NONE"];
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  prepareDerivedData() {
    this.rolls = this.rolls.map((roll) => (roll instanceof Roll ? roll : Roll.fromData(roll)));
  }

  applyRollMode(mode) {
    const { whisper, blind } = applyMode(this.toObject(), mode);
    this.updateSource({ whisper, blind });
  }

  async _renderRolls(isPrivate) {
    return (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }

  async renderHTML() {
    const message = this.toObject();
    const { implementation: editor } = foundry.applications.ux.TextEditor;
    message.content = await editor.enrichHTML(this.content, { rollData: this.getRollData(), secrets: game.user.isGM });
    const whisperTo = this.whisper.map((id) => game.users.get(id)?.name).filterJoin(", ");
    const cssClass = [this.whisper.length && "whisper", this.blind && "blind"].filterJoin(" ");
    const context = { message, user: game.user, author: this.author, alias: this.alias, cssClass, whisperTo };
    if (!this.isContentVisible) {
      const name = this.author?.name ?? "";
      Object.assign(message, {
        flavor: `${escapeHTML(name)} privately rolled some dice`,
        content: await this._renderRolls(true),
      });
      Object.assign(context, { alias: name, whisperTo: "" });
    } else if (this.isRoll && !/<\w/.test(message.content)) message.content = await this._renderRolls(false);
    const html = parseHTML(await renderTemplate(CONFIG.ChatMessage.template, context));
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  /** The `rollMode` option is read only for rolls; Foundry 14's `messageMode` for any message. */
  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = (session.generation >= 14 && options.messageMode) || (this.isRoll && options.rollMode);
    if (mode) this.applyRollMode(mode);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    ui.chat.postOne(this);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    ui.chat.updateMessage(this);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    ui.chat.deleteMessage(this.id);
  }
}

export function chatMessageClass(generation) {
  if (generation < 14) return class ChatMessage extends BaseMessage {};
  return class ChatMessage extends BaseMessage {
    static applyMode(data, mode) {
      return applyMode(data, mode);
    }

    applyMode(mode) {
      this.applyRollMode(mode);
    }
  };
}
