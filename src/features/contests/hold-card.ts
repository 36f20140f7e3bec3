import * as v from "valibot";
import { resolve } from "../../adapter/documents";
import { conditionLabel } from "../../adapter/statuses";
import { maySee, whisperFor } from "../../core/audience";
import { defineReaders } from "../../core/card-readers";
import { plainUndo } from "../../core/card-undo";
import { defineCard } from "../../core/cards";
import type { Ledger } from "../../core/ledger";
import { faceShown, named, namedSchema, nameShown } from "../../core/named-creatures";
import { receiptsSchema } from "../../core/receipts";
import { listOf, say } from "../../core/wording";
import { conditionsAmong } from "../../rules/holds";
import { conditionsOf, holdNamed, type Hold } from "../../state/holds";
import { holdActionsIn } from "./facts";
import { termsLine } from "./hold-terms";
import { looseDcFlag } from "./loose-card";

/** The card of a hold that began with no contest. */

const holdCardSchema = v.object({
  id: v.string(),
  holder: namedSchema,
  held: namedSchema,
  item: v.optional(v.string()),
  escapeDc: v.optional(v.number()),
  /** The effect that someone applied, and that became this hold. Undo leaves it. */
  applied: v.optional(v.string()),
  receipts: receiptsSchema,
  undone: v.optional(v.boolean()),
});
export type HoldCard = v.InferOutput<typeof holdCardSchema>;

export const holdOn = ({ id, holder, held }: HoldCard) => holdNamed({ id, holder: holder.token, held: held.token });

const leftBy = ({ applied }: HoldCard) => (applied ? resolve(applied) : null);

function factsOf(card: HoldCard) {
  const hold = holdOn(card);
  const showsTerms = !!hold && maySee("tactics", hold.holder);
  return {
    names: { attacker: nameShown(card.holder), defender: nameShown(card.held) },
    isLeft: !!card.undone && !!leftBy(card),
    hold: hold && {
      conditions: conditionsAmong([...conditionsOf(hold), ...(hold.restrained ? ["restrained"] : [])]).filter((each) =>
        hold.held.actor?.statuses.has(each),
      ),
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
    const { names, hold, isLeft } = factsOf(card);
    const title = say("Contest.Title.grapple", names);
    if (isLeft) return { title, terms: say("Hold.EffectLeft", names) };
    if (!hold || card.undone) return { title, isOver: !card.undone, spent: say("Spent.over") };
    const conditions = listOf(["grappled", ...hold.conditions].map(conditionLabel));
    return {
      title,
      verdict: say("Hold.Is", { ...names, conditions }),
      terms: hold.terms && [card.item, hold.terms].filter(Boolean).join(" · "),
      buttons: hold.actions.map((action) => ({ action, label: say(`Contest.Button.${action}`) })),
      gmButtons: [{ action: "change", label: "GRIT.Hold.Change" }],
    };
  },
  faces: ({ holder, held }) => [holder, held].map(faceShown),
  follows: factsOf,
  undo: {
    ...plainUndo(),
    async alongside(ledger, card) {
      const effect = leftBy(card);
      if (effect) await ledger.setFlag(effect, looseDcFlag, card.escapeDc ?? 0);
    },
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
  more: Pick<HoldCard, "item" | "escapeDc" | "applied" | "receipts">,
) {
  const whisper = whisperFor("presence", holder, held);
  return holdCard.post({ id, holder: named(holder), held: named(held), ...more }, { ledger, whisper });
}
