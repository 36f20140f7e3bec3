import { passivePerception } from "../../adapter/snapshot";
import type { Ledger } from "../../core/ledger";
import { say } from "../../core/wording";
import { shiftsOf, watchersAt, type Watch } from "../../rules/camp/schedule";
import { checkEncounter } from "../../state/encounters";
import { hourOf, watchLine } from "./lines";
import { postNote } from "./note-card";
import { present, type Camper, type Night } from "./state";

function watchersLine(night: Night, watch: Watch<Camper>, time: number): string {
  const watchers = present(watchersAt(night, time)).map(({ camper, actor }) => ({
    ...camper,
    name: say("Camp.Watcher", { name: camper.name, passive: passivePerception(actor) }),
  }));
  return say("Camp.OnWatch", { watch: watchLine({ ...watch, watchers }) });
}

/** Tells the GM of a watch's encounter, if it has come by `time`, and gives its hour. */
async function meet(ledger: Ledger, night: Night, watch: Watch<Camper>, time: number): Promise<number | null> {
  const check = night.checks.find((each) => each.isAhead && hourOf(each) <= time && hourOf(each) < watch.to);
  if (!check) return null;
  check.isAhead = false;
  const at = hourOf(check);
  await postNote(ledger, night, {
    title: say("Camp.Encounter"),
    at,
    gmLines: [watchersLine(night, watch, at), check.text, say("Camp.EncounterNext")],
  });
  return at;
}

/**
 * Rolls the check of each watch that begins by `time` and has had none. With a ledger it stops at the first encounter that has
 * come by then, and gives its hour.
 */
export async function rollChecks(night: Night, time: number, ledger?: Ledger): Promise<number | null> {
  for (const watch of shiftsOf(night)) {
    const { from, to } = watch;
    if (from > time) break;
    if (!night.checks.some(({ at }) => at >= from && at < to)) {
      const { hit = false, text = "", after = 0 } = (await checkEncounter(night.place, (to - from) / night.hour)) ?? {};
      night.checks.push({ at: from, hit, text, ...(hit && { after: after * night.hour, isAhead: true }) });
    }
    const hour = ledger ? await meet(ledger, night, watch, time) : null;
    if (hour !== null) return hour;
  }
  return null;
}
