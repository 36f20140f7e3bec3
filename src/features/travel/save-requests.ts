import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { figures } from "../../core/figures";
import type { Ledger } from "../../core/ledger";
import { postNotice } from "../../core/notice";
import { netChanges } from "../../core/receipts";
import { parseField, refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm, requireOwner } from "../../core/requests";
import { wholeAmount } from "../../core/schemas";
import { transact } from "../../core/transactions";
import { pendingIn } from "../../rules/travel/play";
import { applyDay } from "./apply-day";
import { logDays } from "./log-rows";
import { withAllChecks, type OpenDay } from "./open-day";
import { overdueOf, settleOverdue } from "./overdue";
import { drawRounds, overdueState, replayed, roundsFromRolls, type SaveRun } from "./save-run";
import { rollRemainingSaves, sameSave, savedSchema, withSave } from "./saves";
import { savesCard } from "./saves-card";
import { summaryOf } from "./summary";
import { postSummary } from "./summary-card";

export function requireOpen(id: string): SaveRun {
  const run = savesCard.require(id);
  requireFresh<Pick<SaveRun, "status">>({ status: "open" }, run, { status: `Travel.Saves.Closed.${run.status}` });
  return run;
}

export const submitSave = defineRequest(
  "travel.save",
  v.object({ id: v.string(), save: savedSchema }),
  async ({ id, save }, sender): Promise<void> => {
    requireOwner(sender, actorAt(save.uuid) ?? refuse("Travel.Error.ActorGone"));
    const run = replayed(requireOpen(id));
    const due = pendingIn(run.rounds).find(sameSave(save));
    // The card that the roll was made from may have been drawn before a sheet was edited.
    const isDue = run.jump === 0 && due?.level === save.level;
    const rolled = { ...save, bonus: 0, roll: { ...save.roll, userId: sender.id ?? "" } };
    await savesCard.update(id, isDue ? replayed({ ...run, saves: withSave(run.saves, rolled) }) : run);
    if (!isDue) refuse("Travel.Error.NotDue");
  },
);

export const bonusSchema = wholeAmount(-100, 100);

export const addBonus = defineRequest(
  "travel.bonus",
  v.object({ id: v.string(), step: v.string(), uuid: v.string(), bonus: bonusSchema }),
  async ({ id, bonus, ...which }, sender): Promise<void> => {
    requireGm(sender);
    const run = requireOpen(id);
    const save = run.saves.find(sameSave(which)) ?? refuse("Travel.Error.NotDue");
    await savesCard.update(id, replayed({ ...run, saves: withSave(run.saves, { ...save, bonus }) }));
  },
);

/** The card's own change is among the receipts, so Undo opens it again. */
export async function tellOnClockCard(ledger: Ledger, id: string, run: SaveRun, lines: string[]) {
  await savesCard.update(id, run, ledger);
  await postNotice({ title: run.title, lines, page: "rests", receipts: netChanges(ledger.receipts) }, { ledger });
}

/** Any order also calls for the saves after a jump, which is all that "ask" does. */
export const ORDERS = ["ask", "rollAll", "halt", "marchOn", "cancel"] as const;

const orderSchema = v.object({
  id: v.string(),
  order: v.picklist(ORDERS),
  hours: v.optional(wholeAmount(1, 1000)),
});

/** Only a forced march can be cut short. */
function halted(day: OpenDay, hours: number | undefined): OpenDay {
  const { marchAfterHours: least } = figures(day.terms?.figures);
  return { ...day, haltedAfter: parseField("hours", wholeAmount(least, 1000), hours ?? least) };
}

/** The GM's buttons, Apply aside. */
export const orderSaves = defineRequest(
  "travel.order",
  orderSchema,
  async ({ id, order, hours }, sender): Promise<void> => {
    requireGm(sender);
    const run = { ...requireOpen(id), jump: 0 };
    const { day } = run;
    if (order === "cancel") return savesCard.update(id, { ...run, status: "cancelled" });
    if (order === "halt" && day) run.day = halted(day, hours);
    if (order === "marchOn" && day) run.day = { ...day, haltedAfter: null };
    if (order === "rollAll" && day) run.day = await withAllChecks(day);
    if (order === "rollAll") run.saves = await rollRemainingSaves(roundsFromRolls(run), run.saves);
    await savesCard.update(id, replayed(run));
  },
);

async function applyClock(ledger: Ledger, id: string, run: SaveRun) {
  const overdue = overdueOf();
  const state = overdueState(overdue);
  const { saves, rounds, lines } = await settleOverdue(ledger, overdue, run.saves);
  await tellOnClockCard(ledger, id, { ...run, ...state, status: "applied", saves, rounds: drawRounds(rounds) }, lines);
}

export const applySaveRun = defineRequest("travel.apply", v.string(), async (id, sender): Promise<void> => {
  requireGm(sender);
  const run = requireOpen(id);
  const { day } = run;
  const result = await transact(async (ledger) => {
    if (!day) return applyClock(ledger, id, run);
    const { result, report, saves, rounds } = await applyDay(ledger, await withAllChecks(day), run.saves);
    await postSummary(ledger, { ...summaryOf(report), savesId: id }, { logged: logDays(ledger, [report]) });
    // After the summary has its receipts: undoing the day does not open its saves again.
    await savesCard.update(
      id,
      { ...run, status: "applied", morning: undefined, saves, rounds: drawRounds(rounds) },
      ledger,
    );

    return result;
  });
  if (result) announce("travelDay", result);
});
