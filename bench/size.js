import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export function measure(report) {
  const built = readFileSync(`${import.meta.dirname}/../dist/grit-and-grapple.js`);
  report({
    name: "JavaScript shipped, as built and gzipped",
    value: [built.length / 1000, gzipSync(built).length / 1000],
    unit: "kB",
  });
}
