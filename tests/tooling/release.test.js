import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ROOT } from "../support/packages.js";
import { folderWith } from "./folders.js";

const source = readFileSync(join(ROOT, "module.json"), "utf8");
const REPOSITORY = { GITHUB_SERVER_URL: "https://example.com", GITHUB_REPOSITORY: "owner/name" };

function stamp(env) {
  const cwd = folderWith({ "module.json": source });
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, "scripts/stamp.js")], {
    cwd,
    env,
    encoding: "utf8",
  });
  return { status, stderr, manifest: readFileSync(join(cwd, "module.json"), "utf8") };
}

test.each(["v1.12.0", "1.12.0"])("the tag %s stamps the version and the repository's URLs, and nothing else", (tag) => {
  expect(JSON.parse(stamp({ ...REPOSITORY, GITHUB_REF_NAME: tag }).manifest)).toEqual({
    ...JSON.parse(source),
    version: "1.12.0",
    url: "https://example.com/owner/name",
    bugs: "https://example.com/owner/name/issues",
    manifest: "https://example.com/owner/name/releases/latest/download/module.json",
    download: `https://example.com/owner/name/releases/download/${tag}/grit-and-grapple.zip`,
  });
});

test.each([
  [{ ...REPOSITORY, GITHUB_REF_NAME: "v1.2" }, 'The tag "v1.2" is not a version'],
  [{ ...REPOSITORY, GITHUB_REF_NAME: "v1.2.0-beta" }, "is not a version"],
  [{ GITHUB_REF_NAME: "v1.2.0" }, "needs GITHUB_SERVER_URL, GITHUB_REPOSITORY"],
])("%j is refused, and changes nothing", (env, message) => {
  expect(stamp(env)).toEqual({ status: 1, stderr: expect.stringContaining(message), manifest: source });
});

test("the workflow checks, stamps, packages and then attaches the files that the manifest points at", () => {
  const { jobs } = parse(readFileSync(join(ROOT, ".github/workflows/release.yml"), "utf8"));
  const commands = jobs.release.steps.flatMap(({ run }) => run ?? []);
  expect(commands.slice(0, -1)).toEqual([".ci/run", "node scripts/stamp.js", "npm run package"]);
  expect(commands.at(-1)).toContain(`${JSON.parse(source).id}.zip dist/module.json`);
});
