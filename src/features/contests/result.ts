import { tokenAt } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { overtakenBy } from "../../core/later-results";
import type { Ledger } from "../../core/ledger";
import { transact } from "../../core/transactions";
import { SIDES } from "../../rules/maneuvers";
import { turnAround } from "../../state/passage";
import { contestCard } from "./card";
import { judge } from "./judging";
import { applyWin } from "./outcome";
import { pairOf, situationOf } from "./situation";
import { figuresOfContest, winnerIn, type Contest } from "./state";
import { tidyHolds } from "./upkeep";

/** How a contest moves on, on the writer. */

/** Applies the result once there is one. */
export async function applyIfDecided(ledger: Ledger, open: Contest): Promise<Contest> {
  const pair = pairOf(open);
  const contest = { ...open, turn: open.turn ?? turnAround(pair.attacker) };
  const winner = winnerIn(contest);
  if (!winner) return contest;
  contest.atRoll ??= judge(contest, situationOf(contest.maneuver, pair, figuresOfContest(contest)));
  // The push that stands is this win's result, and there is no second.
  if (winner === "attacker" && contest.pushLeft)
    return { ...contest, phase: "done", choice: "push", receipts: contest.pushLeft, pushLeft: undefined };
  const earlier = ledger.receipts.length;
  const outcome = winner === "attacker" ? await applyWin(ledger, contest) : {};
  return { ...contest, phase: "done", ...outcome, receipts: ledger.receipts.slice(earlier) };
}

/** After each transaction: brings what follows from the holds in line, and tells other modules of a result. */
export async function afterChange(id: string, contest: Contest) {
  const [attacker, defender] = SIDES.map((side) => tokenAt(contest[side].token));
  await tidyHolds([attacker?.actor, defender?.actor]);
  if (contest.phase !== "done") return;
  const won = winnerIn(contest) === "attacker" && !contest.voided;
  announce("contestResolved", { maneuver: contest.maneuver, attacker, defender, won, message: game.messages.get(id) });
}

/** Changes a contest and its card together. */
export async function changeContest(id: string, change: (ledger: Ledger) => Promise<Contest> | Contest) {
  const contest = await transact(async (ledger) => {
    const changed = { ...(await change(ledger)) };
    const isNewResult = changed.receipts.length > 0 && changed.receipts !== contestCard.read(id)?.receipts;
    if (isNewResult) changed.after = overtakenBy(id, changed.receipts);
    await contestCard.update(id, changed, ledger);
    return changed;
  });
  await afterChange(id, contest);
}
