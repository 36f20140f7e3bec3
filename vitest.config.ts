import { defineConfig } from "vitest/config";

/** Each client is a realm of ES modules, which Node keeps behind a flag. */
const onHost = (name: string, include: string[], host: object, more = {}) => ({
  test: {
    name,
    include,
    provide: { host },
    execArgv: ["--experimental-vm-modules", "--disable-warning=ExperimentalWarning"],
    testTimeout: 60_000,
    hookTimeout: 180_000,
    ...more,
  },
});

const SCENARIOS = ["tests/scenarios/**/*.test.js"];
const DOUBLE = { system: "double", generation: 14 };
const REAL = { system: "dnd5e", generation: Number(process.env.FOUNDRY_GENERATION ?? 14) };

export default defineConfig({
  test: {
    projects: [
      { test: { name: "rules", include: ["src/**/*.test.ts"] } },
      onHost("scenarios", SCENARIOS, DOUBLE),
      onHost("foundry13", SCENARIOS, { ...DOUBLE, generation: 13 }),
      onHost("dnd5e6", SCENARIOS, { ...DOUBLE, manifest: "system-6.json" }),
      onHost("dnd5e", [...SCENARIOS, "tests/dnd5e/**/*.test.js"], REAL, { globalSetup: "tests/support/packages.js" }),
      onHost("faults", ["tests/faults/*.test.js"], DOUBLE, { testTimeout: 600_000 }),
      onHost("tooling", ["tests/{tooling,host}/**/*.test.js"], DOUBLE),
      { test: { name: "browser", include: ["tests/browser/**/*.test.js"], testTimeout: 60_000, hookTimeout: 60_000 } },
    ],
  },
});
