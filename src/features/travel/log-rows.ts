import type { Ledger } from "../../core/ledger";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { logEntry, logRows, type Reader } from "../../state/log";
import type { Row } from "../../state/log-page";
import { routeStore } from "../../state/route";
import { isPublic, type Line } from "./lines";
import { listSupplies } from "./meal";
import { hasArrived, journeyNow } from "./progress";
import type { DayReport } from "./summary";

const textsFor = (reader: Reader, lines: Line[], about?: string) =>
  lines.filter((line) => reader === "gm" || isPublic(line, about)).map(({ text }) => text);

function eventsOf({ arrival, checks, people }: DayReport, reader: Reader): string[] {
  const own = people.flatMap(({ uuid, name, from, to, befell }) => {
    const level = from === to ? [] : [say("Log.Levels", { from, to })];
    const events = [...textsFor(reader, befell, uuid), ...level].join(" ");
    return events ? say("Log.Of", { name, events }) : [];
  });
  // A check for an encounter that did not come has no tone.
  return [...textsFor(reader, [...arrival, ...checks.filter(({ tone }) => tone)]), ...own];
}

function rowOf(report: DayReport, reader: Reader): Row {
  const { day, places, weather, believed, lost, supplies } = report;
  const { miles, aside } = (reader === "players" && believed) || report;
  const astray = reader === "gm" ? [lost, believed ? say("Log.Believed", { progress: believed.aside }) : ""] : [];
  return [
    [String(day)],
    [places.filter((place, index) => place !== places[index - 1]).join(" → ")],
    [weather || say("Travel.Weather.Fair")],
    [say("Log.Today", { miles: formatAmount("miles", miles) }), aside, ...astray].filter(Boolean),
    [supplies ? listSupplies(supplies.left) : "—"],
    eventsOf(report, reader),
  ];
}

function logName() {
  const name = routeStore.read()?.name;
  return name ? say("Log.Name", { name }) : say("Log.Unnamed");
}

export const logDays = (ledger: Ledger, reports: DayReport[]) =>
  logRows(ledger, logName(), (reader) => reports.map((report) => rowOf(report, reader)));

/** A row between the days of a journey that is under way. */
export async function logAside(ledger: Ledger, text: string) {
  if (logEntry() && !hasArrived(journeyNow())) await logRows(ledger, logName(), () => [[[], [], [], [], [], [text]]]);
}
