import { skills, travelPace } from "../config/tables.js";
import { currencyField } from "./actor-schema.js";
import { list, schema } from "./fields.js";
import { atPace, prepareTravel, travelField } from "./movement.js";

export class GroupData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      attributes: schema({ travel: travelField() }),
      currency: currencyField(),
      members: list({ actor: new foundry.data.fields.ForeignDocumentField(foundry.documents.BaseActor) }),
    };
  }

  get isGroup() {
    return true;
  }

  /** A member that was deleted since the group was last prepared is still listed, with a null actor. */
  get creatures() {
    return this.members.map(({ actor }) => actor).filter((actor) => actor?.system.isCreature);
  }

  get playerCharacters() {
    return this.creatures.filter((actor) => actor.system.isCharacter);
  }

  prepareBaseData() {
    const ids = new Set();
    this.members = this.members.filter(
      ({ actor }) => actor && actor.type !== "group" && !ids.has(actor.id) && ids.add(actor.id),
    );
    Object.defineProperty(this.members, "ids", { value: ids });
  }

  prepareDerivedData() {
    prepareTravel(this.attributes.travel);
  }

  async _preCreate() {
    this.parent.updateSource({ "prototypeToken.actorLink": true });
  }

  async addMember(actor) {
    if (this.members.ids.has(actor.id)) return this.parent;
    return this.parent.update({ "system.members": [...this._source.members, { actor: actor.id }] });
  }

  async removeMember({ id }) {
    return this.parent.update({ "system.members": this._source.members.filter(({ actor }) => actor !== id) });
  }

  getTravelPace() {
    const { travel } = this.attributes;
    const slowed = this.creatures.some((actor) => actor.system.attributes.movement.slowed);
    const value = slowed ? "slow" : travel.pace;
    const paces = { ...travel.paces };
    for (const [type, daily] of Object.entries(travel.prePace)) paces[type] = atPace(daily, value, travel.units);
    return { pace: { value, slowed, available: true, label: travelPace[value].label }, paces };
  }

  /** Post a card with a button for each of these actors. */
  postRequest(actors, { flavor, label, handler, data }) {
    return ChatMessage.create({
      type: "request",
      flavor,
      speaker: ChatMessage.getSpeaker({ actor: this.parent, alias: this.parent.name }),
      system: { button: { label }, data, handler, targets: actors.map(({ uuid }) => ({ actor: uuid })) },
    });
  }

  async rollSkill(config) {
    const { label, ability } = skills[config.skill];
    const flavor = `${CONFIG.DND5E.abilities[config.ability ?? ability].label} (${label}) Check`;
    await this.postRequest(this.creatures, { flavor, label: `Roll ${flavor}`, handler: "skill", data: { ...config } });
  }
}
