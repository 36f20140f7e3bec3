import { ID } from "../adapter/module";
import { cancelInDialogs } from "../adapter/roll-hooks";
import { watchCardAuthors } from "./card-authors";
import { watchCardReaders } from "./card-readers";
import { isCard, registerCards } from "./cards";
import { registerEffectIcons } from "./effects";
import { watchFigures } from "./figures";
import { registerSwitches } from "./house-rules";
import { watchRequests } from "./requests";
import { openSocket } from "./socket";
import { registerStores } from "./stored";
import { startWriter } from "./writer";

/** Sets up what every feature stands on. Called during `init`. */
export function registerCore(api: object) {
  Object.assign(game.modules.get(ID) ?? {}, { api });
  registerSwitches();
  registerStores();
  watchFigures();
  registerEffectIcons();
  registerCards();
  watchCardAuthors(isCard);
  watchCardReaders();
  cancelInDialogs();
  Hooks.once("ready", () => {
    openSocket();
    watchRequests();
    startWriter();
  });
}
