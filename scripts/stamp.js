/** `node scripts/stamp.js`: writes a release's version and URLs into module.json, from GitHub Actions' variables. */
import { readFileSync, writeFileSync } from "node:fs";
import { Problem, runAsCommand } from "./command.js";

/** No pre-releases: everyone who installed the module is offered the latest release as an update. */
const TAG = /^v?(\d+\.\d+\.\d+)$/i;

export function stamp(manifest, env) {
  const names = ["GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_REF_NAME"];
  const unset = names.filter((name) => !env[name]);
  if (unset.length) throw new Problem(`This runs in the release workflow, and needs ${unset.join(", ")}.`);
  const [server, repository, tag] = names.map((name) => env[name]);
  const version = TAG.exec(tag)?.[1];
  if (!version) throw new Problem(`The tag "${tag}" is not a version. Use three numbers, as in v1.2.0.`);
  const url = `${server}/${repository}`;
  return {
    ...manifest,
    version,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  };
}

await runAsCommand(import.meta, () => {
  const manifest = stamp(JSON.parse(readFileSync("module.json", "utf8")), process.env);
  writeFileSync("module.json", `${JSON.stringify(manifest, null, 2)}\n`);
  return `Stamped module.json as version ${manifest.version}.`;
});
