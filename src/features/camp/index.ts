import { membersOf } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { EFFECT_HOOKS } from "../../adapter/hooks";
import { addSceneTool, addSheetControl } from "../../core/controls";
import { figures } from "../../core/figures";
import { isOn } from "../../core/house-rules";
import { addHudButtons, type HudButton } from "../../core/hud";
import { attempt } from "../../core/refusal";
import { say } from "../../core/wording";
import { defineUnderWay, isUnderWay } from "../../state/journey";
import { answerCards } from "./card-clicks";
import { watchNight } from "./hooks";
import { usualCampers } from "./plan";
import { watchStrays } from "./rising";
import { nightStore } from "./state";
import { canShake, feetFrom, shakeable, shakeAwake } from "./waking";
import { closeCamp, openCamp, redrawCamp } from "./window";

export { campApi } from "./api";

const CONTROL = { name: "gritCamp", label: "GRIT.Camp.Title", icon: "fa-solid fa-campground", rule: "camp" } as const;

/** A creature can shake the sleepers beside it, and the GM can shake a sleeper from its own token. */
function shakeButtons(token: TokenDocument): HudButton[] {
  const [night, shaker] = [nightStore.read(), token.actor];
  if (!night || !shaker || !isOn("waking")) return [];
  const by = canShake(night, shaker) ? uuidOf(shaker) : undefined;
  return shakeable(night)
    .filter(({ actor }) => (by ? feetFrom(token, actor) <= figures().reachFeet : actor === shaker && game.user.isGM))
    .map(({ camper: { uuid, name } }, index) => ({
      name: `shake${index}`,
      label: say("Camp.ShakeName", { name }),
      icon: "fa-solid fa-bell",
      // A hidden token's name is not for the chat log.
      run: () => shakeAwake({ uuid, by: token.hidden && game.user.isGM ? undefined : by }),
    }));
}

/** Keeps the window up to date on this client. */
function watchWindow() {
  let wasUnderWay = false;
  Hooks.once("ready", () => void (wasUnderWay = isUnderWay("night")));
  nightStore.watch(() => {
    if (wasUnderWay && !isUnderWay("night")) closeCamp();
    else redrawCamp();
    wasUnderWay = isUnderWay("night");
  });
  Hooks.on("gritAndGrapple.switchChanged", () => {
    if (!isOn("camp")) closeCamp();
  });
  for (const name of ["updateWorldTime", "updateActor", "updateItem", ...EFFECT_HOOKS] as const)
    Hooks.on(name, redrawCamp);
}

export function registerCamp(): void {
  answerCards();
  defineUnderWay("night", () => nightStore.read() !== null);
  watchNight();
  watchStrays();
  watchWindow();
  addHudButtons("camp", shakeButtons);
  addSceneTool(CONTROL, () => openCamp());
  addSheetControl(
    CONTROL,
    (actor) => game.user.isGM && actor.type === "group",
    (group) => openCamp(membersOf(group)),
  );
  Hooks.on("gritAndGrapple.campRequested", () => void attempt(() => openCamp(usualCampers())));
}
