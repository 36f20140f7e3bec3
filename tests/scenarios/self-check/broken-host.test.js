import { afterEach, expect, inject, test, vi } from "vitest";
import { addScene } from "../../support/map.js";
import { useTable } from "../../support/table.js";
import { BREAKERS } from "./breakers.js";
import { notPassed, runChecks, worldOf } from "./helpers.js";

const table = useTable({ players: ["Ann"] });
afterEach(() => vi.restoreAllMocks());

test("every check has a breaker, and passes without it", async () => {
  await addScene(table);
  const results = await runChecks(table);
  expect(Object.keys(results).sort()).toEqual(Object.keys(BREAKERS).sort());
  expect(notPassed(results)).toEqual({});
});

const DETAILS = { features: /Failed: conditions: /, socket: /Failed: No answer in 10 seconds/ };

/** Each is a whole run, so the other versions repeat only the breakers that differ there. */
const { generation, manifest } = inject("host");
const names = manifest ? [] : generation < 14 ? ["icons", "effectOrder"] : Object.keys(BREAKERS);

test.each(names)("%s fails when its assumption is broken, and leaves nothing behind", async (name) => {
  await addScene(table);
  const before = worldOf(table);
  await BREAKERS[name](table);
  const { status, text } = (await runChecks(table))[name];
  expect(status).toBe("fail");
  // It noticed what was wrong, and did not merely trip over the breaker.
  expect(text).toMatch(DETAILS[name] ?? /Failed: .*: expected \S+, found /);
  expect(text).toMatch(/In House rules, switch off "|No switch in House rules/);
  expect(worldOf(table)).toEqual(before);
});
