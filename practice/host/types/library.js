import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/client-document.js";
import { author, common, listed, metadata, typed } from "./schema.js";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = fields;
const AsyncFunction = (async () => {}).constructor;

export class Macro extends ClientDocument {
  static metadata = metadata("Macro", "macros", { coreTypes: ["script", "chat"] });

  static defineSchema() {
    return {
      ...listed(),
      type: new fields.DocumentTypeField(this, { initial: "chat" }),
      author: author(),
      img: new fields.FilePathField(),
      scope: new StringField({ initial: "global" }),
      command: new StringField({ required: true }),
    };
  }

  async execute(scope = {}) {
    const speaker = ChatMessage.getSpeaker(scope);
    if (this.type === "chat") return ChatMessage.implementation.create({ speaker, content: this.command });
    const token = canvas.tokens?.get(speaker.token) ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class JournalEntryPage extends ClientDocument {
  static metadata = metadata("JournalEntryPage", "pages", {
    hasTypeData: true,
    coreTypes: ["text", "image", "pdf", "video"],
  });

  static defineSchema() {
    return {
      ...listed(),
      ...typed(this, { initial: "text" }),
      ownership: new fields.DocumentOwnershipField({ initial: { default: -1 } }),
      title: new ObjectField(),
      text: new SchemaField({ content: new HTMLField(), format: new NumberField({ initial: 1 }) }),
    };
  }
}

export class JournalEntry extends ClientDocument {
  static metadata = metadata("JournalEntry", "journal");

  static defineSchema() {
    return { ...listed(), pages: new fields.EmbeddedCollectionField(JournalEntryPage) };
  }
}

export class TableResult extends ClientDocument {
  static metadata = metadata("TableResult", "results", { coreTypes: ["text", "document"] });

  static defineSchema() {
    return {
      ...common(),
      type: new fields.DocumentTypeField(this, { initial: "text" }),
      name: new StringField({ required: true }),
      img: new fields.FilePathField(),
      description: new HTMLField(),
      documentUuid: new fields.DocumentUUIDField(),
      weight: new NumberField({ initial: 1 }),
      range: new ArrayField(new NumberField({ integer: true })),
      drawn: new BooleanField(),
    };
  }
}

export class RollTable extends ClientDocument {
  static metadata = metadata("RollTable", "tables");

  static defineSchema() {
    return {
      ...listed(),
      img: new fields.FilePathField(),
      description: new HTMLField(),
      results: new fields.EmbeddedCollectionField(TableResult),
      formula: new StringField({ required: true }),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
    };
  }

  getResultsForRoll(value) {
    return this.results.filter(({ drawn, range }) => !drawn && value.between(...range));
  }

  async roll({ roll = Roll.create(this.formula || `1d${this.results.size}`) } = {}) {
    const rolled = await roll.reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }

  async draw({ displayChat = true, rollMode, messageMode, ...options } = {}) {
    const { roll, results } = await this.roll(options);
    if (!this.replacement && !this.pack) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    const lines = results.map(({ name, description }) => `<li>${foundry.utils.escapeHTML(name)} ${description}</li>`);
    if (displayChat)
      await roll.toMessage({ content: `<ul class="table-results">${lines.join("")}</ul>` }, { rollMode, messageMode });
    return { roll, results };
  }
}
