import * as v from "valibot";
import type { Phrase } from "../rules/phrase";
import { whisperFor } from "./audience";
import { plainUndo } from "./card-undo";
import { defineCard, type Delivery } from "./cards";
import type { Ledger } from "./ledger";
import { faceShown, fillGaps, named, namedSchema, nameShown, sayWithGaps } from "./named-creatures";
import { receiptsSchema } from "./receipts";
import { RULE_PAGES } from "./rule-pages";

const noticeSchema = v.object({
  title: v.string(),
  lines: v.array(v.string()),
  /** The creatures whose names the title and the lines leave gaps for. */
  about: v.optional(v.array(v.object({ role: v.string(), ...namedSchema.entries }))),
  page: v.optional(v.picklist(RULE_PAGES)),
  /** With receipts, the GM gets an Undo button. */
  receipts: v.optional(receiptsSchema),
  undone: v.optional(v.boolean()),
});

type Notice = v.InferOutput<typeof noticeSchema>;

const namesIn = ({ about = [] }: Notice) => Object.fromEntries(about.map((each) => [each.role, nameShown(each)]));

const card = defineCard("notice", noticeSchema, {
  template: "notice",
  page: (state) => state.page,
  view(notice) {
    const filled = (text: string) => fillGaps(text, namesIn(notice));
    return { title: filled(notice.title), lines: notice.lines.map(filled), undone: notice.undone };
  },
  faces: ({ about = [] }) => about.map(faceShown),
  follows: namesIn,
  undo: plainUndo(),
});

/** On the writer: a card that only says what happened, in plain text. */
export const postNotice = (notice: Notice, delivery?: Delivery) => card.post(notice, delivery);

/** A notice about these tokens, which its wording names by role. It goes to those who know that they are there. */
export function postNoticeAbout(
  tokens: Record<string, TokenDocument>,
  { title, lines, ...rest }: { title: Phrase; lines: Phrase[] } & Pick<Notice, "page" | "receipts">,
  ledger?: Ledger,
) {
  const about = Object.entries(tokens).map(([role, token]) => ({ role, ...named(token) }));
  const text = (words: Phrase) => sayWithGaps(words, Object.keys(tokens));
  const whisper = whisperFor("presence", ...Object.values(tokens));
  return postNotice({ ...rest, title: text(title), lines: lines.map(text), about }, { ledger, whisper });
}
