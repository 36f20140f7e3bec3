import * as v from "valibot";
import { journalStore } from "./journal";
import { enqueue, isQueueIdle } from "./queue";
import { defineMessage } from "./socket";

/**
 * Which tab holds the writer's role. A tab that claims it takes in all new work at once, and starts on none of it until
 * the last holder has finished what it had. Foundry does not say whether another tab of a user is open, so a holder that
 * has gone is known by its silence.
 */

/** A claim is repeated this often while nobody answers, and this seldom while a tab says that it is busy. */
const BEAT_MILLISECONDS = 250;
const BUSY_MILLISECONDS = 2000;
/** The unanswered claims after which there is taken to be no other holder. More, where one has left work open. */
const SILENT_BEATS = { idle: 2, open: 12 };

interface Claim {
  /** When it was made. The fraction settles a tie. */
  at: number;
  heard: "nothing" | "busy" | "free";
  wake?: () => void;
}

let isHolder = false;
/** The claim that this tab is waiting on. */
let waiting: Claim | null = null;

export const holdsRole = () => isHolder && game.user.isGM;

const answerSchema = v.object({ at: v.number(), heard: v.picklist(["busy", "free"]) });
const sendAnswer = defineMessage("answer", answerSchema, ({ at, heard }, sender) => {
  if (!sender.isGM || waiting?.at !== at || waiting.heard === "free") return;
  waiting.heard = heard;
  if (heard === "free") waiting.wake?.();
});

const sendClaim = defineMessage("claim", v.number(), (at, sender) => {
  // Of two tabs that claim at once, the later has the role and waits for the earlier.
  if (!sender.isGM || (waiting && waiting.at > at)) return;
  if (!isQueueIdle()) sendAnswer({ at, heard: "busy" });
  if (isHolder) void enqueue(() => sendAnswer({ at, heard: "free" }));
  isHolder = false;
});

/** Resolves to what was heard in the meantime. */
function listen(claim: Claim, milliseconds: number) {
  claim.heard = "nothing";
  sendClaim(claim.at);
  return new Promise<Claim["heard"]>((resolve) => {
    const timer = setTimeout(() => claim.wake?.(), milliseconds);
    claim.wake = () => {
      clearTimeout(timer);
      resolve(claim.heard);
    };
  });
}

/** In the queue: takes the role, and waits until no other tab is at work. */
export async function takeRole() {
  const claim: Claim = (waiting = { at: game.time.serverTime + Math.random(), heard: "nothing" });
  isHolder = true;
  let [silent, wasBusy] = [0, false];
  while (silent < SILENT_BEATS[journalStore.read() ? "open" : "idle"]) {
    const heard = await listen(claim, wasBusy ? BUSY_MILLISECONDS : BEAT_MILLISECONDS);
    if (heard === "free") break;
    wasBusy = heard === "busy";
    silent = wasBusy ? 0 : silent + 1;
  }
  waiting = null;
}

const leaving: (() => void)[] = [];
function noteDeparture() {
  waiting?.wake?.();
  for (const listener of leaving) listener();
}

const sendResignation = defineMessage("resign", v.unknown(), (_, sender) => {
  if (sender.isGM) noteDeparture();
});

let rollCall: ReturnType<typeof setTimeout> | undefined;

const sendPresent = defineMessage("present", v.unknown(), (_, sender) => {
  if (!sender.isGM) return;
  clearTimeout(rollCall);
  rollCall = undefined;
  if (journalStore.read()) checkOnHolder();
});
const sendRollCall = defineMessage("rollCall", v.unknown(), (_, sender) => {
  if (holdsRole()) sendPresent(null, sender);
});

/** A tab that crashes does not resign. So when there is work for the writer, the active GM's other tab asks after it. */
export function checkOnHolder() {
  if (rollCall !== undefined || isHolder || !game.user.isActiveGM) return;
  const giveUp = () => {
    rollCall = undefined;
    noteDeparture();
  };
  rollCall = setTimeout(() => {
    rollCall = setTimeout(giveUp, BUSY_MILLISECONDS);
    sendRollCall(null);
  }, BUSY_MILLISECONDS);
}

/** Gives the role up, so that it is claimed afresh. */
function stepDown() {
  if (holdsRole()) sendResignation(null);
  isHolder = false;
  noteDeparture();
}

/** Another tab is acting as the writer. If this one is too, and not waiting for it to finish, a claim went unheard. */
export function noteRival() {
  if (isHolder && !waiting) stepDown();
}

/** Calls back when a GM's tab may have left the role vacant. */
export function onVacancy(listener: () => void) {
  leaving.push(listener);
  window.addEventListener("pagehide", () => {
    if (game.user.isGM && (isHolder || !isQueueIdle())) sendResignation(null);
  });
  // A tab that was cut off has heard no claim.
  game.socket.on("connect", stepDown);
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) noteDeparture();
  });
  Hooks.on("updateUser", (_user, changes) => {
    if ("role" in changes) noteDeparture();
  });
}
