import * as v from "valibot";
import type { Doc } from "../adapter/documents";
import { explain, parseInput, Refusal, refuse } from "./refusal";
import { defineMessage } from "./socket";
import { say } from "./wording";
import { claimWriter, enqueue, isWriter } from "./writer";

/** The writer confirms receipt at once. The work itself may then take as long as it needs. */
const RECEIPT_MILLISECONDS = 10_000;

/** Ten times what a full terrain table takes. */
const LONGEST_INPUT = 500_000;

type Handler = (input: unknown, sender: User) => Promise<unknown>;

interface Pending {
  gm: User;
  timer: ReturnType<typeof setTimeout>;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

const handlers = new Map<string, Handler>();
const pending = new Map<string, Pending>();

function settle(id: string, { value, error }: { value?: unknown; error?: string }) {
  const request = pending.get(id);
  pending.delete(id);
  clearTimeout(request?.timer);
  if (error === undefined) request?.resolve(value);
  else request?.reject(new Refusal(error));
}

const sendReceipt = defineMessage("receipt", v.string(), (id, sender) => {
  if (pending.get(id)?.gm === sender) clearTimeout(pending.get(id)?.timer);
});

const reply = v.object({ id: v.string(), value: v.optional(v.unknown()), error: v.optional(v.string()) });
const sendReply = defineMessage("reply", reply, ({ id, ...outcome }, sender) => {
  if (pending.get(id)?.gm === sender) settle(id, outcome);
});

const request = v.object({ id: v.string(), name: v.string(), input: v.optional(v.unknown()) });
const sendRequest = defineMessage("request", request, ({ id, name, input }, sender) => {
  if (!isWriter()) return;
  sendReceipt(id, sender);
  enqueue(() => (handlers.get(name) ?? refuse("Error.UnknownRequest"))(input, sender)).then(
    (value) => sendReply({ id, value }, sender),
    (error: unknown) => sendReply({ id, error: explain(error) }, sender),
  );
});

function askWriter(name: string, input: unknown): Promise<unknown> {
  const gm = game.users.activeGM ?? refuse("Error.NoGm");
  const id = foundry.utils.randomID();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => settle(id, { error: say("Error.NoAnswer") }), RECEIPT_MILLISECONDS);
    pending.set(id, { gm, timer, resolve, reject });
    sendRequest({ id, name, input }, gm);
  });
}

/**
 * Work that anyone may ask for and the writer does, in its queue. Input and result are JSON. The handler must check what
 * the sender may do, work the facts out afresh, and be safe to repeat. A refusal is thrown again on the asking client.
 */
export function defineRequest<S extends v.GenericSchema, R>(
  name: string,
  schema: S,
  handle: (input: v.InferOutput<S>, sender: User) => R | Promise<R>,
): (input: v.InferInput<S>) => Promise<R> {
  const handler: Handler = async (input, sender) => {
    if (JSON.stringify([input]).length > LONGEST_INPUT) refuse("Error.TooLarge");
    return handle(parseInput(schema, input), sender);
  };
  handlers.set(name, handler);
  return async (input) => {
    claimWriter();
    return (await (isWriter() ? enqueue(() => handler(input, game.user)) : askWriter(name, input))) as R;
  };
}

export function requireGm(user: User) {
  if (!user.isGM) refuse("Error.GmOnly");
}

export function requireOwner(user: User, doc: Doc) {
  if (!doc.testUserPermission(user, "OWNER")) refuse("Error.NotOwner");
}

export function watchRequests() {
  Hooks.on("userConnected", (user, connected) => {
    for (const [id, { gm }] of pending) if (gm === user && !connected) settle(id, { error: say("Error.GmLeft") });
  });
}
