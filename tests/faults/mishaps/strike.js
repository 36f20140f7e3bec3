/** What every mishap is made of: starting a step, and cutting in at one of its writes. */
import { click } from "../../support/page.js";
import { ID } from "../world.js";

/** The module's longest wait. */
export const PATIENCE = 15_000;

const isClickable = (control) => control && !control.disabled && !control.closest("fieldset[disabled]");

/** Starts a step, and notes what becomes of a call. */
export function start(step, client, outcome, detail = 1) {
  if (step.control) {
    const control = step.control(client);
    return isClickable(control) && click(client.window, control, { detail });
  }
  const call = { tab: client.window, isAnswered: false };
  outcome.calls.push(call);
  call.answer = (async () => step.call(client))()
    .catch((error) => outcome.thrown.push(error))
    .finally(() => (call.isAnswered = true));
}

const JOURNAL = `${ID}.openTransaction`;

function settingIn({ world }, { documentName, data, updates }) {
  if (documentName !== "Setting") return;
  return data?.[0] ?? { ...world.Setting.find(({ _id }) => _id === updates?.[0]._id), ...updates?.[0] };
}

/** What a write is to the module: it "opens" or "closes" a transaction's record, is its "work", or is someone else's. */
function roleOf(server, step, write) {
  const [setting, { options = {} }] = [settingIn(server, write), write];
  if (setting?.key === JOURNAL) return JSON.parse(setting.value)[1] ? "opens" : "closes";
  return (ID in options || setting?.key?.startsWith(ID) || (step.atomic && "isRest" in options)) && "work";
}

const LONG = /travel|apply|settle|camp.*(run|next|finish|end|begin|undo|back)|day card/;

/** A day or a dawn has some thirty writes, and most other work about four. */
export const anyWrite = ({ random }, step, least = 1) =>
  random.between(least, random.pick(LONG.test(step.name) ? [6, 16, 30] : [3, 5, 8]));

/** Calls back as the module's nth write of this step reaches the server. The write is refused if that gives true. */
export function atWrite({ table: { server }, player }, step, nth, outcome, strike) {
  const roles = [];
  server.failNext((write) => {
    const role = !outcome.isOver && write.userId !== player.user.id && roleOf(server, step, write);
    if (!role || roles.push(role) !== nth) return false;
    const earlier = roles.slice(0, -1).join(" ");
    if (outcome.struck.length === 0) {
      outcome.isInTransaction = /opens work( work| opens)*$/.test(earlier);
      outcome.isInFirstTransaction = roles[0] === "opens" && !earlier.includes("closes");
    }
    outcome.struck.push(`write ${nth}, ${write.action} ${write.documentName}`);
    return strike() === true;
  });
}

/** Starts a step, and has something else begin in the middle of it. Resolves to whether it came to that. */
export async function meanwhile(game, step, outcome, happen, isLost = false) {
  let happening;
  atWrite(game, step, anyWrite(game, step, game.random.pick([1, 3, 3])), outcome, () => {
    happening = Promise.resolve(happen());
    return isLost;
  });
  start(step, step.client, outcome);
  await game.table.elapse(PATIENCE);
  outcome.isOver = true;
  await happening;
  return Boolean(happening);
}
