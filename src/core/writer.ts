import { announce } from "../adapter/hooks";
import { checkOnHolder, holdsRole, onVacancy, takeRole } from "./handover";
import { journalStore } from "./journal";
import { enqueue, type Urgency } from "./queue";
import { attempt, refuse } from "./refusal";
import { recoverTransaction } from "./transactions";

/** Shared state is changed by one client, the writer: the active GM's, in the tab they last worked in. */

let isClaiming = false;
let isUpkeepPaused = false;

/** Whether this client sees to the upkeep that hooks call for. */
export const isWriter = () => holdsRole() && !isUpkeepPaused;

/** For upkeep that is not the writer's alone. */
export const isUpkeepOn = () => !isUpkeepPaused;

async function takeOver() {
  await takeRole();
  await recoverTransaction();
}

/** Makes this tab the writer if its user is the active GM, and says whether new work belongs in its queue. */
export function claimWriter(): boolean {
  if (game.user.isActiveGM && !holdsRole() && !isClaiming) {
    isClaiming = true;
    void enqueue(async () => {
      await attempt(takeOver);
      isClaiming = false;
      if (isWriter()) announce("writerReady");
    });
  }
  return holdsRole() || isClaiming;
}

/** Queues work that may write. A transaction that is open at its turn is another tab's, and is seen to first. */
export const queueWork = <T>(work: () => T | Promise<T>, urgency?: Urgency): Promise<T> =>
  enqueue(async () => {
    if (!game.user.isGM) refuse("Error.GmOnly");
    if (journalStore.read()) await takeOver();
    return work();
  }, urgency);

/** For upkeep, which is safe to repeat. Nobody would ask for it again after a failed write, so it gets a second try. */
export const tryTwice = (work: () => unknown) => attempt(() => Promise.resolve().then(work).catch(work));

/** For hooks that fire on every client: the writer queues the upkeep, and the others do nothing. */
export function onWriter(work: () => unknown, urgency?: Urgency) {
  if (isWriter()) void attempt(() => queueWork(() => tryTwice(work), urgency));
  else checkOnHolder();
}

/** In the queue: runs work whose changes the module must not put right again. */
export async function withoutUpkeep(work: () => Promise<void>) {
  isUpkeepPaused = true;
  await work().finally(() => (isUpkeepPaused = false));
}

export function startWriter() {
  onVacancy(claimWriter);
  journalStore.watch(checkOnHolder);
  claimWriter();
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** This client has just become the writer: time to catch up on what happened without one. */
      "gritAndGrapple.writerReady": () => void;
    }
  }
}
