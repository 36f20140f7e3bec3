import * as v from "valibot";
import { uuidOf } from "../../adapter/documents";
import { stableId } from "../../adapter/module";
import { exhaustionOf, ownName } from "../../adapter/snapshot";
import { gmIds } from "../../core/audience";
import { defineCard } from "../../core/cards";
import { faceAt } from "../../core/faces";
import type { Ledger } from "../../core/ledger";
import { receiptsSchema } from "../../core/receipts";
import { refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm } from "../../core/requests";
import { reversalOf } from "../../core/reversals";
import { allOf } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { onWriter } from "../../core/writer";
import { awaitingDeath, DEATH_LEVEL } from "../../rules/exhaustion";
import { phrase, type Phrase } from "../../rules/phrase";
import { historyFlag, historyOf, type HistoryEntry } from "../../state/exhaustion";
import { exhaustToDeath } from "../../state/exhaustion-changes";
import { characterAt } from "../../state/shapes";

const ANSWERS = ["confirmed", "spared"] as const;

const deathSchema = v.object({
  actor: v.string(),
  name: v.string(),
  /** The history entry that would have been fatal, and its cause. */
  entry: v.string(),
  cause: v.string(),
  answer: v.optional(v.picklist([...ANSWERS, "undone"])),
  receipts: receiptsSchema,
});
type Question = v.InferOutput<typeof deathSchema>;

/** Why the question can no longer be answered with a death. */
function lapseOf({ actor: uuid, entry, name }: Question): Phrase | null {
  const actor = characterAt(uuid);
  if (!actor) return phrase("Exhaustion.ActorGone");
  const causes = fatalWith(actor, entry);
  if (causes.length === 0) return phrase("Exhaustion.Death.CauseUndone");
  if (causes.every(({ spared }) => spared)) return phrase("Exhaustion.Death.Answer.spared", { name });
  const level = exhaustionOf(actor);
  if (level >= DEATH_LEVEL) return phrase("Exhaustion.Death.AlreadyDead", { name });
  if (level < DEATH_LEVEL - 1) return phrase("Exhaustion.Death.Recovered", { name });
  // Coming back to the fifth level does not open the question again.
  const history = historyOf(actor);
  const isUndoneItself = history.some(({ id, undone }) => id === entry && undone);
  const isOpen = awaitingDeath(history).some((each) => (isUndoneItself ? causes.includes(each) : each.id === entry));
  return isOpen ? null : phrase("Exhaustion.Death.Fell", { name });
}

/** A death can also be undone from the history. */
const isUndone = ({ answer, receipts }: Question) =>
  answer === "undone" || (receipts.length > 0 && !receipts.some((each) => reversalOf(each.kind).stands(each)));

/** The death stands in the history, and a later entry has lowered the level. */
function isRevived({ actor: uuid, answer }: Question) {
  const actor = characterAt(uuid);
  return answer === "confirmed" && !!actor && exhaustionOf(actor) < DEATH_LEVEL;
}

function outcomeOf(question: Question): Phrase | null {
  const answer = isUndone(question) ? "undone" : isRevived(question) ? "revived" : question.answer;
  return answer ? phrase(`Exhaustion.Death.Answer.${answer}`, { name: question.name }) : lapseOf(question);
}

const deathCard = defineCard("death", deathSchema, {
  template: "death",
  page: "exhaustion",
  view(question) {
    const [{ name, cause }, outcome] = [question, outcomeOf(question)];
    const choices = [
      { action: "spared", label: "GRIT.Exhaustion.Death.Spare" },
      { action: "confirmed", label: "GRIT.Exhaustion.Death.Confirm" },
    ];
    return {
      title: say("Exhaustion.Death.Title", { name }),
      text: say("Exhaustion.Death.Text", { name, cause }),
      outcome: outcome && say(outcome),
      spent:
        !!outcome &&
        (question.answer !== "confirmed" || isRevived(question)) &&
        say(question.answer === "spared" ? "Spent.spared" : "Spent.lapsed"),
      gmButtons: outcome ? [] : choices,
    };
  },
  faces: ({ actor }) => [faceAt(actor)],
  follows: outcomeOf,
  undo: {
    receipts: (question) => (question.answer === "confirmed" && !isRevived(question) ? question.receipts : null),
    isUndone,
    undone: (question) => ({ ...question, answer: "undone" as const, receipts: [] }),
  },
});

/** The fatal entries of one moment. A hard day can be fatal several times over, and is still one question. */
function fatalWith(actor: Actor, id: string): HistoryEntry[] {
  const { time } = historyOf(actor).find((entry) => entry.id === id) ?? {};
  return historyOf(actor).filter((entry) => entry.fatal && !entry.undone && entry.time === time);
}

/** One answer serves for all that has brought the creature to the brink. */
function spare(ledger: Ledger, actor: Actor) {
  const history = historyOf(actor);
  const awaiting = awaitingDeath(history);
  return ledger.setFlag(
    actor,
    historyFlag,
    history.map((each) => (awaiting.includes(each) ? { ...each, spared: true } : each)),
  );
}

const decide = defineRequest(
  "exhaustion.death",
  v.object({ id: v.string(), answer: v.picklist(ANSWERS) }),
  async ({ id, answer }, sender) => {
    requireGm(sender);
    const question = deathCard.require(id);
    requireFresh({ isOpen: true }, { isOpen: !question.answer }, { isOpen: "Exhaustion.Death.Answered" });
    const [actor, lapse] = [characterAt(question.actor), lapseOf(question)];
    if (lapse) refuse(lapse);
    await transact(async (ledger) => {
      const cause = say("Exhaustion.Death.Cause", { cause: question.cause });
      if (actor && answer === "confirmed") await exhaustToDeath(ledger, actor, cause);
      const { receipts } = ledger;
      await allOf(
        actor && answer === "spared" && spare(ledger, actor),
        deathCard.update(id, { ...question, answer, receipts }, ledger),
      );
    });
  },
);

deathCard.onClick(Object.fromEntries(ANSWERS.map((answer) => [answer, ({ id }) => decide({ id, answer })])));

const cardId = (entry: HistoryEntry) => stableId("death", entry.id);

async function askAboutDeath(actor: Actor, entry: HistoryEntry) {
  const awaiting = awaitingDeath(historyOf(actor));
  const cards = fatalWith(actor, entry.id).flatMap(
    (each) => (awaiting.includes(each) && deathCard.read(cardId(each))) || [],
  );
  if (!awaiting.some(({ id }) => id === entry.id) || cards.some((card) => !card.answer)) return;
  const state = { actor: uuidOf(actor), name: ownName(actor), entry: entry.id, cause: entry.cause, receipts: [] };
  await deathCard.post(state, { id: cardId(entry), whisper: gmIds() });
}

/** Read from the history, since the writer may have changed since the entry was made. */
export function watchDeaths() {
  Hooks.on("updateActor", (actor, changes) => {
    const entry = historyFlag.changedIn(changes) ? historyOf(actor).at(-1) : undefined;
    if (entry?.fatal) onWriter(() => askAboutDeath(actor, entry));
  });
}
