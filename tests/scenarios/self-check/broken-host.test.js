import { afterEach, expect, test, vi } from "vitest";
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

test.each(Object.keys(BREAKERS))("%s fails when its assumption is broken, and leaves nothing behind", async (name) => {
  await addScene(table);
  const before = worldOf(table);
  await BREAKERS[name](table);
  const { status, text } = (await runChecks(table))[name];
  expect(status).toBe("fail");
  // It noticed what was wrong, and did not merely trip over the breaker.
  expect(text).toMatch(name === "features" ? /Failed: conditions: / : /Failed: .*: expected \S+, found /);
  expect(text).toMatch(/In House rules, switch off "|No switch in House rules/);
  expect(worldOf(table)).toEqual(before);
});
