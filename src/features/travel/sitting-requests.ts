import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";

import { transact, type Ledger } from "../../adapter/ledger";
import { postNotice } from "../../adapter/notice";
import { refuse } from "../../adapter/refusal";
import { defineRequest, requireGm, requireOwner } from "../../adapter/requests";
import { restRecordFlag } from "../../adapter/rest";
import { exhaustionOf } from "../../adapter/snapshot";
import { actorName } from "../../adapter/tokens";
import { say } from "../../adapter/wording";
import { DAY_HOURS } from "../../rules/travel/pace";
import { pendingIn } from "../../rules/travel/play";
import { settleDays } from "../../rules/travel/sleep";
import { applyDay } from "./apply-day";
import { wholeAmount } from "./plan";
import { rollRest, rollsFrom, sameSave, savedSchema, settleSaves, withSave } from "./saves";
import { savesCard } from "./saves-card";
import { drawRounds, replayed, scriptOf, type Sitting } from "./sitting";
import { excuse, overdueSleepers } from "./sleepless";

function requireOpen(id: string): Sitting {
  const sitting = savesCard.require(id);
  return sitting.status === "open" ? sitting : refuse(`Travel.Saves.Closed.${sitting.status}`);
}

export const submitSave = defineRequest(
  "travel.save",
  v.object({ id: v.string(), save: savedSchema }),
  async ({ id, save }, sender): Promise<void> => {
    requireOwner(sender, actorAt(save.uuid) ?? refuse("Travel.Error.ActorGone"));
    const sitting = replayed(requireOpen(id));
    const due = pendingIn(sitting.rounds).find(sameSave(save));
    // The card that the roll was made from may have been drawn before a sheet was edited.
    const isDue = sitting.jump === 0 && due?.level === save.level;
    const rolled = { ...save, bonus: 0, roll: { ...save.roll, userId: sender.id ?? "" } };
    await savesCard.update(id, isDue ? replayed({ ...sitting, saves: withSave(sitting.saves, rolled) }) : sitting);
    if (!isDue) refuse("Travel.Error.NotDue");
  },
);

export const addBonus = defineRequest(
  "travel.bonus",
  v.object({ id: v.string(), step: v.string(), uuid: v.string(), bonus: wholeAmount(-100, 100) }),
  async ({ id, bonus, ...which }, sender): Promise<void> => {
    requireGm(sender);
    const sitting = requireOpen(id);
    const save = sitting.saves.find(sameSave(which)) ?? refuse("Travel.Error.NotDue");
    await savesCard.update(id, replayed({ ...sitting, saves: withSave(sitting.saves, { ...save, bonus }) }));
  },
);

/** The card's own change is among the receipts, so Undo opens it again. */
async function closeSleep(ledger: Ledger, id: string, sitting: Sitting, lines: string[]) {
  await savesCard.update(id, sitting, ledger);
  await postNotice({ title: sitting.title, lines, page: "rests", receipts: ledger.receipts }, { ledger });
}

async function excuseSleep(id: string, sitting: Sitting) {
  const overdue = overdueSleepers();
  const isDowntime = overdue.some(({ owed }) => owed > 1);
  await transact(async (ledger) => {
    await excuse(
      ledger,
      overdue.map(({ actor }) => actor),
      isDowntime,
    );
    const line = say(isDowntime ? "Travel.Downtime.Done" : "Travel.Saves.Excused");
    await closeSleep(ledger, id, { ...sitting, status: "cancelled", rounds: [] }, [line]);
  });
}

const orderSchema = v.object({
  id: v.string(),
  /** "rollAll", "halt", "excuse" or "cancel". Any order also calls for the saves after a jump. */
  order: v.string(),
  hours: v.optional(wholeAmount(DAY_HOURS, 1000), DAY_HOURS),
});

/** The GM's buttons, Apply aside. */
export const direct = defineRequest(
  "travel.direct",
  orderSchema,
  async ({ id, order, hours }, sender): Promise<void> => {
    requireGm(sender);
    const sitting = { ...requireOpen(id), jump: 0 };
    const { day } = sitting;
    if (order === "cancel") return savesCard.update(id, { ...sitting, status: "cancelled" });
    if (order === "excuse" && !day) return excuseSleep(id, requireOpen(id));
    if (order === "halt" && day) sitting.day = { ...day, haltedAfter: hours };
    if (order === "rollAll") sitting.saves = await rollRest(scriptOf(sitting), sitting.saves);
    await savesCard.update(id, replayed(sitting));
  },
);

async function applySleep(ledger: Ledger, id: string, sitting: Sitting) {
  const overdue = overdueSleepers().map((each) => ({ ...each, from: exhaustionOf(each.actor) }));
  const play = scriptOf(sitting);
  const saves = await settleSaves(ledger, play, sitting.saves);
  const lines = [];
  for (const { actor, record, owed, from } of overdue) {
    await ledger.setFlag(actor, restRecordFlag, settleDays(record, owed));
    const data = { name: actorName(actor), count: owed, from, to: exhaustionOf(actor) };
    lines.push(say(data.to > from ? "Travel.Saves.Tired" : "Travel.Saves.Awake", data));
  }
  const rounds = drawRounds(play(rollsFrom(saves)));
  await closeSleep(ledger, id, { ...sitting, status: "applied", saves, rounds }, lines);
}

export const applySitting = defineRequest("travel.apply", v.string(), async (id, sender): Promise<void> => {
  requireGm(sender);
  const sitting = requireOpen(id);
  const { day } = sitting;
  const result = await transact(async (ledger) => {
    if (!day) return applySleep(ledger, id, sitting);
    const { result, saves, rounds } = await applyDay(ledger, day, sitting.saves, id);
    // After the summary has its receipts: undoing the day does not open its saves again.
    await savesCard.update(id, { ...sitting, status: "applied", saves, rounds: drawRounds(rounds) }, ledger);

    return result;
  });
  if (result) announce("travelDay", result);
});
