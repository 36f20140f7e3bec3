import { actorAt } from "../../adapter/documents";
import { defineCard } from "../../core/cards";
import { dayCardStore, saveRunSchema, sleepCardStore, type OpenDay, type SaveRun } from "./save-run";
import { savesView } from "./saves-view";

export const savesCard = defineCard("saves", saveRunSchema, {
  template: "travel/saves",
  partials: ["travel/lines", "travel/save"],
  page: ({ day }) => (day ? "travel" : "rests"),
  view: savesView,
  follows: (run) => run.rounds.flatMap(({ results }) => results.map(({ uuid }) => actorAt(uuid)?.isOwner)),
});

/** The day that has begun and not been applied. Deleting its card cancels it. */
export function openDay(): (OpenDay & { id: string }) | null {
  const id = dayCardStore.read();
  const run = savesCard.read(id);
  return run?.status === "open" && run.day ? { id, ...run.day } : null;
}

/** The clock's card, while it waits for the GM. */
export function openClockRun(): SaveRun | null {
  const run = savesCard.read(sleepCardStore.read()?.id ?? "");
  return run?.status === "open" ? run : null;
}
