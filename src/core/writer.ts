import * as v from "valibot";
import { announce } from "../adapter/hooks";
import { attempt } from "./refusal";
import { defineMessage } from "./socket";

/** Shared state is changed by one client, the writer: the active GM's, in the tab they last worked in. */

/** When this tab last claimed the role. The fraction settles a tie between tabs. */
let claimedAt = 0;
let yielded = false;
let wasWriter = false;
let tail: Promise<unknown> = Promise.resolve();

export const isWriter = () => game.user.isActiveGM && !yielded;

function checkRole() {
  const became = isWriter() && !wasWriter;
  wasWriter = isWriter();
  if (became) announce("writerReady");
}

const sendClaim = defineMessage("claim", v.number(), (time, sender) => {
  if (sender.isSelf && time > claimedAt) yielded = true;
  checkRole();
});

const sendResignation = defineMessage("resign", v.unknown(), (_, sender) => {
  if (sender.isSelf) claimWriter();
});

/** Makes this tab the writer, should its user be the active GM with several tabs open. */
export function claimWriter() {
  if (!game.user.isGM || (claimedAt > 0 && !yielded)) return;
  claimedAt = Date.now() + Math.random();
  yielded = false;
  sendClaim(claimedAt);
  checkRole();
}

/** Runs work after all that was queued before it. Work in the queue must never await more work in the queue. */
export function enqueue<T>(work: () => T | Promise<T>): Promise<T> {
  const result = tail.then(work);
  tail = result.catch(() => undefined);
  return result;
}

/** For upkeep, which is safe to repeat. Nobody would ask for it again after a failed write, so it gets a second try. */
export const tryTwice = (work: () => unknown) => attempt(() => Promise.resolve().then(work).catch(work));

/** For hooks that fire on every client: the writer queues the upkeep, and the others do nothing. */
export function onWriter(work: () => unknown) {
  if (isWriter()) void enqueue(() => tryTwice(work));
}

export function startWriter() {
  claimWriter();
  window.addEventListener("pagehide", () => {
    if (game.user.isGM && !yielded) sendResignation(null);
  });
  Hooks.on("userConnected", checkRole);
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** This client has just become the writer: time to catch up on what happened without one. */
      "gritAndGrapple.writerReady": () => void;
    }
  }
}
