import { actorAt } from "../../adapter/documents";
import { maySee, maySeeRoll } from "../../core/audience";
import { faceAt } from "../../core/faces";
import { listOf, say } from "../../core/wording";
import { pendingIn } from "../../rules/travel/play";
import { linesView } from "./lines";
import { morningView } from "./morning-view";
import type { SaveRun } from "./save-run";
import { sameSave, type Saved } from "./saves";

type Round = SaveRun["rounds"][number];
type Row = Round["results"][number];

/** What a decided save came to, and for its owners how. */
function outcomeView(row: Row, saved: Saved | undefined, isOpen: boolean) {
  const gained = row.to > row.level ? (row.levels ?? row.to - row.level) : 0;
  const { formula = "", faces = [] } = saved?.roll ?? {};
  return {
    tone: gained ? "bad" : "good",
    total: row.dc === null ? "" : String(row.total),
    text: gained
      ? say(row.dc === null ? "Travel.Saves.Suffers" : "Travel.Saves.Gained", { count: gained })
      : say("Travel.Saves.Saved"),
    how:
      saved &&
      maySee("tactics", actorAt(row.uuid)) &&
      say("Travel.Saves.How", { formula, faces: faces.join(), bonus: saved.bonus }),
    takesBonus: !!saved && isOpen && game.user.isGM,
  };
}

function rowView(row: Row, { saves, status }: SaveRun) {
  const { step, uuid, name, dc, disadvantage, pending } = row;
  const saved = row.total === null ? undefined : saves.find(sameSave(row));
  const terms = [dc === null ? say("Travel.Saves.NoSave") : say("Travel.Saves.Dc", { dc })];
  if (disadvantage || row.isWeary) terms.push(say("Travel.Saves.Disadvantage"));
  const base = { step, uuid, name, face: faceAt(uuid), terms: terms.join(", ") };
  if (pending) return status === "open" && actorAt(uuid)?.isOwner ? { ...base, mayRoll: true } : { ...base, hint: "…" };
  if (saved && !maySeeRoll(saved.roll)) return { ...base, hint: say("Travel.Saves.Hidden") };
  return { ...base, outcome: outcomeView(row, saved, status === "open") };
}

/** A round with no save in it takes a line for each number of levels. */
function sureLines({ label, results }: Round): string[] {
  const gainOf = ({ levels, to, level }: Row) => levels ?? to - level;
  return [...new Set(results.map(gainOf))].map((count) => {
    const names = listOf(results.filter((row) => gainOf(row) === count).map(({ name }) => name));
    return say("Travel.Saves.Sure", { label, names, count });
  });
}

/** What a round came to, in a few words, as far as this user saw the rolls. */
function verdictOf(rows: ReturnType<typeof rowView>[]) {
  const names = rows.flatMap((row) => ("outcome" in row && row.outcome.tone === "bad" ? row.name : []));
  if (names.length > 0)
    return { tone: "bad", text: say("Travel.Saves.Failed", { names: listOf(names), count: names.length }) };
  return rows.every((row) => "outcome" in row)
    ? { tone: "good", text: say("Travel.Saves.AllSaved") }
    : { text: say("Travel.Saves.Hidden") };
}

/** On a card of several rounds, one that is decided folds to its verdict. */
function roundView(round: Round, run: SaveRun) {
  const { label, hour = 1, results } = round;
  const haltAfter = run.status === "open" && game.user.isGM && hour - 1;
  if (results.every(({ dc }) => dc === null)) return { sure: sureLines(round) };
  const rows = results.map((row) => rowView(row, run));
  const isFolded = run.rounds.length > 1 && !results.some(({ pending }) => pending);
  return { label: label !== run.title && label, haltAfter, rows, verdict: isFolded && verdictOf(rows) };
}

const ANSWERS = {
  food: [{ action: "ate", label: "GRIT.Needs.Answer.ate" }],
  water: [
    { action: "drank", label: "GRIT.Needs.Answer.drank" },
    { action: "refill", label: "GRIT.Needs.Answer.refill", hint: "GRIT.Needs.RefillHint" },
  ],
  sleep: [{ action: "slept", label: "GRIT.Needs.Answer.slept" }],
};

const answersTo = (open: SaveRun["open"] = ["sleep"]) => (game.user.isGM ? open.flatMap((need) => ANSWERS[need]) : []);

/** After a jump of the clock, the card is only the GM's choice. */
const jumpView = ({ title, jump, open = ["sleep"] }: SaveRun) => ({
  title,
  note: say(open.join() === "sleep" ? "Travel.Saves.Jump" : "Needs.Jump", { count: jump }),
  gmButtons: [
    { action: "downtime", label: "GRIT.Travel.Downtime.Button" },
    { action: "ask", label: "GRIT.Travel.Saves.Ask" },
  ],
  answers: answersTo(open),
});

export function savesView(run: SaveRun) {
  const { title, status, day, rounds, morning } = run;
  const isOpen = status === "open";
  if (isOpen && run.jump > 0) return jumpView(run);
  const waiting = pendingIn(rounds).map(({ name }) => name);
  const hasChecks = !!morning?.rows.some(({ due }) => due.length > 0);
  const ready = game.user.isGM ? "Travel.Saves.ReadyForYou" : "Travel.Saves.Ready";
  const idle = say(hasChecks ? "Travel.Morning.Waiting" : ready);
  const standing = waiting.length > 0 ? say("Travel.Saves.Waiting", { names: listOf(waiting) }) : idle;
  const gmButtons = [
    ...(day?.haltedAfter ? [{ action: "marchOn", label: "GRIT.Travel.Saves.MarchOn" }] : []),
    ...(waiting.length > 0 || hasChecks ? [{ action: "rollAll", label: "GRIT.Travel.RollAll" }] : []),
    { action: "apply", label: "GRIT.Travel.Apply" },
    ...(day ? [{ action: "cancel", label: "GRIT.Cancel" }] : []),
  ];
  return {
    title,
    spent: !isOpen && say(`Spent.${!day && status === "cancelled" ? "answered" : status}`),
    morning: isOpen && day && morning && morningView(morning, day.plan),
    isUnderWay: run.saves.length > 0 && !hasChecks,
    lines: isOpen ? linesView(day?.checks.lines ?? run.meals ?? []) : [],
    rounds: rounds.map((round) => roundView(round, run)),
    note: day?.haltedAfter && say("Travel.Saves.Halted", { count: day.haltedAfter }),
    standing: isOpen
      ? standing
      : say(!day && status === "cancelled" ? "Needs.Closed" : `Travel.Saves.Closed.${status}`),
    answers: isOpen && !day ? answersTo(run.open) : [],
    gmButtons: isOpen ? gmButtons : [],
  };
}
