/** `npm run package`: zips dist/ for installing in Foundry. */
import { zipSync } from "fflate";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Problem, runAsCommand } from "./command.js";

/** A database's lock and log belong to the machine that built it. */
const LEFT_OUT = /(^|\/)(LOCK|LOG|LOG\.old)$/;

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll(sep, "/"));
  const wanted = names.filter((name) => !LEFT_OUT.test(name) && statSync(join(folder, name)).isFile());
  return Object.fromEntries(wanted.sort().map((name) => [name, readFileSync(join(folder, name))]));
}

/** The files that a manifest names. A database's CURRENT file stands for its folder. */
const namedIn = ({ esmodules = [], styles = [], languages = [], packs = [] }) => [
  ...esmodules,
  ...styles.map(({ src }) => src),
  ...languages.map(({ path }) => path),
  ...packs.map(({ path }) => `${path}/CURRENT`),
];

/** Writes `<id>.zip` into `destination`, with the manifest at its root. A failure leaves no earlier zip to be mistaken. */
export function packageModule(dist, destination) {
  if (!existsSync(join(dist, "module.json"))) throw new Problem(`There is no module in ${dist}. Run npm run build.`);
  const files = filesIn(dist);
  const manifest = JSON.parse(files["module.json"]);
  const zip = join(destination, `${manifest.id}.zip`);
  rmSync(zip, { force: true });

  const absent = namedIn(manifest).filter((name) => !files[name]);
  if (absent.length) throw new Problem(`module.json names files that the build lacks: ${absent.join(", ")}.`);
  const scripts = Object.keys(files).filter((name) => /\.[cm]?js$/.test(name));
  const javascript = scripts.reduce((sum, name) => sum + files[name].length, 0);
  writeFileSync(zip, zipSync(files));
  return { zip, javascript };
}

await runAsCommand(import.meta, () => {
  const { zip, javascript } = packageModule("dist", ".");
  return `Wrote ${zip}, with ${kilobytes(javascript)} of JavaScript.`;
});
