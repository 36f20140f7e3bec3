import { afterEach, expect, test, vi } from "vitest";
import manifest from "../../module.json" with { type: "json" };
import { setup } from "../support/packages.js";
import { folderWith } from "./folders.js";

const { minimum } = manifest.relationships.systems[0].compatibility;

afterEach(() => vi.unstubAllEnvs());

const useVersion = (version) =>
  vi.stubEnv("DND5E_PATH", folderWith({ "dnd5e.mjs": "", "system.json": JSON.stringify({ version }) }));

test.each(["5.3.1", "5.2.10", "4.4.4"])("test:dnd5e refuses dnd5e %s, and names the oldest that will do", (version) => {
  useVersion(version);
  expect(setup).toThrow(`holds dnd5e ${version}, and module.json accepts nothing older than ${minimum}.`);
});

test.each([minimum, "5.3.10", "6.0.0"])("it accepts %s", (version) => {
  useVersion(version);
  expect(setup).not.toThrow();
});

test("it says so when the folder has no system.json", () => {
  vi.stubEnv("DND5E_PATH", folderWith({ "dnd5e.mjs": "" }));
  expect(setup).toThrow("There is no system.json in DND5E_PATH");
});
