/**
 * `npm run bench [name ...]`: runs each file here that exports `measure(report)`, and fails if a target is missed.
 * Every figure is printed beside a baseline from the same run, since machines differ.
 */
import { readdirSync } from "node:fs";

const wanted = process.argv.slice(2);
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".js") && file !== "run.js")
  .map((file) => file.slice(0, -3));

const figure = (value, unit) =>
  `${[value]
    .flat()
    .map((each) => Number(each.toPrecision(4)))
    .join(" / ")} ${unit}`;

/** `limit` is the target, in words or as a number in the figure's unit. */
function report({ name, value, unit, baseline, limit, ok }) {
  const target = typeof limit === "number" ? `at most ${figure(limit, unit)}` : limit;
  const notes = [baseline && `${baseline.name}: ${figure(baseline.value, unit)}`, target && `target: ${target}`];
  console.log(`  ${ok === false ? "MISS" : "ok  "}  ${name}: ${figure(value, unit)}`);
  console.log(`        ${notes.filter(Boolean).join("; ")}`);
  if (ok === false) process.exitCode = 1;
}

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
