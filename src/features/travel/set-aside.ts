import { idOf } from "../../adapter/documents";
import { latestStore } from "../../state/journey";
import type { DayPlan } from "./plan";
import { savesCard } from "./saves-card";
import { summaryCard } from "./summary-card";

function setAsideOn(id: string) {
  const run = savesCard.read(id);
  return run?.status === "cancelled" ? run.day : summaryCard.read(id)?.again;
}

/** The plan of the coming day, where that day has been cancelled or undone. The players' choices are in it. */
export function planSetAside(): DayPlan | null {
  const [latest, ids] = [latestStore.read(), game.messages.contents.map(idOf)];
  const since = ids.slice(ids.indexOf(latest ?? "") + 1);
  return since.map(setAsideOn).findLast((day) => day?.after === latest)?.plan ?? null;
}
