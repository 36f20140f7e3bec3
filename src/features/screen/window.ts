import { houseRules } from "../../core/house-rules";
import { actionsOf, liveWindow } from "../../core/live-window";
import { RULE_PAGES, type RulePage } from "../../core/rule-pages";
import { say } from "../../core/wording";
import { campPage } from "./pages/camp";
import { conditionsPage } from "./pages/conditions";
import { contestsPage } from "./pages/contests";
import { exhaustionPage } from "./pages/exhaustion";
import { gearPage } from "./pages/gear";
import { holdsPage } from "./pages/holds";
import { restsPage } from "./pages/rests";
import { spacesPage } from "./pages/spaces";
import { suppliesPage } from "./pages/supplies";
import { travelPage } from "./pages/travel";
import { sectionsView, type Page } from "./sections";

export const SCREEN = { name: "gritScreen", label: "GRIT.Screen.Title", icon: "fa-solid fa-book-open" };

const PAGES: Record<RulePage, Page> = {
  contests: contestsPage,
  holds: holdsPage,
  conditions: conditionsPage,
  spaces: spacesPage,
  rests: restsPage,
  exhaustion: exhaustionPage,
  travel: travelPage,
  supplies: suppliesPage,
  camp: campPage,
  gear: gearPage,
};

const titleOf = (page: RulePage) => say(`Screen.Page.${page}`);

class DmScreen extends liveWindow({
  name: "screen",
  template: "screen/window",
  width: 860,
  title: SCREEN.label,
  icon: SCREEN.icon,
  // Terrains, units and the edition are settings. The GM's page names roll tables, and a GM may be demoted.
  follows: ["createSetting", "updateSetting", "deleteSetting", "updateRollTable", "deleteRollTable", "updateUser"],
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<DmScreen>({
      turn: (screen, { page }) => (screen.page = RULE_PAGES.find((each) => each === page) ?? screen.page),
    }),
  };

  page: RulePage = RULE_PAGES[0];

  view() {
    const rules = houseRules();
    return {
      pages: RULE_PAGES.map((page) => ({ page, title: titleOf(page), isOpen: page === this.page })),
      page: this.page,
      title: titleOf(this.page),
      edition: say("Screen.Edition", { edition: rules.edition }),
      sections: sectionsView(PAGES[this.page](rules)),
    };
  }
}

/** Opens the one screen, or brings it to the front. With no page it stays where it is. */
export async function openScreen(page?: RulePage) {
  const open = foundry.applications.instances.get("grit-screen");
  const screen = open instanceof DmScreen ? open : new DmScreen();
  screen.page = page ?? screen.page;
  await screen.render({ force: true });
}
