import { defineCard } from "../../adapter/cards";
import { ask } from "../../adapter/dialogs";
import { actorAt } from "../../adapter/documents";
import { refuse } from "../../adapter/refusal";
import { listOf, say } from "../../adapter/wording";
import { maySeeRoll } from "../../rules/roll";
import { pendingIn } from "../../rules/travel/play";
import { viewer, visibleLines } from "./lines";
import { rollDue, sameSave } from "./saves";
import { addBonus, applySitting, direct, submitSave } from "./sitting-requests";
import { dayCardStore, sittingSchema, type Sitting } from "./sitting";
import { requestCamp } from "./summary-card";

function resultView(result: Sitting["rounds"][number]["results"][number], { saves, status }: Sitting) {
  const { step, uuid, name, dc, disadvantage, level, to, total, pending } = result;
  const saved = total === null ? undefined : saves.find(sameSave(result));
  const isOwner = actorAt(uuid)?.isOwner === true;
  const common = { step, uuid, name, dc, disadvantage, pending, mayRoll: pending && isOwner && status === "open" };
  if (pending || (saved && !maySeeRoll(saved.roll, viewer()))) return { ...common, hidden: !pending };
  const how =
    saved &&
    isOwner &&
    say("Travel.Saves.How", { formula: saved.roll.formula, faces: saved.roll.faces.join(", "), bonus: saved.bonus });
  return { ...common, total, how, gained: to - level, mayAdjust: saved && game.user.isGM && status === "open" };
}

function view(sitting: Sitting) {
  const { title, status, day, jump, rounds } = sitting;
  const open = status === "open";
  const waiting = pendingIn(rounds).map(({ name }) => name);
  return {
    title,
    open,
    jump: open && jump > 0 && say("Travel.Saves.Jump", { count: jump }),
    isDay: day !== null,
    note: !open
      ? say(`Travel.Saves.${status}`)
      : say(waiting.length > 0 ? "Travel.Saves.Waiting" : "Travel.Saves.Ready", { names: listOf(waiting) }),
    waiting: waiting.length > 0,
    halted: day?.haltedAfter && say("Travel.Saves.Halted", { count: day.haltedAfter }),
    lines: open ? visibleLines(day?.checks.lines ?? []) : [],
    rounds: rounds.map(({ label, hour, results }) => ({
      label,
      haltAfter: open && game.user.isGM && hour && hour - 1,
      results: results.map((result) => resultView(result, sitting)),
    })),
  };
}

/** Applies the card, and opens the camp if the day ends in one. */
export async function applyCard(id: string) {
  if ((await applySitting(id)).camps) requestCamp();
}

export const savesCard = defineCard("saves", sittingSchema, {
  template: "travel/saves",
  page: ({ day }) => (day ? "travel" : "rests"),
  view,
  actions: {
    async roll({ id, state, data: { step = "", uuid = "" }, event }): Promise<void> {
      const due = pendingIn(state.rounds).find(sameSave({ step, uuid })) ?? refuse("Travel.Error.NotDue");
      if (!game.users.activeGM) refuse("Error.NoGm");
      const save = await rollDue(due, { dialog: true, event });
      if (save) await submitSave({ id, save });
    },
    async bonus({ id, data: { step = "", uuid = "" }, state }): Promise<void> {
      const bonus = state.saves.find(sameSave({ step, uuid }))?.bonus;
      const title = say("Travel.Saves.Bonus");
      const answer = await ask({
        title,
        form: ["travel/bonus", { bonus }],
        buttons: [{ action: "set", label: title }],
      });
      if (answer) await addBonus({ id, step, uuid, bonus: answer.values.bonus ?? 0 });
    },
    rollAll: ({ id }): Promise<void> => direct({ id, order: "rollAll" }),
    halt: ({ id, data }): Promise<void> => direct({ id, order: "halt", hours: Number(data.hours) }),
    askSaves: ({ id }): Promise<void> => direct({ id, order: "ask" }),
    excuse: ({ id }): Promise<void> => direct({ id, order: "excuse" }),
    cancel: ({ id }): Promise<void> => direct({ id, order: "cancel" }),
    apply: ({ id }): Promise<void> => applyCard(id),
  },
});

/** The day that has begun and not been applied. Deleting its card cancels it. */
export function openDay(): { id: string; sitting: Sitting } | null {
  const id = dayCardStore.read();
  const sitting = savesCard.read(id);
  return sitting?.status === "open" ? { id, sitting } : null;
}
