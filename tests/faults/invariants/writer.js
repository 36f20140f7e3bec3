import { newCards } from "../state.js";
import { says, WORDING } from "../wording.js";

/** The camp passes over someone who "rested apart". That must not be a rest which the camp itself gave in this step. */
function* campersRestOnce(turn) {
  const { before, after } = turn;
  const night = before.stores.nightInCamp;
  for (const id of night ? newCards(turn, "campSummary") : []) {
    for (const { uuid, name, rested } of after.cards[id].campSummary.night.campers) {
      const [was, lastRest] = [night.campers.find((each) => each.uuid === uuid), before.actors[uuid]?.flags.rest];
      const hadRested = was?.rested || was?.lastRest !== (lastRest?.lastLong?.endedAt ?? null);
      if (rested?.text === WORDING.Camp.Rest.Already && !hadRested) yield `${name} did not rest apart from the camp`;
    }
  }
}

/** At a quiet table no transaction is open, and none has been taken back whose writer was still there. */
export function* oneWriter(turn) {
  const { outcome, before, after, told } = turn;
  if (after.stores.openTransaction) yield "a transaction is still open";
  const lines = [...told, ...outcome.thrown];
  for (const { client, message } of outcome.isHarmed ? [] : lines) {
    const isNews = says(message, WORDING.Error.Interrupted) && !before.stores.interrupted?.includes(client?.user.id);
    if (isNews || says(message, WORDING.Error.TakenOver)) yield `for no reason, a GM was told: ${message}`;
  }
  yield* campersRestOnce(turn);
}
