/**
 * Counts the round trips to the server that a gesture makes one after another.
 *
 *     const table = useTable();
 *     const roundTripsOf = countRoundTrips(table); // before any client connects
 *
 *     test("a day is quick", async () => {
 *       expect(await roundTripsOf(() => table.gm.api.travel.run(day))).toBeLessThanOrEqual(20);
 *     });
 *
 * The network runs in lock step. Whatever any client sends is held until the whole table is quiet, and then all of it is
 * let through as one round. So writes that are sent together cost one trip, and each that waited for an answer costs
 * another. The count goes on after the gesture has returned, until the writes that it set off have ended too.
 */
export function countRoundTrips(table) {
  const { server } = table;
  const connect = server.connect.bind(server);
  /** The messages of the next round, while a count is under way. */
  let held = null;
  let onHeld = () => {};

  server.connect = (...args) => {
    const link = connect(...args);
    function send(json) {
      if (!held) return link.send(json);
      held.push({ json, link });
      onHeld();
    }
    return { ...link, send };
  };

  /** `gesture` is one call or one click. `onRound` gets each round's messages, to show where the trips go. */
  return async function roundTripsOf(gesture, onRound) {
    await table.settle();
    held = [];
    try {
      let hasEnded = false;
      const running = Promise.resolve().then(gesture);
      const ended = Promise.allSettled([running]).then(() => (hasEnded = true));
      let trips = 0;
      for (;;) {
        await table.settle();
        if (held.length > 0) {
          const round = held.splice(0);
          trips++;
          onRound?.(round.map(({ json }) => JSON.parse(json)));
          for (const { json, link } of round) link.send(json);
        } else if (hasEnded) return await running.then(() => trips);
        else await Promise.race([ended, new Promise((resolve) => (onHeld = resolve))]);
      }
    } finally {
      held = null;
    }
  };
}
