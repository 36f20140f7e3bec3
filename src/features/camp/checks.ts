import { passivePerception } from "../../adapter/snapshot";
import type { Ledger } from "../../core/ledger";
import { listOf, say } from "../../core/wording";
import { dawnOf, shiftsOf, watchersAt } from "../../rules/camp/schedule";
import { checkEncounter } from "../../state/encounters";
import { hourOf } from "./lines";
import { postNote } from "./note-card";
import { present, type Night } from "./state";

function watchersLine(night: Night, time: number): string {
  const watchers = present(watchersAt(night, time)).map(({ camper: { name }, actor }) =>
    say("Camp.Watcher", { name, passive: passivePerception(actor) }),
  );
  return watchers.length > 0 ? say("Camp.OnWatch", { names: listOf(watchers) }) : say("Camp.NobodyWatches");
}

/** Tells the GM of the first encounter that has come by `time`, and gives its hour. */
async function meet(ledger: Ledger, night: Night, time: number): Promise<number | null> {
  const check = night.checks.find((each) => each.isAhead && hourOf(each) <= time);
  if (!check) return null;
  check.isAhead = false;
  const at = hourOf(check);
  await postNote(ledger, night, { title: say("Camp.Encounter"), at, gmLines: [watchersLine(night, at), check.text] });
  return at;
}

/**
 * Rolls the check of each watch that begins by `time` and has had none. With a ledger it stops at the first encounter that has
 * come by then, and gives its hour.
 */
export async function rollChecks(night: Night, time: number, ledger?: Ledger): Promise<number | null> {
  for (const { from, to } of shiftsOf(night)) {
    if (from > time) break;
    if (!night.checks.some(({ at }) => at >= from && at < to)) {
      const { hit = false, text = "", after = 0 } = (await checkEncounter(night.place, (to - from) / night.hour)) ?? {};
      night.checks.push({ at: from, hit, text, ...(hit && { after: after * night.hour, isAhead: true }) });
    }
    const hour = ledger ? await meet(ledger, night, Math.min(time, to < dawnOf(night) ? to - 1 : Infinity)) : null;
    if (hour !== null) return hour;
  }
  return null;
}
