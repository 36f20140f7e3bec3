import * as v from "valibot";
import { defineMessage } from "../../core/socket";

/** The player's half of the socket check, which has to be there before the GM loads the rest. */

type Listener = (asker: string | null, player: User) => void;

export const echoListeners = new Map<string, Listener>();

const sendEcho = defineMessage("echo", v.object({ id: v.string(), asker: v.nullable(v.string()) }), (body, sender) =>
  echoListeners.get(body.id)?.(body.asker, sender),
);

export const askForEcho = defineMessage("askEcho", v.string(), (id, sender) => {
  if (sender.isGM) sendEcho({ id, asker: sender.id }, sender);
});
