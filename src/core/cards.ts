import * as v from "valibot";
import { idOf, type Data } from "../adapter/documents";
import { fill, ID, preload, SHARED_PARTS } from "../adapter/module";
import { isByGm } from "./card-authors";
import { keepFolds } from "./card-folds";
import { noteDrawn, watchCards } from "./card-redraw";
import { noteResults, requireUndoable, standingOf, undoOnCard, undoView, type UndoSpec } from "./card-undo";
import type { Face } from "./faces";
import { Ledger } from "./ledger";
import { attempt, refuse } from "./refusal";
import { defineRequest, requireGm } from "./requests";
import { openRulePage, type RulePage } from "./rule-pages";
import { defineFlag } from "./stored";
import { allOf, together } from "./together";
import { transact } from "./transactions";
import { say } from "./wording";

export interface Click<State> {
  id: string;
  state: State;
  /** The button's other `data-` attributes. */
  data: DOMStringMap;
  event: MouseEvent;
}

/** A button in the GM's row, at the foot of a card. The label and the hint are wording keys, in full. */
export interface GmButton {
  action: string;
  label: string;
  hint?: string;
  /** It comes after Undo, and is offered only with it. */
  withUndo?: boolean;
}

interface CardSpec<State> {
  /** The template for the card's body. Its buttons are `<button type="button" data-grit="action">`. */
  template: string;
  partials?: string[];
  page?: RulePage | ((state: State) => RulePage | undefined);
  /**
   * The template's context for the user who is looking, without whatever that user may not see. A card that is `spent`, or undone,
   * shrinks to its title and that word.
   */
  view(state: State, id: string): { title: string; spent?: string | false; gmButtons?: GmButton[] } & Data;
  /** The faces that head the card. */
  faces?: (state: State) => Face[];
  /** The facts outside its state that the view reads, as JSON that is quick to get. It is drawn again when they change. */
  follows?: (state: State, id: string) => unknown;
  undo?: UndoSpec<State>;
}

/** Run on the clicking client. A refusal is shown to that user. */
export type CardActions<State> = Record<string, (click: Click<State>) => unknown>;

export interface Delivery {
  /** A fixed id makes a second posting harmless. */
  id?: string;
  /** Who receives the card, as user ids; everyone by default. */
  whisper?: string[];
  ledger?: Ledger;
}

interface Kind {
  draw(message: ChatMessage, content: HTMLElement): Promise<void>;
  undo(id: string): Promise<void>;
}

const kinds = new Map<string, Kind>();
const templates = new Set(["card", ...SHARED_PARTS]);
let loading: Promise<unknown> | null = null;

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

/** On the writer: the GM's Undo, for any kind of card. */
export const undoCard = defineRequest("card.undo", v.string(), async (id, sender) => {
  requireGm(sender);
  const message = game.messages.get(id) ?? refuse("Error.CardGone");
  const [kind] = Object.keys(flagsOn(message) ?? {}).flatMap((name) => kinds.get(name) ?? []);
  await (kind ?? refuse("Error.CardGone")).undo(id);
});

function gmRow(buttons: GmButton[], undoButton?: GmButton): GmButton[] {
  const own = game.user.isGM ? buttons : [];
  const undoing = undoButton ? [undoButton, ...own.filter(({ withUndo }) => withUndo)] : [];
  return [...own.filter(({ withUndo }) => !withUndo), ...undoing];
}

/**
 * One kind of chat card. Its state is a flag on a plain message, which only its author and GMs can change, and each
 * client draws it for its own user. The stored content says nothing, so a card shows no secret with the module disabled.
 */
