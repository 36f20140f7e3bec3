import * as v from "valibot";
import { say } from "../../core/wording";
import { CAMPSITES } from "../../rules/rest";
import { NOTHING, SUPPLY_KINDS } from "../../rules/travel/supplies";
import { gainsLine, lineSchema, type Line } from "./lines";
import { suppliesLine, type SupplyUse } from "./meal";
import type { Way } from "./way";

const lines = v.array(lineSchema);
const share = v.optional(v.number());
const personSchema = v.object({
  uuid: v.optional(v.string()),
  name: v.string(),
  from: v.number(),
  to: v.number(),
  lines,
  passed: lines,
  /** The rest that 0 hit points kept from it. */
  refused: v.optional(v.object({ campsite: v.picklist(CAMPSITES), safeDay: v.boolean(), dawn: v.number() })),
});
type PersonReport = v.InferOutput<typeof personSchema>;

/** What a card tells of a day, of a Repeat's days, or of downtime. */
export const summarySchema = v.object({
  name: v.string(),
  miles: v.optional(v.number()),
  aside: v.string(),
  /** Of a journey whose length is known, from 0 to 1. */
  share,
  /** What the players are shown of those three, until they know the truth about the day with this serial. */
  believed: v.optional(v.object({ miles: v.number(), aside: v.string(), share, serial: v.number() })),
  lines,
  people: v.array(personSchema),
  /** The card on which the day's saves were rolled, if there was one. */
  savesId: v.optional(v.string()),
  repeat: v.optional(
    v.object({
      firstDay: v.number(),
      /** It began a new journey. */
      isNew: v.optional(v.boolean()),
      used: v.object({ food: v.number(), water: v.number(), berries: v.number() }),
      /** The days that had something of their own to tell. */
      log: v.array(v.object({ day: v.number(), lines })),
    }),
  ),
});
export type Summary = v.InferOutput<typeof summarySchema>;

/** One day, as it was applied. */
export interface DayReport extends Way {
  checks: Line[];
  supplies: SupplyUse | null;
  waited: Line[];
  night: Line;
  /** `befell` is the part of a traveller's lines that came before the night. */
  people: (PersonReport & { befell: Line[] })[];
}

const hasNews = ({ from, to, lines, passed }: PersonReport) => from !== to || lines.length + passed.length > 0;

const weatherLines = ({ weather }: DayReport) => (weather ? [{ text: say("Travel.Weather.Line", { weather }) }] : []);

export function summaryOf(report: DayReport): Summary {
  const { day, miles, aside, share, believed, arrival, route, checks, supplies, waited, night, people } = report;
  return {
    ...{ name: say("Travel.Day", { day }), miles, aside, share, believed },
    lines: [
      ...arrival,
      ...weatherLines(report),
      ...route,
      ...checks,
      ...(supplies ? [suppliesLine(supplies)] : []),
      ...waited,
      night,
    ],
    people: people.filter(hasNews),
  };
}

/** Lines that differ only in their figures tell of the same thing. */
const topicOf = ({ text, gains }: Line) => (gains ? "" : text.replace(/\d+/g, ""));

function withRepeat(line: Line, again: Line): Line {
  if (!line.gains || !again.gains) {
    return { ...line, times: (line.times ?? 1) + 1, ...(line.text !== again.text && { varies: true }) };
  }
  const [a, b] = [line.gains, again.gains];
  return gainsLine({ hitPoints: a.hitPoints + b.hitPoints, hitDice: a.hitDice + b.hitDice });
}

/** A line that comes again is counted or added up, and not repeated. */
function counted(earlier: Line[], today: Line[]): Line[] {
  const lines = new Map(earlier.map((line) => [topicOf(line), line]));
  for (const line of today) {
    const first = lines.get(topicOf(line));
    lines.set(topicOf(line), first ? withRepeat(first, line) : line);
  }
  return [...lines.values()];
}

/** A Repeat's summary with one more day. Off a route its days all go the same way, which is told once. */
export function withDay(summary: Summary | undefined, report: DayReport): Summary {
  const { day, onRoute, route, checks, supplies, waited, night } = report;
  const { firstDay = day, isNew = report.isNew, used: before = NOTHING, log = [] } = summary?.repeat ?? {};
  const used = { ...before };
  for (const kind of SUPPLY_KINDS) used[kind] += supplies?.used[kind] ?? 0;
  const people = report.people.map((today) => {
    const earlier = summary?.people.find(({ uuid }) => uuid === today.uuid);
    return earlier ? { ...today, from: earlier.from, lines: counted(earlier.lines, today.lines) } : today;
  });
  const news = [...weatherLines(report), ...(onRoute ? route : []), ...checks, ...waited];
  const believed = (summary?.believed?.miles ?? summary?.miles ?? 0) + (report.believed?.miles ?? report.miles);
  return {
    name: firstDay === day ? say("Travel.Day", { day }) : say("Travel.Repeated.Days", { from: firstDay, to: day }),
    miles: (summary?.miles ?? 0) + report.miles,
    aside: report.aside,
    share: report.share,
    believed: report.believed && { ...report.believed, miles: believed },
    lines: [
      ...report.arrival,
      ...(onRoute ? [] : route),
      ...(supplies ? [suppliesLine({ ...supplies, used })] : []),
      night,
    ],
    people: people.filter(hasNews),
    repeat: { firstDay, isNew, used, log: news.length > 0 ? [...log, { day, lines: news }] : log },
  };
}
