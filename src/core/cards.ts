import type * as v from "valibot";
import { createDoc, idOf, updateDoc, type Data } from "../adapter/documents";
import { fill, ID, preload } from "../adapter/module";
import type { Ledger } from "./ledger";
import { attempt, refuse } from "./refusal";
import { openRulePage, type RulePage } from "./rule-pages";
import { defineFlag } from "./stored";
import { say } from "./wording";

export interface Click<State> {
  id: string;
  state: State;
  /** The button's other `data-` attributes. */
  data: DOMStringMap;
  event: MouseEvent;
}

interface CardSpec<State> {
  /** The template for the card's body. Its buttons are `<button type="button" data-grit="action">`. */
  template: string;
  page?: RulePage | ((state: State) => RulePage | undefined);
  /** The template's context for the user who is looking. Between them, the two leave out whatever that user may not see. */
  view(state: State, id: string): { title: string } & Data;
  /** Run on the clicking client. A refusal is shown to that user. */
  actions?: Record<string, (click: Click<State>) => unknown>;
}

export interface Delivery {
  /** A fixed id makes a second posting harmless. */
  id?: string;
  /** Who receives the card, as user ids; everyone by default. */
  whisper?: string[];
  ledger?: Ledger;
}

const renderers = new Map<string, (message: ChatMessage, content: HTMLElement) => Promise<void>>();
const templates = new Set(["card"]);
/** The log loads only its latest messages, and would take an update of an older one for a new arrival. */
const drawn = new WeakSet<ChatMessage>();

/** Wires a card's rule link and its `data-grit` buttons. A button is disabled until its work is done. */
export function activateCard(
  content: HTMLElement,
  page: RulePage | undefined,
  press: (data: DOMStringMap, event: MouseEvent) => unknown,
) {
  for (const button of content.querySelectorAll<HTMLButtonElement>("button[data-grit]")) {
    button.addEventListener("click", (event) => {
      // The second half of a double click would land on whatever the first has put there.
      if (event.detail > 1) return;
      button.disabled = true;
      void attempt(() => press(button.dataset, event)).then(() => (button.disabled = false));
    });
  }
  if (page)
    content.querySelector(".grit-rule")?.addEventListener("click", () => void attempt(() => openRulePage(page)));
}

/**
 * One kind of chat card. Its state is a flag on a plain message, which only its author and GMs can change, and each
 * client draws it for its own user. The stored content says nothing, so a card shows no secret with the module disabled.
 */
export function defineCard<S extends v.GenericSchema>(kind: string, schema: S, spec: CardSpec<v.InferOutput<S>>) {
  type State = v.InferOutput<S>;
  const flag = defineFlag(kind, schema);
  templates.add(spec.template);

  function read(id: string): State | undefined {
    const message = game.messages.get(id);
    // A player can post a message with any flags, so only a GM's is believed.
    return message?.author?.isGM ? flag.read(message) : undefined;
  }
  const require = (id: string): State => read(id) ?? refuse("Error.CardGone");

  renderers.set(kind, async (message, content) => {
    drawn.add(message);
    const id = idOf(message);
    const state = read(id);
    if (state === undefined) return;
    const page = typeof spec.page === "function" ? spec.page(state) : spec.page;
    const view = { isGM: game.user.isGM, ...spec.view(state, id), kind, page };
    await fill(content, [spec.template, "card"], view, () =>
      activateCard(content, page, (data, event) =>
        spec.actions?.[data.grit ?? ""]?.({ id, state: require(id), data, event }),
      ),
    );
  });

  return {
    flag,
    read,
    /** The state, or a refusal when the card has been deleted. */
    require,
    /** On the writer. Gives the card's id. */
    async post(state: State, { id = foundry.utils.randomID(), whisper = [], ledger }: Delivery = {}): Promise<string> {
      const content = say("CardNeedsModule");
      const data = { _id: id, content, whisper, speaker: { alias: say("Title") }, flags: flag.flags(state) };
      if (ledger) await ledger.create("ChatMessage", data);
      else await createDoc("ChatMessage", data);
      return id;
    },
    /** On the writer. Does nothing if the card has been deleted. */
    async update(id: string, state: State, ledger?: Ledger) {
      const message = game.messages.get(id);
      if (message)
        await (ledger ? ledger.setFlag(message, flag, state) : updateDoc(message, flag.change(message, state)));
    },
  };
}

const flagsOn = (message: ChatMessage) => (message.flags as Record<string, Data | undefined>)[ID];

/** Whether a message is one of the module's cards, rather than someone else's with a note of ours on it. */
export const isCard = (message: ChatMessage) => Object.keys(flagsOn(message) ?? {}).some((kind) => renderers.has(kind));

/** Draws a card again on this client, when something that its view reads has changed outside its state. */
export function redrawCard(id: string) {
  const message = game.messages.get(id);
  const log = ui.chat as unknown as { updateMessage(message: ChatMessage): Promise<void> };
  if (message?.visible && drawn.has(message)) void log.updateMessage(message);
}

export function registerCards() {
  for (const name of templates) void preload(name);
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const flags = flagsOn(message);
    const content =
      flags && isCard(message) && message.isContentVisible && html.querySelector<HTMLElement>(".message-content");
    if (content) for (const kind of Object.keys(flags)) void attempt(() => renderers.get(kind)?.(message, content));
  });
}
