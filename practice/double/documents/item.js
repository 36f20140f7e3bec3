import { formatIdentifier } from "../utils.js";

export class Item5e extends Item {
  get identifier() {
    return this.system.identifier || formatIdentifier(this.name);
  }

  get container() {
    return (this.actor ?? game).items.get(this.system.container);
  }

  get areEffectsSuppressed() {
    const { equipped, attunement, attuned } = this.system;
    return (this.type !== "consumable" && equipped === false) || (attunement === "required" && !attuned);
  }

  getEmbeddedCollection(name) {
    return name === "Activity" ? this.system.activities : super.getEmbeddedCollection(name);
  }

  getRollData() {
    return { ...this.actor?.getRollData(), item: { ...this.system } };
  }

  /** dnd5e asks which activity is meant when there are several; the double takes the first. */
  async use(config, dialog, message) {
    return this.system.activities?.contents[0]?.use(config, dialog, message);
  }
}
