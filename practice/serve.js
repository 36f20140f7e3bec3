/** The practice table's web server. It only reads files, under the paths that Foundry would serve them at. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { MODULE_ID, packageFiles, ROOT } from "./packages.js";

const FONT_AWESOME = "node_modules/@fortawesome/fontawesome-free/";

const FOLDERS = {
  "/practice/": "practice/",
  "/systems/dnd5e/": "practice/double/",
  [`/modules/${MODULE_ID}/`]: "dist/",
  "/libs/font-awesome/": FONT_AWESOME,
  "/libs/handlebars/": "node_modules/handlebars/dist/",
};

const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Foundry's pictures are not ours to ship. Font Awesome stands in, under the same name or the one given here. */
const ICONS = {
  blinded: "eye-slash",
  cave: "compress",
  charmed: "heart",
  concentrating: "brain",
  dead: "skull",
  deafened: "ear-deaf",
  dehydration: "droplet-slash",
  dodging: "shield",
  ethereal: "cloud",
  exhaustion: "battery-quarter",
  flying: "dove",
  frightened: "ghost",
  grappled: "hand-fist",
  hiding: "mask",
  incapacitated: "ban",
  invisible: "eye-low-vision",
  malnutrition: "utensils",
  paralyzed: "bolt",
  petrified: "gem",
  poisoned: "flask",
  prone: "person-falling",
  restrained: "lock",
  sleeping: "moon",
  squeezing: "compress",
  stable: "heart-pulse",
  stunned: "face-dizzy",
  surprised: "exclamation",
  unconscious: "bed",
};

function iconFile(path) {
  const name = basename(path, extname(path));
  const files = [ICONS[name] ?? name, "circle-dot"].map((icon) => join(ROOT, FONT_AWESOME, `svgs/solid/${icon}.svg`));
  return files.find(existsSync);
}

/** The URL parser has already resolved any "..", and the path is never decoded, so it cannot leave its folder. */
function fileAt(path) {
  if (path === "/") return join(ROOT, "practice/page/index.html");
  if (path === "/icons/svg/mystery-man.svg") return join(ROOT, "practice/page/portraits/stranger.svg");
  if (path.startsWith("/icons/")) return iconFile(path);
  const mount = Object.keys(FOLDERS).find((prefix) => path.startsWith(prefix));
  if (!mount) throw new Error("There is no such folder.");
  return join(ROOT, FOLDERS[mount], path.slice(mount.length));
}

async function read(url) {
  const { pathname } = new URL(url, "http://localhost");
  const [, pack] = pathname.match(/^\/packs\/([\w-]+\.[\w-]+)$/) ?? [];
  if (pack) return { type: "application/json", body: packageFiles("double").readPack(pack) };
  const file = fileAt(pathname);
  return { type: TYPES[extname(file)] ?? "text/plain", body: await readFile(file) };
}

/**
 * Listens on this computer only. Port 0 takes any free one. Gives `{ url, close() }`.
 * `isFrozen` lets a browser keep the files, for a run during which none of them changes.
 */
export async function servePractice(port, { isFrozen = false } = {}) {
  const caching = { "cache-control": isFrozen ? "max-age=3600" : "no-store" };
  const server = createServer((request, response) => {
    read(request.url).then(
      ({ type, body }) => response.writeHead(200, { "content-type": `${type}; charset=utf-8`, ...caching }).end(body),
      () => response.writeHead(404).end("Not found"),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}
