import { activateTray, trayContext } from "../apps/effect-tray.js";
import { count, list, optionalNumber, schema, text } from "./fields.js";

const { ArrayField, DocumentUUIDField, ForeignDocumentField, ObjectField } = foundry.data.fields;
const { BaseChatMessage, BaseUser } = foundry.documents;

/** A message that draws its own card, and whose buttons name its `onAction`. */
class CardData extends foundry.abstract.TypeDataModel {
  async getHTML(html) {
    const path = `systems/dnd5e/templates/${this.parent.type}-card.hbs`;
    const context = { content: this.parent.content, ...this.cardContext };
    html.querySelector(".message-content").innerHTML = await foundry.applications.handlebars.renderTemplate(
      path,
      context,
    );
    html.addEventListener("click", (event) => {
      const button = event.target.closest(".chat-card button[data-action]");
      if (button) this.onAction?.(button, event);
    });
  }
}

class RestCard extends CardData {
  static defineSchema() {
    return { type: text(), deltas: new ObjectField(), request: new ForeignDocumentField(BaseChatMessage) };
  }

  get actor() {
    return this.parent.getAssociatedActor();
  }
}

class RequestCard extends CardData {
  static defineSchema() {
    return {
      button: schema({ icon: text(), label: text() }),
      data: new ObjectField(),
      handler: text(),
      targets: list({
        actor: new DocumentUUIDField({ type: "Actor" }),
        result: new ForeignDocumentField(BaseChatMessage),
        user: new ForeignDocumentField(BaseUser),
      }),
    };
  }

  get cardContext() {
    const rows = this.targets.flatMap(({ actor: uuid, result, user }) => {
      const actor = fromUuidSync(uuid);
      if (!actor) return [];
      const mine = game.user.isGM || (user ? user === game.user : actor.isOwner);
      return { uuid, name: actor.name, mine, answer: result && String(result.rolls[0]?.total ?? "Done") };
    });
    return { rows, label: game.i18n.localize(this.button.label) };
  }

  async onAction(button, event) {
    if (button.dataset.action !== "handleRequest") return;
    const actor = fromUuidSync(button.closest("[data-uuid]").dataset.uuid);
    const answer = await CONFIG.DND5E.requests[this.handler](actor, this.parent, this.data, { event });
    if (!answer || answer.getFlag("dnd5e", "requestResult")) return;
    await answer.setFlag("dnd5e", "requestResult", { actorUuid: actor.uuid, requestId: this.parent.id });
  }
}

/** Only the active GM ticks a request off, so with no GM online the card never changes. */
export function recordRequestResult(message, { actorUuid, requestId } = {}) {
  const request = game.messages.get(requestId);
  if (!request || !game.user.isActiveGM) return;
  const { targets } = request.system.toObject();
  const target = targets.find(({ actor }) => actor === actorUuid);
  if (!target) return;
  target.result = message.id;
  request.update({ "system.targets": targets });
}

class UsageCard extends CardData {
  static defineSchema() {
    return {
      deltas: new ObjectField({ nullable: true, initial: null }),
      effects: new ArrayField(text()),
      scaling: count(),
      spellLevel: optionalNumber(),
    };
  }

  get cardContext() {
    return trayContext(this.parent);
  }

  get activity() {
    return this.parent.getAssociatedActivity();
  }

  get actor() {
    return this.parent.getAssociatedActor();
  }

  get item() {
    return this.parent.getAssociatedItem();
  }

  async getHTML(html) {
    await super.getHTML(html);
    for (const tray of html.querySelectorAll("effect-application")) activateTray(tray, this.parent);
    const mine = game.user.isGM || this.actor?.isOwner || this.parent.isAuthor;
    const pointless = this.deltas ? "consumeResource" : "refundResource";
    for (const button of html.querySelectorAll(".card-buttons button")) {
      const { action, visibility } = button.dataset;
      if (visibility === "all") continue;
      if (!mine || action === pointless || (visibility === "gm" && !game.user.isGM)) button.hidden = true;
    }
  }

  async onAction(button, event) {
    button.disabled = true;
    await this.activity?.onCardAction(button.dataset.action, this.parent, event);
    button.disabled = false;
  }
}

export const messageModels = { request: RequestCard, rest: RestCard, usage: UsageCard };
