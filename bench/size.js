import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const FOLDER = `${import.meta.dirname}/../dist/scripts`;
const isOnDemand = (name) => name.startsWith("self-check");

const read = (isWanted) =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".js") && isWanted(name))
    .map((name) => readFileSync(`${FOLDER}/${name}`, "utf8"))
    .join("");

/** The code that every client loads. */
export const builtCode = () => read((name) => !isOnDemand(name));

export function measure(report) {
  const parts = { "at start": builtCode(), "for Check this Foundry": read(isOnDemand) };
  for (const [when, code] of Object.entries(parts)) {
    report({
      name: `JavaScript loaded ${when}, as built and gzipped`,
      value: [Buffer.byteLength(code) / 1000, gzipSync(code).length / 1000],
      unit: "kB",
    });
  }
}
