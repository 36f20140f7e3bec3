import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { isOn } from "../../core/house-rules";
import { postNotice } from "../../core/notice";
import { netChanges } from "../../core/receipts";
import { defineRequest, requireFresh, requireGm } from "../../core/requests";
import { listUpTo } from "../../core/schemas";
import { allOf, together } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { followedCharacters, holdersFor } from "../../state/company";
import { requireIdle } from "../../state/journey";
import { refill } from "../../state/stowing";
import { assumeDowntime, assumeMet, openNeeds, overdueOf, settleOverdue, trackedCharacters } from "./overdue";
import { LIMITS } from "./plan";
import { requireOpen, tellOnClockCard } from "./save-requests";
import { overdueState, replayed, type SaveRun } from "./save-run";

/** The GM's answers on the clock's card, and the need that each excuses. Downtime excuses them all. */
const NEED_ANSWERED = { ate: "food", drank: "water", refill: "water", slept: "sleep", downtime: null } as const;

export const ANSWER_NAMES = ["ate", "drank", "refill", "slept", "downtime"] as const;

/** The card stays open for whatever is still due. */
export const answerClock = defineRequest(
  "travel.answer",
  v.object({ id: v.string(), answer: v.picklist(ANSWER_NAMES) }),
  async ({ id, answer }, sender): Promise<void> => {
    requireGm(sender);
    const [run, overdue] = [requireOpen(id), overdueOf()];
    const need = NEED_ANSWERED[answer];
    const isDue = !run.day && (!need || openNeeds(overdue).includes(need));
    requireFresh({ isDue: true }, { isDue }, { isDue: "Travel.Error.NotDue" });
    await transact(async (ledger) => {
      const actors = overdue.people.map(({ actor }) => actor);
      await allOf(
        need ? assumeMet(ledger, actors, need) : assumeDowntime(ledger, actors),
        answer === "refill" && together(holdersFor(followedCharacters()), (holder) => refill(ledger, holder)),
      );
      const isOver = overdueOf().people.length === 0;
      const after: SaveRun = isOver ? { ...run, status: "cancelled", rounds: [], meals: [] } : replayed(run);
      await tellOnClockCard(ledger, id, after, [say(`Needs.Answered.${answer}`)]);
    });
  },
);

const settleSchema = v.object({
  actors: v.nullable(listUpTo(v.string(), LIMITS.travellers)),
  waterSource: v.boolean(),
  slept: v.boolean(),
});

/** The same as the card's Apply, for a macro. The card then follows, or goes. */
export const settleNow = defineRequest(
  "needs.settle",
  settleSchema,
  async ({ actors: uuids, waterSource, slept }, sender) => {
    requireGm(sender);
    requireIdle();
    const actors = uuids?.flatMap((uuid) => actorAt(uuid) ?? []) ?? trackedCharacters();
    return transact(async (ledger) => {
      if (slept) await assumeMet(ledger, actors, "sleep");
      const overdue = overdueOf(actors, waterSource);
      const { title } = overdueState(overdue);
      const { lines, levels } = await settleOverdue(ledger, overdue, []);
      if (waterSource && isOn("trackSupplies")) await together(overdue.holders, (holder) => refill(ledger, holder));
      const receipts = netChanges(ledger.receipts);
      const told = [
        ...lines,
        ...(slept ? [say("Needs.Answered.slept")] : []),
        ...(waterSource ? [say("Needs.Answered.refill")] : []),
      ];
      if (receipts.length > 0) await postNotice({ title, lines: told, page: "rests", receipts }, { ledger });
      return levels;
    });
  },
);
