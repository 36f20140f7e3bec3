import * as v from "valibot";
import { defineCard, type Delivery } from "./cards";
import { receiptsSchema } from "./receipts";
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
  view: ({ title, lines, undone }) => ({ title, lines, undone }),
  undo: {
    receipts: ({ receipts }) => (receipts?.length ? receipts : null),
    isUndone: ({ undone }) => undone === true,
    undone: (state) => ({ ...state, receipts: [], undone: true }),
  },
});

/** On the writer: a card that only says what happened, in plain text. */
export const postNotice = (notice: v.InferOutput<typeof noticeSchema>, delivery?: Delivery) =>
  card.post(notice, delivery);
