/** `npm run deploy -- <Foundry user data folder>`: builds the module and installs it there. */
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Problem, runAsCommand } from "./command.js";
import { moduleFolder } from "./data-folder.js";

/** An earlier copy is deleted, so it must be one, and not someone's work. */
function checkReplaceable(target) {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return;
  const names = found.isDirectory() ? readdirSync(target) : null;
  const isCheckout = names?.some((name) => [".git", "package.json"].includes(name));
  if (names && !isCheckout && (names.length === 0 || names.includes("module.json"))) return;
  const what = found.isSymbolicLink() ? "a link" : isCheckout ? "a copy of the source" : "not an installed module";
  throw new Problem(`${target} is ${what}, so it was left alone. Move it away and deploy again.`);
}

/** Replaces the installed copy whole, so that no stale file stays. A failure leaves the earlier copy as it was. */
export function install(dist, target) {
  checkReplaceable(target);
  const [fresh, old] = [`${target}.new`, `${target}.old`].map((path) => `${path}-${process.pid}`);
  try {
    cpSync(dist, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    if (existsSync(old)) renameSync(old, target);
    if (existsSync(fresh)) rmSync(fresh, { recursive: true });
    throw new Problem(`Could not write ${target} (${error.code}). Close Foundry, and check that you may write there.`);
  }
  rmSync(old, { recursive: true, force: true });
}

await runAsCommand(import.meta, async (words) => {
  const { id, title } = JSON.parse(readFileSync("module.json", "utf8"));
  const { platform, env } = process;
  // npm runs scripts in the project's folder, and an unquoted path with spaces arrives as several words.
  const target = moduleFolder(id, words.join(" "), { platform, env, home: homedir(), cwd: env.INIT_CWD ?? "." });
  checkReplaceable(target);
  const { build } = await import("vite");
  await build({ logLevel: "warn" });
  install(join(process.cwd(), "dist"), target);
  return `Installed in ${target}. Restart Foundry, then switch on "${title}" under Manage Modules.`;
});
