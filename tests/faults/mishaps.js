/** The ways in which a step is carried out: plainly, twice over, or with one of the module's writes going wrong. */
import { click } from "../support/page.js";
import { ID } from "./world.js";

/** The module's longest wait. */
const PATIENCE = 15_000;

const isClickable = (control) => control && !control.disabled && !control.closest("fieldset[disabled]");

/** Starts a step, and notes what becomes of a call. */
function start(step, client, outcome, detail = 1) {
  if (step.control) {
    const control = step.control(client);
    return isClickable(control) && click(client.window, control, { detail });
  }
  outcome.unanswered++;
  outcome.answer = (async () => step.call(client))()
    .catch((error) => outcome.thrown.push(error))
    .finally(() => outcome.unanswered--);
}

function isOurs({ world }, { documentName, options = {}, data, updates }) {
  if (documentName !== "Setting") return ID in options;
  const key = data?.[0].key ?? world.Setting.find(({ _id }) => _id === updates?.[0]._id)?.key;
  return ID in options || key?.startsWith(ID);
}

/** Calls back at the module's nth write of this step. The write is refused if that gives true. */
function atWrite({ table: { server }, writer }, nth, outcome, strike) {
  let seen = 0;
  const userId = writer.user.id;
  server.failNext((write) => {
    if (outcome.isOver || write.userId !== userId || !isOurs(server, write) || ++seen !== nth) return false;
    outcome.struck = `write ${nth}, ${write.action} ${write.documentName}`;
    return strike();
  });
}

const anyWrite = ({ random }) => random.between(1, random.pick([2, 4, 12]));

export const MISHAPS = [
  { name: "", weight: 60, suits: () => true, run: (_game, step, outcome) => start(step, step.client, outcome) },
  {
    name: "double click",
    weight: 14,
    suits: (_game, step) => (step.control ? !step.single : step.guarded),
    async run({ table, random }, step, outcome) {
      start(step, step.client, outcome);
      // On a quick network the first click is answered before the second lands.
      if (step.control && random.chance(0.5)) await table.settle();
      start(step, step.client, outcome, 2);
    },
  },
  {
    name: "both GMs",
    weight: 10,
    suits: ({ gms }, step) => step.guarded && gms.length > 1 && gms.includes(step.client),
    clients: ({ gms }) => gms,
    run: ({ gms }, step, outcome) => gms.forEach((gm) => start(step, gm, outcome)),
  },
  {
    name: "failed write",
    weight: 14,
    suits: (_game, step) => !step.name.startsWith("seat"),
    run(game, step, outcome) {
      atWrite(game, anyWrite(game), outcome, () => true);
      start(step, step.client, outcome);
    },
  },
  {
    name: "reload",
    weight: 9,
    suits: (_game, step) => step.atomic,
    async run(game, step, outcome) {
      const [{ table, writer }, isLost] = [game, game.random.chance(0.5)];
      let reloading;
      atWrite(game, anyWrite(game), outcome, () => {
        reloading = table.reload(writer);
        return isLost;
      });
      start(step, step.client, outcome);
      await table.settle();
      outcome.isOver = true;
      await reloading;
    },
  },
];

/** Gives `{ struck, thrown, unanswered }`: the write that went wrong, the errors of its calls, and the calls still open. */
export async function carryOut(game, step, mishap) {
  const outcome = { struck: "", thrown: [], unanswered: 0, isOver: false };
  await mishap.run(game, step, outcome);
  if (step.name.startsWith("seat")) await outcome.answer;
  // Helpers that settle by themselves go on after the table has gone quiet.
  for (let round = 0; round === 0 || (outcome.unanswered > 0 && round < 20); round++) await game.table.elapse(PATIENCE);
  outcome.isOver = true;
  return outcome;
}
