import * as v from "valibot";
import { announce } from "../../adapter/hooks";
import { defineCard } from "../../core/cards";
import { transact, type Ledger } from "../../core/ledger";
import { receiptsSchema } from "../../core/receipts";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { isLatest, markLatest, pendingNight, requireLatest } from "../../state/journey";
import { lineSchema, visibleLines } from "./lines";
import { savesCard } from "./saves-card";

const summarySchema = v.object({
  name: v.string(),
  miles: v.optional(v.number()),
  aside: v.string(),
  lines: v.array(lineSchema),
  people: v.array(
    v.object({
      name: v.string(),
      from: v.number(),
      to: v.number(),
      lines: v.array(lineSchema),
      passed: v.array(lineSchema),
    }),
  ),
  /** The card on which the day's saves were rolled, if there was one. */
  savesId: v.optional(v.string()),
  receipts: receiptsSchema,
  undone: v.boolean(),
});

export type Summary = Omit<v.InferOutput<typeof summarySchema>, "receipts" | "undone">;

/** Hands over the night that a day has left to play, if there is one. */
export function requestCamp() {
  const night = pendingNight();
  if (night) announce("campRequested", night);
}

export const summaryCard = defineCard("day", summarySchema, {
  template: "travel/summary",
  page: "travel",
  view: ({ name, miles, aside, lines, people, undone }, id) => ({
    title: miles === undefined ? name : say("Travel.Summary.Title", { name, miles: formatAmount("miles", miles) }),
    aside,
    undone,
    lines: visibleLines(lines),
    people: people.map((each) => ({ ...each, lines: visibleLines(each.lines), passed: visibleLines(each.passed) })),
    latest: isLatest(id),
    camp: pendingNight(),
  }),
  actions: { undo: ({ id }): Promise<void> => undoDay(id), camp: requestCamp },
});

export const undoDay = defineRequest("travel.undo", v.string(), async (id, sender) => {
  requireGm(sender);
  const state = summaryCard.require(id);
  if (state.undone) refuse("Error.AlreadyUndone");
  requireLatest(id);
  await transact(async (ledger) => {
    await ledger.undo(state.receipts);
    const { savesId = "" } = state;
    const run = savesCard.read(savesId);
    if (run) await savesCard.update(savesId, { ...run, status: "undone" }, ledger);
    await summaryCard.update(id, { ...state, receipts: [], undone: true }, ledger);
  });
});

/** The last change of a day's transaction. Its Undo takes back all that the ledger holds. */
export async function postSummary(ledger: Ledger, summary: Summary): Promise<string> {
  const id = foundry.utils.randomID();
  await markLatest(ledger, id);
  return summaryCard.post({ ...summary, receipts: ledger.receipts, undone: false }, { id, ledger });
}
