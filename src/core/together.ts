/**
 * Starts the work for all entries at once, so that their writes share a round trip. Unlike `Promise.all` it waits for all
 * of it even when some fails: a transaction cannot be taken back while part of it is still running.
 */
export async function together<T, R>(entries: Iterable<T>, work: (entry: T) => R): Promise<Awaited<R>[]> {
  const outcomes = await Promise.allSettled([...entries].map(async (entry) => await work(entry)));
  return outcomes.map((outcome) => {
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  });
}

/** The same, for different pieces of work that have been started. */
export async function allOf(...started: unknown[]) {
  await together(started, (each) => each);
}
