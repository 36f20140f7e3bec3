/** Things that happen at a real table while the module is in the middle of its writes. */

export const touches = (text) => (write) => JSON.stringify(write.updates ?? write.data ?? "").includes(text);

/** Picks the nth write from now on. */
export function nthWrite(n) {
  let seen = 0;
  return () => ++seen === n;
}

/**
 * Starts `work`, and starts `happen` as the first write that passes `isTheWrite` reaches the server. With `isLost` that
 * write never lands. Says whether there was such a write.
 */
export async function during(table, work, isTheWrite, happen, { isLost = false } = {}) {
  let [happening, isOver] = [null, false];
  table.server.failNext((write) => {
    if (isOver || happening || !isTheWrite(write)) return false;
    happening = Promise.resolve(happen());
    return isLost;
  });
  void Promise.allSettled([work()]);
  await table.settle();
  isOver = true;
  await happening;
  await table.settle();
  return happening !== null;
}
