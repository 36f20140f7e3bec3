/** Finds Foundry's user data folder: the one that holds Config, Data and Logs. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Problem } from "./command.js";

const HOW = 'Name it: npm run deploy -- "<folder>". Foundry shows it as "User Data Path" in its configuration.';

const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();

/** Where Foundry keeps its data unless told otherwise. */
export function usualFolders({ platform, env, home }) {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  const shared = env.XDG_DATA_HOME || join(home, ".local", "share");
  return [join(shared, "FoundryVTT"), join(home, "FoundryVTT"), join(home, "foundrydata")];
}

/** Does what a shell would have done, had the path not been pasted in quotes or into another platform's shell. */
function expand(typed, { platform, env, home }) {
  const bare = typed
    .trim()
    .replace(/^["'“”‘’]+|["'“”‘’]+$/g, "")
    .trim();
  if (bare.startsWith("file://")) return fileURLToPath(bare);
  const variable = (name) => Object.entries(env).find(([key]) => key.toUpperCase() === name.toUpperCase())?.[1];
  const path = bare
    .replace(/^~(?=$|[\\/])/, () => home)
    .replace(/%(\w+)%|\$(?:env:)?(\w+)|\$\{(\w+)\}/g, (whole, a, b, c) => variable(a ?? b ?? c) ?? whole);
  return platform === "win32" ? path : path.replaceAll("\\ ", " ").replaceAll("\\", "/");
}

/** When the data has been moved, the usual folder keeps only the options that say where to. */
function followOptions(folder) {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return folder;
  let dataPath;
  try {
    ({ dataPath } = JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    throw new Problem(`${file} cannot be read (${error.message}), so the data folder is not known. ${HOW}`);
  }
  if (typeof dataPath !== "string" || !dataPath) return folder;
  const moved = resolve(folder, dataPath);
  if (isFolder(join(moved, "Data"))) return moved;
  throw new Problem(`${file} says that Foundry's data is in ${moved}, which has no Data folder. ${HOW}`);
}

/** People also name the Data folder, its modules folder, or the module's own. */
function rootOf(folder, id) {
  let data = folder;
  for (const name of [id, "modules"]) if (basename(data).toLowerCase() === name) data = dirname(data);
  const candidates = [folder, ...(basename(data).toLowerCase() === "data" ? [dirname(data)] : [])];
  return candidates.find((each) => isFolder(join(each, "Data")));
}

/** The folder for the module `id`. `machine` is `{ platform, env, home, cwd }`; `typed` may be blank. */
export function moduleFolder(id, typed, machine) {
  const inside = (root) => join(root, "Data", "modules", id);
  if (!typed.trim()) {
    const usual = usualFolders(machine);
    for (const folder of usual) {
      const root = followOptions(folder);
      if (isFolder(join(root, "Data"))) return inside(root);
    }
    throw new Problem(`No Foundry user data folder was found in ${usual.join(" or ")}. ${HOW}`);
  }
  // A name that really holds a quote, a percent sign or a backslash is taken as it is.
  const readings = [typed, expand(typed, machine)].map((path) => resolve(machine.cwd, path));
  const root = readings.map((folder) => rootOf(folder, id)).find(Boolean);
  if (root) return inside(root);
  const folder = readings.find(isFolder);
  const cause = folder ? `${folder} has no Data folder in it` : `There is no folder at ${readings[1]}`;
  throw new Problem(`${cause}, so it is not Foundry's user data folder. ${HOW}`);
}
