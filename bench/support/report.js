const rounded = (value) => Number(value.toPrecision(3));
const amount = (values, unit) => `${values.map(rounded).join(" / ")} ${unit}`;
const ratio = (value) => (value <= 1 ? `${rounded(value * 100)}%` : `${rounded(value)} times`);

/**
 * Prints a figure, or a list of them, and fails the run if it misses a target. `mostRatio` is a target against the
 * baseline, and the kind that a time should have. `most` is one in the figure's unit. With `mayGrow: false`, none of a
 * list may be above the first.
 */
export function report({ name, value, unit, baseline, mostRatio, most, mayGrow = true }) {
  const values = [value].flat();
  const targets = [
    mostRatio !== undefined && { text: `at most ${ratio(mostRatio)}`, isMet: value <= mostRatio * baseline.value },
    most !== undefined && { text: `at most ${amount([most], unit)}`, isMet: values.every((each) => each <= most) },
    !mayGrow && { text: "no growth", isMet: values.every((each) => each <= values[0]) },
  ].filter(Boolean);
  const isMet = targets.every((target) => target.isMet);
  if (!isMet) process.exitCode = 1;

  const notes = [
    baseline && `${baseline.name}: ${amount([baseline.value], unit)}; ratio: ${ratio(value / baseline.value)}`,
    targets.length > 0 && `target: ${targets.map(({ text }) => text).join(", ")}`,
  ].filter(Boolean);
  console.log(`  ${isMet ? "ok  " : "MISS"}  ${name}: ${amount(values, unit)}`);
  if (notes.length > 0) console.log(`        ${notes.join("; ")}`);
}
