import * as v from "valibot";
import type { Doc } from "../adapter/documents";
import { requireStarted } from "./failures";
import { checkOnHolder, holdsRole, noteRival } from "./handover";
import { explain, parseInput, Refusal, refuse } from "./refusal";
import { defineMessage } from "./socket";
import { say } from "./wording";
import { claimWriter, queueWork } from "./writer";

/** The writer confirms receipt at once. The work may then take as long as it needs, while its tab says that it is there. */
const RECEIPT_MILLISECONDS = 10_000;
const CHASE_MILLISECONDS = 3000;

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

/** The requests that this tab has taken in and not begun. */
const accepted = new Set<string>();
/** Those that it has yet to answer. */
const unanswered = new Set<string>();

/** The GM's tab can close while their user stays online in another, so the asker asks after its request. */
function keepWaiting(id: string, gm: User) {
  const request = pending.get(id);
  if (!request || !gm.isGM) return;
  clearTimeout(request.timer);
  request.gm = gm;
  request.timer = setTimeout(() => {
    request.timer = setTimeout(() => settle(id, { error: say("Error.GmLeft") }), RECEIPT_MILLISECONDS);
    sendChase(id, gm);
  }, CHASE_MILLISECONDS);
}

const sendStillHere = defineMessage("stillHere", v.string(), keepWaiting);
const sendChase = defineMessage("chase", v.string(), (id, sender) => {
  if (unanswered.has(id)) sendStillHere(id, sender);
});

const sendReceipt = defineMessage("receipt", v.string(), (id, sender) => {
  if (!sender.isGM) return;
  // As the role changes hands, two tabs can take in one request. It stays with the one that had the role first.
  if (holdsRole()) accepted.delete(id);
  noteRival();
  keepWaiting(id, sender);
});

const reply = v.object({ id: v.string(), value: v.optional(v.unknown()), error: v.optional(v.string()) });
const sendReply = defineMessage("reply", reply, ({ id, ...outcome }, sender) => {
  if (sender.isGM) settle(id, outcome);
});

const request = v.object({ id: v.string(), name: v.string(), input: v.optional(v.unknown()) });
const sendRequest = defineMessage("request", request, ({ id, name, input }, sender) => {
  checkOnHolder();
  if (!holdsRole()) return;
  accepted.add(id);
  unanswered.add(id);
  sendReceipt(id);
  const answer = async () => {
    if (!accepted.delete(id)) return;
    const value = await (handlers.get(name) ?? refuse("Error.UnknownRequest"))(input, sender);
    sendReply({ id, value }, sender);
  };
  void queueWork(answer)
    .catch((error: unknown) => sendReply({ id, error: explain(error) }, sender))
    .finally(() => unanswered.delete(id));
});

function askWriter(name: string, input: unknown): Promise<unknown> {
  const gm = game.users.activeGM ?? refuse("Error.NoGm");
  const id = foundry.utils.randomID();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => settle(id, { error: say("Error.NoAnswer") }), RECEIPT_MILLISECONDS);
    pending.set(id, { gm, timer, resolve, reject });
    // The role stays where it is until a GM who has just joined has finished loading.
    for (const each of game.users.filter(({ isGM, active }) => isGM && active)) sendRequest({ id, name, input }, each);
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
    requireStarted(name);
    if (JSON.stringify([input]).length > LONGEST_INPUT) refuse("Error.TooLarge");
    return handle(parseInput(schema, input), sender);
  };
  handlers.set(name, handler);
  return async (input) => {
    return (await (claimWriter() ? queueWork(() => handler(input, game.user)) : askWriter(name, input))) as R;
  };
}

export function requireGm(user: User) {
  if (!user.isGM) refuse("Error.GmOnly");
}

export function requireOwner(user: User, doc: Doc) {
  if (!doc.testUserPermission(user, "OWNER")) refuse("Error.NotOwner");
}

/**
 * Refuses a click on a card or a window that has been overtaken. `seen` is what it showed, as far as the click says, and
 * `refusals` has the wording for each fact that may differ now.
 */
export function requireFresh<Facts extends object>(
  seen: Partial<Facts>,
  current: Facts,
  refusals: Record<keyof Facts, string>,
) {
  for (const fact in refusals) if (seen[fact] !== undefined && seen[fact] !== current[fact]) refuse(refusals[fact]);
}

export function watchRequests() {
  Hooks.on("userConnected", (user, connected) => {
    for (const [id, { gm }] of pending) if (gm === user && !connected) settle(id, { error: say("Error.GmLeft") });
  });
}
