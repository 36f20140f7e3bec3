import { ID } from "../adapter/module";
import { cancelInDialogs } from "../adapter/roll-hooks";
import { registerCards } from "./cards";
import { registerSwitches } from "./house-rules";
import { recoverJournal } from "./ledger";
import { attempt } from "./refusal";
import { watchRequests } from "./requests";
import { openSocket } from "./socket";
import { registerStores } from "./stored";
import { enqueue, startWriter } from "./writer";

/** Sets up what every feature stands on. Called during `init`. */
export function registerCore(api: object) {
  Object.assign(game.modules.get(ID) ?? {}, { api });
  registerSwitches();
  registerStores();
  registerCards();
  cancelInDialogs();
  Hooks.once("ready", () => {
    openSocket();
    watchRequests();
    void attempt(() => enqueue(recoverJournal));
    startWriter();
  });
}
