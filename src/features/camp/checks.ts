import { checkEncounter } from "../../adapter/journey";
import type { Ledger } from "../../adapter/ledger";
import { formatClock } from "../../adapter/time";
import { listOf, say } from "../../adapter/wording";
import { watchesOf, type Watch } from "../../rules/camp/schedule";
import { postNote } from "./note-card";
import type { Camper, Night } from "./state";

export const watchLine = ({ from, to, watchers }: Watch<Camper>) =>
  say("Camp.Watch", {
    from: formatClock(from),
    to: formatClock(to),
    names: listOf(watchers.map(({ name }) => name)) || say("Camp.Nobody"),
  });

export const checkLines = ({ checks }: Night) =>
  checks.filter(({ text }) => text).map(({ at, hit, text }) => ({ hit, text: `${formatClock(at)} ${text}` }));

/**
 * Rolls the check of each watch that begins by `time` and has had none. With a ledger it stops at the first encounter,
 * tells the GM, and gives the start of that watch.
 */
export async function rollChecks(night: Night, time: number, ledger?: Ledger): Promise<number | null> {
  for (const watch of watchesOf(night)) {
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
