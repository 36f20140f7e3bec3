const find = (uuid) => uuid && fromUuidSync(uuid, { strict: false });

export class ChatMessage5e extends ChatMessage {
  async renderHTML(options) {
    const html = await super.renderHTML(options);
    await this.system.getHTML?.(html);
    Hooks.callAll("dnd5e.renderChatMessage", this, html);
    return html;
  }

  getAssociatedActor() {
    const { scene, token, actor } = this.speaker;
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor);
  }

  /** An item that was used up lives on in the card. */
  getAssociatedItem() {
    const { uuid, id } = this.flags.dnd5e?.item ?? {};
    const remains = this.system.deltas?.deleted?.find(({ _id }) => _id === id);
    return find(uuid) ?? (remains && new Item.implementation(remains, { parent: this.getAssociatedActor() }));
  }

  getAssociatedActivity() {
    return this.getAssociatedItem()?.system.activities?.get(this.flags.dnd5e.activity?.id);
  }
}
