import { Server } from "../../practice/host/server.js";
import { Client } from "../../tests/support/client.js";
import { MODULE_ID, packageFiles } from "../../tests/support/packages.js";
import { countRoundTrips } from "../../tests/support/round-trips.js";

/** The system for figures that count rather than time: real dnd5e where there is one. */
export const COUNTED_SYSTEM = process.env.DND5E_PATH
  ? { system: "dnd5e", label: "real dnd5e" }
  : { system: "double", label: "the double (set DND5E_PATH for real dnd5e)" };

/**
 * Runs work at a table with one GM, outside Vitest: the stand-in as Foundry 14, a system, and the built module. The
 * helpers of tests/support work on it.
 */
export async function withTable({ rules = "modern", module = true, system = "double" }, work) {
  const users = [{ _id: "user000000000000", name: "GM", role: 4 }];
  const server = new Server({ users, settings: { "dnd5e.rulesVersion": rules }, schedule: setImmediate });
  const table = {
    server,
    async settle() {
      for (;;) {
        await new Promise(setImmediate);
        if (server.busy) continue;
        const [timer] = table.gm.realm.timers.within(250);
        if (!timer) return;
        timer.run();
      }
    },
  };
  table.roundTripsOf = countRoundTrips(table);
  table.gm = new Client(table, "GM", {
    generation: 14,
    files: packageFiles(system),
    system: { id: "dnd5e" },
    modules: module ? [MODULE_ID] : [],
    report(...args) {
      console.error(...args);
      process.exitCode = 1;
    },
  });
  await table.gm._boot();
  try {
    return await work(table);
  } finally {
    await table.gm._close();
  }
}
