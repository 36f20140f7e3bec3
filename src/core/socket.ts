import * as v from "valibot";
import { ID } from "../adapter/module";

const CHANNEL = `module.${ID}`;
const envelope = v.object({ type: v.string(), body: v.optional(v.unknown()) });
const listeners = new Map<string, (body: unknown, sender: User) => void>();

/**
 * A kind of socket message. The sender is the user whom the server names, which is why this is not a Foundry query:
 * in Foundry 13 those do not say who asked. Returns the function that sends one, to `recipient` or to everyone else.
 */
export function defineMessage<S extends v.GenericSchema>(
  type: string,
  schema: S,
  receive: (body: v.InferOutput<S>, sender: User) => void,
) {
  listeners.set(type, (body, sender) => {
    const result = v.safeParse(schema, body);
    if (result.success) receive(result.output, sender);
    else console.warn(`${ID} | Ignored a malformed "${type}" message from user ${String(sender.id)}.`);
  });
  return (body: v.InferInput<S>, recipient?: User) => {
    game.socket.emit(CHANNEL, { type, body }, recipient ? { recipients: [recipient.id] } : {});
  };
}

export function openSocket() {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && v.is(envelope, message)) listeners.get(message.type)?.(message.body, sender);
  });
}
