import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/client-document.js";
import { WorldCollection } from "../documents/world-collection.js";
import { listed, metadata, typed } from "./schema.js";

export class Item extends ClientDocument {
  static metadata = metadata("Item", "items", { hasTypeData: true });
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return {
      ...listed(),
      ...typed(this),
      img: new fields.FilePathField({ initial: (data) => this.implementation.getDefaultArtwork(data).img }),
      effects: new fields.EmbeddedCollectionField(ActiveEffect),
    };
  }

  get actor() {
    return this.parent?.documentName === "Actor" ? this.parent : null;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  get thumbnail() {
    return this.img;
  }

  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData() {
    return this.system;
  }
}

export class Items extends WorldCollection {}
