import { membersOf, typeOf } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { now } from "../../adapter/time";
import { redrawCard } from "../../core/cards";
import { addHudButtons, addSceneTool, addSheetControl, type HudButton } from "../../core/controls";
import { isOn } from "../../core/house-rules";
import { attempt } from "../../core/refusal";
import { say } from "../../core/wording";
import { slotAt } from "../../rules/camp/schedule";
import { FIGURES } from "../../rules/figures";
import { defineUnderWay } from "../../state/journey";
import { askRelocation } from "./dialogs";
import { endCamp } from "./ending";
import { watchNight } from "./hooks";
import { noteActions } from "./note-card";
import { usualCampers } from "./plan";
import { isAsleep, nightStore, present } from "./state";
import { resume } from "./steps";
import { canShake, feetFrom, shakeAwake } from "./waking";
import { closeCamp, openCamp, redrawCamp } from "./window";

export { campApi } from "./api";

const CONTROL = { name: "gritCamp", label: "GRIT.Camp.Title", icon: "fa-solid fa-campground" };

/** A creature can shake the sleepers beside it, and the GM can shake a sleeper from its own token. */
function shakeButtons(token: TokenDocument): HudButton[] {
  const [night, shaker] = [nightStore.read(), token.actor];
  if (!night || !shaker || !isOn("waking")) return [];
  const by = canShake(night, shaker) ? uuidOf(shaker) : undefined;
  return present(night.campers)
    .filter(({ camper }) => isAsleep(night, camper))
    .filter(({ actor }) => (by ? feetFrom(token, actor) <= FIGURES.reachFeet : actor === shaker && game.user.isGM))
    .map(({ camper: { uuid, name } }, index) => ({
      name: `shake${index}`,
      label: say("Camp.ShakeName", { name }),
      icon: "fa-solid fa-bell",
      // A hidden token's name is not for the chat log.
      run: () => shakeAwake({ uuid, by: token.hidden && game.user.isGM ? undefined : by }),
    }));
}

/** Keeps the window and the night's card up to date on this client. */
function watchViews() {
  let shown: string | undefined;
  let slot = 0;
  Hooks.once("ready", () => void (shown = nightStore.read()?.id));
  nightStore.watch(() => {
    const id = nightStore.read()?.id;
    redrawCard(id ?? shown ?? "");
    if (shown && !id) closeCamp();
    else redrawCamp();
    shown = id;
  });
  Hooks.on("updateWorldTime", () => {
    redrawCamp();
    const night = nightStore.read();
    if (!night || slot === slotAt(night, now())) return;
    slot = slotAt(night, now());
    redrawCard(night.id);
  });
  for (const name of ["updateActor", "updateItem"] as const) Hooks.on(name, redrawCamp);
}

export function registerCamp(): void {
  noteActions.resume = ({ state }) => resume(null, { id: state.night });
  noteActions.short = ({ state }) => endCamp("short", { id: state.night });
  noteActions.relocate = ({ state }) => askRelocation({ id: state.night });
  noteActions.open = () => openCamp();
  defineUnderWay("night", () => nightStore.read() !== null);
  watchNight();
  watchViews();
  addHudButtons(shakeButtons);
  addSceneTool(CONTROL, () => openCamp());
  addSheetControl(
    CONTROL,
    (actor) => game.user.isGM && typeOf(actor) === "group" && isOn("camp"),
    (group) => openCamp(membersOf(group)),
  );
  Hooks.on("gritAndGrapple.campRequested", () => void attempt(() => openCamp(usualCampers())));
}
