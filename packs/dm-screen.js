/** A compendium cannot know a world's figures, so this entry only leads to the window in src/features/screen. */
import language from "../lang/en.json";
import { stableId } from "../src/adapter/module";
import { RULE_PAGES } from "../src/core/rule-pages";

const HTML = 1;
const OBSERVER = 2;

const say = (key) => key.split(".").reduce((group, part) => group[part], language.GRIT);

// A sheet that cannot be edited, as in a locked compendium, may disable every real button.
const links = RULE_PAGES.map(
  (page) => `<a role="button" tabindex="0" data-grit-page="${page}">${say(`Screen.Page.${page}`)}</a>`,
);
const content = `<p>${say("Screen.Signpost")}</p>
<div class="grit-signpost">${links.join(" ")}</div>
<hr><p><em>${say("Screen.Credit")}</em></p>`;

export const dmScreen = {
  _id: stableId("screen"),
  name: say("Screen.Title"),
  ownership: { default: OBSERVER },
  pages: [
    {
      _id: stableId("screen", "signpost"),
      name: say("Screen.Title"),
      type: "text",
      title: { show: false, level: 1 },
      text: { format: HTML, content },
    },
  ],
};
