let tail: Promise<unknown> = Promise.resolve();
let length = 0;
let pressing = 0;

export interface Urgency {
  /** Nobody is waiting for it, so long work need not pause for it. */
  canWait?: boolean;
}

/** Runs work after all that was queued before it. Work in the queue must never await more work in the queue. */
export function enqueue<T>(work: () => T | Promise<T>, { canWait = false }: Urgency = {}): Promise<T> {
  length++;
  if (!canWait) pressing++;
  const start = () => {
    if (!canWait) pressing--;
    return work();
  };
  const result = tail.then(start).finally(() => length--);
  tail = result.catch(() => undefined);
  return result;
}

export const isQueueIdle = () => length === 0;

/** Whether someone is waiting behind the work that is running. Long work asks, and makes way. */
export const isAnyoneWaiting = () => pressing > 0;
