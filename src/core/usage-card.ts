import { fill, preload } from "../adapter/module";
import { noteDrawn } from "./card-redraw";
import { activateCard } from "./cards";
import { attempt } from "./refusal";
import type { RulePage } from "./rule-pages";

interface Section<State> {
  template: string;
  page: RulePage;
  /** It is drawn again whenever its view changes. */
  follows?: boolean;
  /** The template's context for the user who is looking; null to show them nothing. */
  view(state: State, message: ChatMessage): object | null;
  /** A click on one of its `data-grit` buttons. */
  press(state: State, message: ChatMessage, data: DOMStringMap): unknown;
}

/** Adds a section to dnd5e's own card for a use, which keeps that card's roll mode and posts no second message. */
export function addToUsageCards<State>(
  source: { read(message: ChatMessage): State | undefined },
  section: Section<State>,
) {
  for (const name of [section.template, "usage-section"]) void preload(name);
  // dnd5e replaces a card's content after Foundry's own render hook.
  Hooks.on("dnd5e.renderChatMessage", (message, html) => {
    const state = source.read(message);
    const view = state && message.isContentVisible && section.view(state, message);
    if (state && section.follows) noteDrawn(message, () => section.view(state, message));
    if (!view) return;
    const element = html.ownerDocument.createElement("div");
    html.querySelector(".message-content")?.append(element);
    const wire = () => activateCard(element, section.page, (data) => section.press(state, message, data));
    void attempt(() => fill(element, [section.template, "usage-section"], view, wire));
  });
}
