import { expect, test } from "vitest";
import { isAmbiguousNumber, readNumber } from "./typed-number";

test.each([
  [" 8 ", 8],
  ["1,5", 1.5],
  [".5", 0.5],
  ["+2", 2],
  ["−2", -2],
  ["0,125", 0.125],
  ["1.1250", 1.125],
  ["1000.125", 1000.125],
  ["1 000", 1000],
  ["1\u202f000", 1000],
  ["1'000", 1000],
  ["1,000,000", 1e6],
  ["1.000.000", 1e6],
  ["1,000.5", 1000.5],
  ["1.000,5", 1000.5],
  ["1 000,125", 1000.125],
])("%j is %d", (text, value) => expect(readNumber(text)).toBe(value));

test.each(["1,000", "1.000", " 12,500", "-1.250"])("%j could be either of two numbers", (text) => {
  expect([readNumber(text), isAmbiguousNumber(text)]).toEqual([null, true]);
});

test.each(["", " ", "ten", "1,00,0", "1,000,5", "1 5", "1,000 000", "0x10", "8 hours"])("%j is no number", (text) => {
  expect([readNumber(text), isAmbiguousNumber(text)]).toEqual([null, false]);
});
