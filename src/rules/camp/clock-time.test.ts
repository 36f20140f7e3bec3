import { expect, test } from "vitest";
import { parseClockTime } from "./clock-time";

test.each(["01:25", " 1:25 ", "1.25", "0125", "125", "1h25", "1 25", "1:25 AM", "1:25a.m."])("%j is 01:25", (text) => {
  expect(parseClockTime(text)).toEqual({ hour: 1, minute: 25 });
});

test("whole hours and the twelve-hour clock", () => {
  expect(["3", "11 pm", "12am"].map((text) => parseClockTime(text)?.hour)).toEqual([3, 23, 0]);
});

test.each(["", "soon", "1:2", "-1", "13 pm"])("%j is no time", (text) => expect(parseClockTime(text)).toBeNull());
