import { readFileSync } from "node:fs";

export const WORDING = JSON.parse(readFileSync(new URL("../../dist/lang/en.json", import.meta.url))).GRIT;

/** A line is known by the longest fixed part of its wording. */
export const fixedPartOf = (wording) => wording.split(/\{\w+\}/).reduce((a, b) => (b.length > a.length ? b : a));

export const says = (line, wording) => line.includes(fixedPartOf(wording));
