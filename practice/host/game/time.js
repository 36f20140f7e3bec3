import * as fields from "../data/fields.js";
import { DataModel } from "../data/model.js";

const MONTHS = "January February March April May June July August September October November December".split(" ");
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

export const SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG = {
  name: "Simplified Gregorian",
  years: { yearZero: 0, firstWeekday: 0, leapYear: { leapStart: 8, leapInterval: 4 } },
  months: {
    values: MONTHS.map((name, i) => ({ name, ordinal: i + 1, days: MONTH_DAYS[i], leapDays: i === 1 ? 29 : null })),
  },
  days: {
    values: WEEKDAYS.map((name, i) => ({ name, ordinal: i + 1 })),
    daysPerYear: 365,
    hoursPerDay: 24,
    minutesPerHour: 60,
    secondsPerMinute: 60,
  },
  seasons: { values: [] },
};

/** A calendar without leap years or seasons. */
export class CalendarData extends DataModel {
  static defineSchema() {
    const parts = ["years", "months", "days", "seasons"].map((name) => [
      name,
      new fields.ObjectField({ nullable: true }),
    ]);
    return { name: new fields.StringField(), ...Object.fromEntries(parts) };
  }

  /** Seconds in each unit, largest first. */
  get #units() {
    const { daysPerYear, hoursPerDay, minutesPerHour, secondsPerMinute: minute } = this.days;
    const day = hoursPerDay * minutesPerHour * minute;
    return { year: daysPerYear * day, day, hour: minutesPerHour * minute, minute, second: 1 };
  }

  isLeapYear() {
    return false;
  }

  componentsToTime(components) {
    return Object.entries(this.#units).reduce((time, [unit, seconds]) => time + (components[unit] ?? 0) * seconds, 0);
  }

  timeToComponents(time = 0) {
    const parts = { leapYear: false, month: 0, season: 0 };
    let rest = time;
    for (const [unit, seconds] of Object.entries(this.#units))
      rest -= (parts[unit] = Math.floor(rest / seconds)) * seconds;
    const months = this.months.values;
    for (parts.dayOfMonth = parts.day; parts.dayOfMonth >= months[parts.month]?.days;)
      parts.dayOfMonth -= months[parts.month++].days;
    const week = this.days.values.length;
    parts.dayOfWeek = (((Math.floor(time / this.#units.day) + this.years.firstWeekday) % week) + week) % week;
    return parts;
  }

  _seconds(time) {
    return typeof time === "number" ? time : this.componentsToTime(time);
  }

  add(start, delta) {
    return this.timeToComponents(this._seconds(start) + this._seconds(delta));
  }

  difference(end, start = game.time.worldTime) {
    return this.timeToComponents(this._seconds(end) - this._seconds(start));
  }

  format(time = game.time.worldTime, formatter = "timestamp", options = {}) {
    const components = this.timeToComponents(this._seconds(time));
    const name = typeof formatter === "string" && formatter;
    const format = name ? (CONFIG.time.formatters[name] ?? this.constructor[name]) : formatter;
    if (!format) throw new Error(`The requested formatter "${name}" does not exist`);
    return format.call(this.constructor, this, components, options);
  }

  static formatTimestamp(calendar, { year, month, dayOfMonth, hour, minute, second }) {
    const date = [
      year.paddedString(4),
      calendar.months.values[month].ordinal.paddedString(2),
      (dayOfMonth + 1).paddedString(2),
    ];
    return `${date.join("-")} ${[hour, minute, second].map((part) => part.paddedString(2)).join(":")}`;
  }
}

/** `game.time`. The world's clock is the setting `core.time`. */
export class GameTime {
  worldTime = game.settings.get("core", "time");

  constructor() {
    this.initializeCalendar();
  }

  initializeCalendar() {
    this.calendar = new CONFIG.time.worldCalendarClass(CONFIG.time.worldCalendarConfig);
  }

  get serverTime() {
    return Date.now();
  }

  get components() {
    return this.calendar.timeToComponents(this.worldTime);
  }

  async advance(delta, options) {
    return this.set(this.worldTime + this.calendar._seconds(delta), options);
  }

  async set(time, options) {
    return game.settings.set("core", "time", this.calendar._seconds(time), options);
  }

  onUpdateWorldTime(worldTime, options, userId) {
    const delta = worldTime - this.worldTime;
    this.worldTime = worldTime;
    Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
  }
}
