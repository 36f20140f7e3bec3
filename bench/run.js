/**
 * `npm run bench [name ...]`: runs each file here that exports `measure(report)`, and fails if a target is missed.
 * A time target, but for the journey's, is a ratio to a baseline from the same run, since machines differ.
 */
import { readdirSync } from "node:fs";
import { report } from "./support/report.js";

const wanted = process.argv.slice(2);
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".js") && file !== "run.js")
  .map((file) => file.slice(0, -3));

const unknown = wanted.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}".`);
  process.exit(1);
}

for (const name of wanted.length > 0 ? wanted : names) {
  const { measure } = await import(`./${name}.js`);
  if (!measure) continue;
  console.log(name);
  await measure(report);
}
