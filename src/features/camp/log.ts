import type { Ledger } from "../../core/ledger";
import { say } from "../../core/wording";
import { logNotes } from "../../state/log";
import { taskText } from "../../state/tasks";
import { checkLines, interruptionLine } from "./lines";
import type { Ending, Night } from "./state";

/** Adds a camp to the row of the travel day that it ends. */
export const logNight = (ledger: Ledger, night: Night, ending: Ending) =>
  logNotes(ledger, (reader) => [
    say(`Log.Camp.${ending}`),
    ...(night.tried ?? []).filter(({ roll }) => reader === "gm" || roll.visibility === "public").map(taskText),
    ...checkLines(night).flatMap(({ hit, text }) => (hit && reader === "gm" ? text : [])),
    ...night.interruptions.map((each) => interruptionLine(night, each)),
    ...night.campers.flatMap(({ name, rested }) =>
      rested?.levels ? say("Log.Of", { name, events: say("Log.Levels", rested.levels) }) : [],
    ),
  ]);
