import { ID } from "../../adapter/module";
import { attempt } from "../../core/refusal";
import { requireGm } from "../../core/requests";
import { settingsButton } from "../../core/settings-button";
import { sweep } from "./sweep";

/** The checks are fetched on the click, since play never needs them. */
async function loadSelfCheck() {
  requireGm(game.user);
  const { offerSelfCheck } = await import("./self-check");
  void attempt(offerSelfCheck);
}

export function registerSelfCheck() {
  game.settings.registerMenu(ID, "selfCheck", {
    name: "GRIT.SelfCheck.Title",
    label: "GRIT.SelfCheck.Title",
    hint: "GRIT.SelfCheck.Hint",
    icon: "fa-solid fa-stethoscope",
    type: settingsButton(loadSelfCheck),
    restricted: true,
  });
  Hooks.once("ready", () => void (game.user.isGM && attempt(sweep)));
  // Without their marks, nothing would find them again.
  Hooks.on("gritAndGrapple.cleanup", (tasks) => void tasks.push(sweep));
}
