import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export function measure(report) {
  const built = readFileSync(`${import.meta.dirname}/../dist/grit-and-grapple.js`);
  const value = built.length / 1000;
  const baseline = { name: "gzipped", value: gzipSync(built).length / 1000 };
  report({ name: "JavaScript shipped", value, unit: "kB", baseline });
}
