import { addSceneTool } from "../../core/controls";
import { attempt } from "../../core/refusal";
import { RULE_PAGES, showRulePagesWith } from "../../core/rule-pages";
import { openScreen, SCREEN } from "./window";

/** The links in the compendium's entry, wherever Foundry shows its text. */
function followSignpost({ target }: Event) {
  const button = target instanceof Element ? target.closest<HTMLElement>("[data-grit-page]") : null;
  const page = RULE_PAGES.find((each) => each === button?.dataset.gritPage);
  if (page) void attempt(() => openScreen(page));
}

export function registerScreen() {
  showRulePagesWith(openScreen);
  addSceneTool(SCREEN, () => openScreen(), { isForPlayers: true });
  document.addEventListener("click", followSignpost);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter") followSignpost(event);
  });
}
