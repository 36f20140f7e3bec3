import * as fields from "../data/fields.js";
import { DataModel } from "../data/model.js";

const { BooleanField, NumberField, ObjectField, SchemaField, StringField } = fields;
const number = (initial) => new NumberField({ required: true, nullable: false, initial });

/** What an actor's new tokens start from. */
export class PrototypeToken extends DataModel {
  static defineSchema() {
    return {
      name: new StringField({ required: true }),
      displayName: number(0),
      actorLink: new BooleanField(),
      width: number(1),
      height: number(1),
      texture: new SchemaField({
        src: new fields.FilePathField({ initial: CONST.DEFAULT_TOKEN }),
        scaleX: number(1),
        scaleY: number(1),
      }),
      disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE),
      sight: new SchemaField({ enabled: new BooleanField(), range: new NumberField({ initial: 0 }) }),
      ring: new SchemaField({ enabled: new BooleanField(), subject: new ObjectField() }),
      movementAction: new StringField({ nullable: true, initial: null }),
      randomImg: new BooleanField(),
      flags: new fields.DocumentFlagsField(),
    };
  }

  get actor() {
    return this.parent;
  }

  getFlag(scope, key) {
    return foundry.utils.getProperty(this.flags[scope], key);
  }
}