export function defineCard<S extends v.GenericSchema>(kind: string, schema: S, spec: CardSpec<v.InferOutput<S>>) {
  type State = v.InferOutput<S>;
  const flag = defineFlag(kind, schema);
  const actions: CardActions<State> = { undo: ({ id }) => undoCard(id) };
  for (const name of [spec.template, ...(spec.partials ?? [])]) templates.add(name);

  function read(id: string): State | undefined {
    const message = game.messages.get(id);
    return message && isByGm(message) ? flag.read(message) : undefined;
  }
  const require = (id: string): State => read(id) ?? refuse("Error.CardGone");

  async function update(id: string, state: State, ledger = new Ledger()) {
    const message = game.messages.get(id);
    if (message) await ledger.setFlag(message, flag, state);
  }

  async function draw(message: ChatMessage, content: HTMLElement) {
    if (loading) await loading;
    const id = idOf(message);
    const state = read(id);
    if (state === undefined) return;
    const undoNow = () => spec.undo && undoView(spec.undo, state, message);
    const faces = () => spec.faces?.(state);
    const isLive = spec.follows ?? spec.faces ?? (game.user.isGM && spec.undo?.receipts(state));
    noteDrawn(message, isLive ? () => [spec.follows?.(state, id), faces(), undoNow()] : null);
    const page = typeof spec.page === "function" ? spec.page(state) : spec.page;
    const [own, undo] = [spec.view(state, id), undoNow()];
    const view = {
      isGM: game.user.isGM,
      ...own,
      kind,
      page,
      faces: faces(),
      spent: undo?.isUndone ? say("Spent.undone") : own.spent,
      undo,
      gmButtons: gmRow(own.gmButtons ?? [], undo?.button),
    };
    const press = (data: DOMStringMap, event: MouseEvent) =>
      actions[data.grit ?? ""]?.({ id, state: require(id), data, event });
    await fill(content, [spec.template, "card"], view, () => {
      activateCard(content, page, press);
      keepFolds(content, id);
    });
  }

  async function undo(id: string) {
    const [state, rules] = [require(id), spec.undo ?? refuse("Undoing.Nothing")];
    const receipts = requireUndoable(rules, state, id);
    await transact(async (ledger) => {
      await undoOnCard(ledger, id, receipts);
      await allOf(rules.alongside?.(ledger, state), update(id, rules.undone(state), ledger));
    });
  }

  kinds.set(kind, { draw, undo });
  if (spec.undo) noteResults(spec.undo, read, (state, id) => spec.view(state, id).title);
  return {
    flag,
    read,
    /** The state, or a refusal when the card has been deleted. */
    require,
    /** On the writer. Does nothing if the card has been deleted. */
    update,
    /** On the writer. Gives the card's id. */
    async post(state: State, { id = foundry.utils.randomID(), whisper = [], ledger = new Ledger() }: Delivery = {}) {
      const content = say("CardNeedsModule");
      await ledger.create("ChatMessage", {
        _id: id,
        content,
        whisper,
        speaker: { alias: say("Title") },
        flags: flag.flags(state),
      });
      return id;
    },
    mayUndo(id: string) {
      const state = read(id);
      return state !== undefined && !!spec.undo && !standingOf(spec.undo, state, id).refusal;
    },
    /** Gives its buttons their work. That is kept apart from the definition, since the work itself needs the card. */
    onClick: (more: CardActions<State>) => void Object.assign(actions, more),
  };
}

/** A card that has scrolled further up than these is not the one that someone means to start again. */
export const recentCards = () => game.messages.contents.slice(-10).map(idOf);

const flagsOn = (message: ChatMessage) => message.flags[ID];

/** Whether a message is one of the module's cards, rather than someone else's with a note of ours on it. */
export const isCard = (message: ChatMessage) => Object.keys(flagsOn(message) ?? {}).some((kind) => kinds.has(kind));

export function registerCards() {
  loading = together(templates, preload).finally(() => (loading = null));
  watchCards();
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const flags = flagsOn(message);
    const content =
      flags && isCard(message) && message.isContentVisible && html.querySelector<HTMLElement>(".message-content");
    if (content) for (const kind of Object.keys(flags)) void attempt(() => kinds.get(kind)?.draw(message, content));
  });
}
