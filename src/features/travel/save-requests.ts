import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { exhaustionOf } from "../../adapter/snapshot";
import { actorName } from "../../core/audience";
import type { Ledger } from "../../core/ledger";
import { postNotice } from "../../core/notice";
import { refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm, requireOwner } from "../../core/requests";
import { allOf, together } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { FIGURES } from "../../rules/figures";
import { pendingIn } from "../../rules/travel/play";
import { settleDays } from "../../rules/travel/sleep";
import { restRecordFlag } from "../../state/rest";
import { applyDay } from "./apply-day";
import { wholeAmount } from "./plan";
import { drawRounds, replayed, roundsFromRolls, type SaveRun } from "./save-run";
import { recordLevels, rollRemainingSaves, rollsFrom, sameSave, savedSchema, withSave } from "./saves";
import { savesCard } from "./saves-card";
import { assumeRested, overdueSleepers } from "./sleepless";
import { summaryOf } from "./summary";
import { postSummary } from "./summary-card";

function requireOpen(id: string): SaveRun {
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
async function closeSleep(ledger: Ledger, id: string, run: SaveRun, lines: string[]) {
  await savesCard.update(id, run, ledger);
  await postNotice({ title: run.title, lines, page: "rests", receipts: ledger.receipts }, { ledger });
}

async function assumeTheySlept(id: string, run: SaveRun) {
  const overdue = overdueSleepers();
  const isDowntime = overdue.some(({ owed }) => owed > 1);
  await transact(async (ledger) => {
    await assumeRested(
      ledger,
      overdue.map(({ actor }) => actor),
      isDowntime,
    );
    const line = say(isDowntime ? "Travel.Downtime.Done" : "Travel.Saves.Excused");
    await closeSleep(ledger, id, { ...run, status: "cancelled", rounds: [] }, [line]);
  });
}

/** Any order also calls for the saves after a jump, which is all that "ask" does. */
export const ORDERS = ["ask", "rollAll", "halt", "slept", "cancel"] as const;

const orderSchema = v.object({
  id: v.string(),
  order: v.picklist(ORDERS),
  hours: v.optional(wholeAmount(FIGURES.marchAfterHours, 1000), FIGURES.marchAfterHours),
});

/** The GM's buttons, Apply aside. */
export const orderSaves = defineRequest(
  "travel.order",
  orderSchema,
  async ({ id, order, hours }, sender): Promise<void> => {
    requireGm(sender);
    const run = { ...requireOpen(id), jump: 0 };
    const { day } = run;
    if (order === "cancel") return savesCard.update(id, { ...run, status: "cancelled" });
    if (order === "slept" && !day) return assumeTheySlept(id, requireOpen(id));
    if (order === "halt" && day) run.day = { ...day, haltedAfter: hours };
    if (order === "rollAll") run.saves = await rollRemainingSaves(roundsFromRolls(run), run.saves);
    await savesCard.update(id, replayed(run));
  },
);

async function applySleep(ledger: Ledger, id: string, run: SaveRun) {
  const overdue = overdueSleepers().map((each) => ({ ...each, from: exhaustionOf(each.actor) }));
  const play = roundsFromRolls(run);
  const saves = await rollRemainingSaves(play, run.saves);
  const rounds = play(rollsFrom(saves));
  await allOf(
    recordLevels(ledger, rounds, saves),
    together(overdue, ({ actor, record, owed }) => ledger.setFlag(actor, restRecordFlag, settleDays(record, owed))),
  );
  const lines = overdue.map(({ actor, owed, from }) => {
    const data = { name: actorName(actor), count: owed, from, to: exhaustionOf(actor) };
    return say(data.to > from ? "Travel.Saves.Tired" : "Travel.Saves.Awake", data);
  });
  await closeSleep(ledger, id, { ...run, status: "applied", saves, rounds: drawRounds(rounds) }, lines);
}

export const applySaveRun = defineRequest("travel.apply", v.string(), async (id, sender): Promise<void> => {
  requireGm(sender);
  const run = requireOpen(id);
  const { day } = run;
  const result = await transact(async (ledger) => {
    if (!day) return applySleep(ledger, id, run);
    const { result, report, saves, rounds } = await applyDay(ledger, day, run.saves);
    await postSummary(ledger, { ...summaryOf(report), savesId: id });
    // After the summary has its receipts: undoing the day does not open its saves again.
    await savesCard.update(id, { ...run, status: "applied", saves, rounds: drawRounds(rounds) }, ledger);

    return result;
  });
  if (result) announce("travelDay", result);
});
