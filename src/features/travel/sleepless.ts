import { membersOf, primaryParty } from "../../adapter/dnd5e";
import { isDead } from "../../adapter/snapshot";
import { lengths, now } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { allOf, together } from "../../core/together";
import { daysOwed, sleptUntil } from "../../rules/travel/sleep";
import { hasExemption, nourish } from "../../state/needs";
import { restRecordFlag } from "../../state/rest";

export const needsSleep = (actor: Actor) => isOn("lostSleep") && !hasExemption(actor, "noSleep") && !isDead(actor);

/** The characters whose sleep the clock follows: the primary party's where there is one, so that the retired rest easy. */
export function trackedSleepers() {
  const party = primaryParty();
  const members = party ? membersOf(party) : [];
  return (members.length > 0 ? members : game.actors.contents).flatMap((actor) => {
    const record = actor.type === "character" && restRecordFlag.read(actor);
    return record && needsSleep(actor) ? { actor, record, owed: daysOwed(record, now(), lengths().day) } : [];
  });
}

export const overdueSleepers = () => trackedSleepers().filter(({ owed }) => owed > 0);

/** Takes these creatures to have slept, and in `fed` days to have eaten and drunk, up to now. */
export async function assumeRested(ledger: Ledger, actors: Iterable<Actor>, fed: boolean) {
  await together(actors, (actor) => {
    const record = restRecordFlag.read(actor);
    return allOf(
      record && ledger.setFlag(actor, restRecordFlag, sleptUntil(record, now())),
      fed && nourish(ledger, actor),
    );
  });
}
