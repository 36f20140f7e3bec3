import { edition } from "../../adapter/dnd5e";
import { ID } from "../../adapter/module";
import { say } from "../../core/wording";

export interface Result {
  name: string;
  status: "waiting" | "running" | "pass" | "fail" | "skipped";
  /** Why it failed or was skipped. It never holds text of the world's. */
  detail?: string;
}

/** The browser's own complaints about code. Any other message may quote a name. */
const ABOUT_CODE =
  /^([\w$#.?]+ is not (a function|a constructor|defined|iterable)$|Cannot (read|set) properties of (undefined|null))/;
const FRAMES = 4;

/** An error's kind and where it was thrown. A file's folder and host are left out, as they can name a world. */
export function describeError(error: unknown): string {
  const { name, message, stack } = Object(error) as Partial<Error>;
  const kind = /^\w*(Error|Exception)$/.test(String(name)) ? String(name) : "Error";
  const trace = String(stack).replace(String(message), "");
  const places = Array.from(
    trace.matchAll(/\/([\w.-]+\.m?js)(?:\?[^:\s]*)?(:\d+:\d+)/g),
    ([, file = "", at = ""]) => file + at,
  );
  const what = [kind, ABOUT_CODE.exec(String(message))?.[0]].filter(Boolean).join(": ");
  return places.length > 0 ? `${what} (${places.slice(0, FRAMES).join(" < ")})` : what;
}

export function summaryOf(results: Result[]): string {
  const count = (status: Result["status"]) => results.filter((each) => each.status === status).length;
  return say("SelfCheck.Summary", { passed: count("pass"), failed: count("fail"), skipped: count("skipped") });
}

/** Plain text, to paste into a bug report. */
export function reportOn(results: Result[], left: number): string {
  const others = game.modules.filter(({ id, active }) => active && id !== ID);
  const line = ({ name, status, detail }: Result) =>
    `${say(`SelfCheck.Status.${status}`)}: ${name}${detail ? ` - ${detail}` : ""}`;
  return [
    `${ID} ${game.modules.get(ID)?.version ?? ""}`,
    say("SelfCheck.Report.Versions", { foundry: game.version, system: game.system.version, edition: edition() }),
    say("SelfCheck.Report.Browser", { browser: navigator.userAgent }),
    say("SelfCheck.Report.Modules", { number: others.length }),
    ...others.map(({ id, version }) => `  ${id} ${version}`),
    "",
    summaryOf(results),
    ...results.map(line),
    ...(left > 0 ? [say("SelfCheck.Left", { number: left })] : []),
  ].join("\n");
}
