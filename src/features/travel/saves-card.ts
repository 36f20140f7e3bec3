import { actorAt } from "../../adapter/documents";
import { defineCard } from "../../core/cards";
import type { OpenDay } from "./open-day";
import { dayCardStore, saveRunSchema, sleepCardStore, type SaveRun } from "./save-run";
import { savesView } from "./saves-view";

export const savesCard = defineCard("saves", saveRunSchema, {
  template: "travel/saves",
  partials: ["travel/save", "travel/morning"],
  page: ({ day }) => (day ? "travel" : "rests"),
  view: savesView,
  follows: (run) =>
    run.status === "open"
      ? savesView(run)
      : run.rounds.flatMap(({ results }) => results.map(({ uuid }) => actorAt(uuid)?.isOwner)),
});

/** The day that has begun and not been applied. Deleting its card cancels it. */
export function openDay(): (OpenDay & { id: string; saves: SaveRun["saves"] }) | null {
  const id = dayCardStore.read();
  const run = savesCard.read(id);
  return run?.status === "open" && run.day ? { id, saves: run.saves, ...run.day } : null;
}

/** The clock's card, while it waits for the GM. */
export function openClockRun(): SaveRun | null {
  const run = savesCard.read(sleepCardStore.read()?.id ?? "");
  return run?.status === "open" ? run : null;
}
