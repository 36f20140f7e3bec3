import { ID } from "../../adapter/module";
import { attempt } from "../../core/refusal";
import { requireGm } from "../../core/requests";
import { sweep } from "./sweep";

/** A settings button must name an application. This one fetches the checks, which no session of play needs. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render() {
    await attempt(async () => {
      requireGm(game.user);
      const { offerSelfCheck } = await import("./self-check");
      void attempt(offerSelfCheck);
    });
    return this;
  }
}

export function registerSelfCheck() {
  game.settings.registerMenu(ID, "selfCheck", {
    name: "GRIT.SelfCheck.Title",
    label: "GRIT.SelfCheck.Title",
    hint: "GRIT.SelfCheck.Hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
  Hooks.once("ready", () => void (game.user.isGM && attempt(sweep)));
  // Without their marks, nothing would find them again.
  Hooks.on("gritAndGrapple.cleanup", (tasks) => void tasks.push(sweep));
}
