import type { Ledger } from "../../core/ledger";
import { say } from "../../core/wording";
import { shiftsOf } from "../../rules/camp/schedule";
import { checkEncounter } from "../../state/encounters";
import { watchLine } from "./lines";
import { postNote } from "./note-card";
import type { Night } from "./state";

/**
 * Rolls the check of each watch that begins by `time` and has had none. With a ledger it stops at the first encounter,
 * tells the GM, and gives the start of that watch.
 */
export async function rollChecks(night: Night, time: number, ledger?: Ledger): Promise<number | null> {
  for (const watch of shiftsOf(night)) {
    const { from, to } = watch;
    if (from > time || night.checks.some(({ at }) => at >= from && at < to)) continue;
    const { hit, text } = (await checkEncounter(night.place)) ?? { hit: false, text: "" };
    night.checks.push({ at: from, hit, text });
    if (hit && ledger) {
      await postNote(ledger, night, { title: say("Camp.Encounter"), gmLines: [watchLine(watch), text] });
      return from;
    }
  }
  return null;
}
