import * as v from "valibot";
import { actorAt, uuidOf } from "../../adapter/documents";
import { stableId } from "../../adapter/module";
import { exhaustionOf } from "../../adapter/snapshot";
import { gmIds } from "../../core/audience";
import { defineCard } from "../../core/cards";
import { transact } from "../../core/ledger";
import { receiptsSchema } from "../../core/receipts";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { say } from "../../core/wording";
import { DEATH_LEVEL } from "../../rules/exhaustion";
import { historyOf, type HistoryEntry } from "../../state/exhaustion";

const ANSWERS = ["confirmed", "spared", "undone"] as const;

const deathCard = defineCard(
  "death",
  v.object({
    actor: v.string(),
    name: v.string(),
    /** The history entry that would have been fatal, and its cause. */
    entry: v.string(),
    cause: v.string(),
    answer: v.optional(v.picklist(ANSWERS)),
    receipts: receiptsSchema,
  }),
  {
    template: "death",
    page: "exhaustion",
    view: ({ name, cause, answer }) => ({
      title: say("Exhaustion.Death.Title", { name }),
      text: say("Exhaustion.Death.Text", { name, cause }),
      outcome: answer && say(`Exhaustion.Death.Answer.${answer}`, { name }),
      mayUndo: answer === "confirmed",
    }),
    actions: Object.fromEntries(ANSWERS.map((answer) => [answer, ({ id }): Promise<void> => decide({ id, answer })])),
  },
);

/** The fatal entries of one moment. A hard day can be fatal several times over, and is still one question. */
function fatalWith(actor: Actor, id: string): HistoryEntry[] {
  const { time } = historyOf(actor).find((entry) => entry.id === id) ?? {};
  return historyOf(actor).filter((entry) => entry.fatal && !entry.undone && entry.time === time);
}

const decide = defineRequest(
  "exhaustion.death",
  v.object({ id: v.string(), answer: v.picklist(ANSWERS) }),
  async ({ id, answer }, sender) => {
    requireGm(sender);
    const state = deathCard.require(id);
    if (state.answer !== (answer === "undone" ? "confirmed" : undefined)) refuse("Exhaustion.Death.Answered");
    await transact(async (ledger) => {
      if (answer === "undone") await ledger.undo(state.receipts);
      if (answer === "confirmed") {
        const actor = actorAt(state.actor) ?? refuse("Exhaustion.ActorGone");
        if (fatalWith(actor, state.entry).length === 0) refuse("Exhaustion.Death.CauseUndone");
        if (exhaustionOf(actor) >= DEATH_LEVEL) refuse("Exhaustion.Death.AlreadyDead", { name: actor.name });
        await ledger.exhaustToDeath(actor, say("Exhaustion.Death.Cause", { cause: state.cause }));
      }
      await deathCard.update(id, { ...state, answer, receipts: answer === "confirmed" ? ledger.receipts : [] }, ledger);
    });
  },
);

const cardId = (entry: HistoryEntry) => stableId("death", entry.id);

/** On the writer. */
export async function askAboutDeath(actor: Actor, entry: HistoryEntry) {
  const cards = fatalWith(actor, entry.id).map((each) => deathCard.read(cardId(each)));
  if (cards.length === 0 || cards.some((card) => card && !card.answer)) return;
  const state = { actor: uuidOf(actor), name: actor.name, entry: entry.id, cause: entry.cause, receipts: [] };
  await deathCard.post(state, { id: cardId(entry), whisper: gmIds() });
}
