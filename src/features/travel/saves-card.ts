import { actorAt } from "../../adapter/documents";
import { defineCard } from "../../core/cards";
import type { DayPlan } from "./plan";
import { dayCardStore, saveRunSchema } from "./save-run";
import { savesView } from "./saves-view";

export const savesCard = defineCard("saves", saveRunSchema, {
  template: "travel/saves",
  partials: ["travel/lines", "travel/save"],
  page: ({ day }) => (day ? "travel" : "rests"),
  view: savesView,
  follows: (run) => run.rounds.flatMap(({ results }) => results.map(({ uuid }) => actorAt(uuid)?.isOwner)),
});

/** The day that has begun and not been applied. Deleting its card cancels it. */
export function openDay(): { id: string; plan: DayPlan } | null {
  const id = dayCardStore.read();
  const run = savesCard.read(id);
  return run?.status === "open" && run.day ? { id, plan: run.day.plan } : null;
}
