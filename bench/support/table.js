import { Server } from "../../practice/host/server.js";
import { Client } from "../../tests/support/client.js";
import { MODULE_ID, packageFiles } from "../../tests/support/packages.js";

/**
 * Runs work at a table with one GM, outside Vitest: the stand-in as Foundry 14, the double, and the built module. The
 * helpers of tests/support work on it.
 */
export async function withTable({ rules = "modern", module = true }, work) {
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
  table.gm = new Client(table, "GM", {
    generation: 14,
    files: packageFiles("double"),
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
