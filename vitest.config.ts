import { defineConfig } from "vitest/config";

/** See tests/support/isolate.js. The external files hold only compiled code, which is kept from file to file. */
const SHARED_WORKERS = {
  isolate: false,
  setupFiles: ["tests/support/isolate.js"],
  server: { deps: { external: [/tests\/support\/(realm|handlebars)\.js$/] } },
};

/** Preparing documents makes many short-lived objects, which by default set off a collection too often. */
const ROOM_FOR_GARBAGE = ["--min-semi-space-size=32", "--max-semi-space-size=32"];

/** Each realm optimizes its code anew, and few live long enough to repay it. Later versions of Node lack this flag. */
const OPTIMIZE_LATE = process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : [];

/** Each client is a realm of ES modules, which Node keeps behind a flag. */
const onHost = (name: string, include: string[], host: object, more = {}) => ({
  test: {
    name,
    include,
    provide: { host },
    execArgv: [
      "--experimental-vm-modules",
      "--disable-warning=ExperimentalWarning",
      ...ROOM_FOR_GARBAGE,
      ...OPTIMIZE_LATE,
    ],
    testTimeout: 60_000,
    hookTimeout: 180_000,
    ...SHARED_WORKERS,
    ...more,
  },
});

const SCENARIOS = ["tests/scenarios/**/*.test.js"];
const DOUBLE = { system: "double", generation: 14 };
const REAL = { system: "dnd5e", generation: Number(process.env.FOUNDRY_GENERATION ?? 14) };

export default defineConfig({
  test: {
    // Vitest would keep a core for itself, and has little to do with it.
    maxWorkers: "100%",
    projects: [
      { test: { name: "rules", include: ["src/**/*.test.ts"], ...SHARED_WORKERS } },
      onHost("scenarios", SCENARIOS, DOUBLE),
      onHost("foundry13", SCENARIOS, { ...DOUBLE, generation: 13 }),
      onHost("dnd5e6", SCENARIOS, { ...DOUBLE, manifest: "system-6.json" }),
      onHost("dnd5e", [...SCENARIOS, "tests/dnd5e/**/*.test.js"], REAL, { globalSetup: "tests/support/packages.js" }),
      onHost("faults", ["tests/faults/*.test.js"], DOUBLE, { testTimeout: 600_000 }),
      onHost("tooling", ["tests/{tooling,host}/**/*.test.js"], DOUBLE),
      {
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.js"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          ...SHARED_WORKERS,
        },
      },
    ],
  },
});
