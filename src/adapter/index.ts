import { registerCards } from "./cards";
import { registerSwitches } from "./house-rules";
import { recoverJournal } from "./ledger";
import { ID } from "./module";
import { attempt } from "./refusal";
import { watchRequests } from "./requests";
import { cancelInDialogs } from "./roll-hooks";
import { openSocket } from "./socket";
import { registerStores } from "./stored";
import { enqueue, startWriter } from "./writer";

/** Sets up what every feature stands on. Called during `init`. */
export function registerAdapter(api: object) {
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
