import * as v from "valibot";
import { defineCard, type Delivery } from "./cards";
import { transact } from "./ledger";
import { receiptsSchema } from "./receipts";
import { refuse } from "./refusal";
import { defineRequest, requireGm } from "./requests";
import { RULE_PAGES } from "./rule-pages";

const noticeSchema = v.object({
  title: v.string(),
  lines: v.array(v.string()),
  page: v.optional(v.picklist(RULE_PAGES)),
  /** With receipts, the GM gets an Undo button. */
  receipts: v.optional(receiptsSchema),
  undone: v.optional(v.boolean()),
});

const card = defineCard("notice", noticeSchema, {
  template: "notice",
  page: (state) => state.page,
  view: ({ title, lines, receipts, undone }) => ({ title, lines, undone, undoable: receipts?.length && !undone }),
  actions: { undo: ({ id }): Promise<void> => undoNotice(id) },
});

const undoNotice = defineRequest("notice.undo", v.string(), async (id, sender) => {
  requireGm(sender);
  const state = card.require(id);
  if (state.undone) refuse("Error.AlreadyUndone");
  await transact(async (ledger) => {
    await ledger.undo(state.receipts ?? []);
    await card.update(id, { ...state, receipts: [], undone: true }, ledger);
  });
});

/** On the writer: a card that only says what happened, in plain text. */
export const postNotice = (notice: v.InferOutput<typeof noticeSchema>, delivery?: Delivery) =>
  card.post(notice, delivery);
