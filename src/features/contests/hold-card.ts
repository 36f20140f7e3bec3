import * as v from "valibot";
import { conditionLabel } from "../../adapter/statuses";
import { maySee, whisperFor } from "../../core/audience";
import { defineReaders } from "../../core/card-readers";
import { defineCard } from "../../core/cards";
import type { Ledger } from "../../core/ledger";
import { named, namedSchema, nameShown } from "../../core/named-creatures";
import { receiptsSchema, type Receipt } from "../../core/receipts";
import { listOf, say } from "../../core/wording";
import { conditionsAmong } from "../../rules/holds";
import { conditionsOf, holdNamed, type Hold } from "../../state/holds";
import { holdActionsIn } from "./facts";
import { termsLine } from "./hold-terms";

/** The card of a hold that began with no contest. */

const holdCardSchema = v.object({
  id: v.string(),
  holder: namedSchema,
  held: namedSchema,
  item: v.optional(v.string()),
  receipts: receiptsSchema,
  undone: v.optional(v.boolean()),
});
export type HoldCard = v.InferOutput<typeof holdCardSchema>;

export const holdOn = ({ id, holder, held }: HoldCard) => holdNamed({ id, holder: holder.token, held: held.token });

function factsOf(card: HoldCard) {
  const hold = holdOn(card);
  const showsTerms = !!hold && maySee("tactics", hold.holder);
  return {
    names: { attacker: nameShown(card.holder), defender: nameShown(card.held) },
    hold: hold && {
      conditions: conditionsAmong([...conditionsOf(hold), ...(hold.restrained ? ["restrained"] : [])]),
      terms: showsTerms ? termsLine(hold.data) : null,
      actions: holdActionsIn(hold),
    },
  };
}

export const holdCard = defineCard("holdCard", holdCardSchema, {
  template: "hold",
  partials: ["contest-buttons"],
  page: "holds",
  view(card) {
    const { names, hold } = factsOf(card);
    const title = say("Contest.Title.grapple", names);
    if (!hold) return { title, isOver: !card.undone };
    const conditions = listOf(["grappled", ...hold.conditions].map(conditionLabel));
    return {
      title,
      verdict: say("Hold.Is", { ...names, conditions }),
      terms: hold.terms && [card.item, hold.terms].filter(Boolean).join(" · "),
      buttons: hold.actions.map((action) => ({ action, label: say(`Contest.Button.${action}`) })),
      gmButtons: [{ action: "change", label: "GRIT.Hold.Change" }],
    };
  },
  follows: factsOf,
  undo: {
    receipts: (card) => (card.receipts.length > 0 ? card.receipts : null),
    isUndone: ({ undone }) => undone === true,
    undone: (card) => ({ ...card, receipts: [], undone: true }),
  },
});

defineReaders((id) => {
  const card = holdCard.read(id);
  const hold = card && holdOn(card);
  return hold ? whisperFor("presence", hold.holder, hold.held) : null;
});

export function postHoldCard(
  ledger: Ledger,
  { id, holder, held }: Pick<Hold, "id" | "holder" | "held">,
  more: { item?: string; receipts: Receipt[] },
) {
  const whisper = whisperFor("presence", holder, held);
  return holdCard.post({ id, holder: named(holder), held: named(held), ...more }, { ledger, whisper });
}
