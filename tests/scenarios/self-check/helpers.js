import { vi } from "vitest";
import { Realm } from "../../support/realm.js";
import { expectErrors, text } from "../../support/table.js";

export const MENU = "grit-and-grapple.selfCheck";
/** Longer than any time limit of a check. */
export const PATIENCE = 60_000;

/** The server's world. A kind of document of which there are none is the same as one that was never there. */
export const worldOf = ({ server }) =>
  structuredClone(Object.fromEntries(Object.entries(server.world).filter(([, list]) => list.length > 0)));

/** Says yes to the question. The run goes on until it has to wait for a long timer. */
export async function begin(table, gm = table.gm) {
  await gm.openMenu(MENU);
  await gm.click(gm.app("tries the module on them"), "Start");
}

export function resultsOn(gm) {
  const rows = gm.app("SelfCheckWindow").element.querySelectorAll("[data-check]");
  return Object.fromEntries(Array.from(rows, (row) => [row.dataset.check, { ...row.dataset, text: text(row) }]));
}

export const reportOn = (gm) => gm.app("SelfCheckWindow").element.querySelector("textarea").value;

/** Runs to the end, and gives each check's row by name. */
export async function runChecks(table, gm = table.gm) {
  await begin(table, gm);
  await table.elapse(PATIENCE);
  return resultsOn(gm);
}

export const notPassed = (results) =>
  Object.fromEntries(
    Object.values(results)
      .filter(({ status }) => status !== "pass")
      .map(({ check, text }) => [check, text]),
  );

/** Reloads a tab. `patch` is given its globals just before the module's code is loaded. */
export async function reloadWith(table, client, patch) {
  const load = Realm.prototype.import;
  const spy = vi.spyOn(Realm.prototype, "import").mockImplementation(function (path) {
    if (path.endsWith("grit-and-grapple.js")) patch(this.global);
    return load.call(this, path);
  });
  await table.reload(client).finally(() => spy.mockRestore());
}

/** Reloads a tab in which listening to this hook throws. */
export function breakStartOf(table, client, hook) {
  expectErrors("could not start, and is switched off");
  return reloadWith(table, client, ({ Hooks }) => {
    const { on } = Hooks;
    Hooks.on = (name, ...more) => {
      if (name === hook) throw new Error("No such hook.");
      return on(name, ...more);
    };
  });
}
