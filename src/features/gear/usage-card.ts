import { render } from "../../adapter/module";
import { attempt } from "../../adapter/refusal";
import { openRulePage, type RulePage } from "../../adapter/rule-pages";
import type { Flag } from "../../adapter/stored";

interface Section<State> {
  template: string;
  page: RulePage;
  /** The template's context for the user who is looking; null to show them nothing. */
  view(state: State, message: ChatMessage): object | null;
  /** A click on one of its `data-grit` buttons. */
  press(state: State, message: ChatMessage, data: DOMStringMap): Promise<unknown>;
}

/** Adds a section to dnd5e's own card for a use, which keeps that card's roll mode and posts no second message. */
export function addToUsageCards<State>(flag: Flag<State>, section: Section<State>) {
  async function fill(element: HTMLElement, context: object, press: (data: DOMStringMap) => Promise<unknown>) {
    element.innerHTML = await render("gear/section", { body: await render(section.template, context) });
    element
      .querySelector(".grit-rule")
      ?.addEventListener("click", () => void attempt(() => openRulePage(section.page)));
    for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-grit]")) {
      button.addEventListener("click", () => {
        button.disabled = true;
        void attempt(() => press(button.dataset)).then(() => (button.disabled = false));
      });
    }
  }

  // dnd5e replaces a card's content after Foundry's own render hook.
  Hooks.on("dnd5e.renderChatMessage", (message, html) => {
    const state = flag.read(message);
    if (state === undefined || !message.isContentVisible) return;
    const context = section.view(state, message);
    if (!context) return;
    const element = html.ownerDocument.createElement("section");
    element.className = "grit-card grit-usage";
    html.querySelector(".message-content")?.append(element);
    void attempt(() => fill(element, context, (data) => section.press(state, message, data)));
  });
}
