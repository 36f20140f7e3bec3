import { isCreature } from "../../adapter/dnd5e";
import { isOn } from "../../core/house-rules";
import { isSame } from "../../core/receipts";
import { together } from "../../core/together";
import { transact } from "../../core/transactions";
import { onWriter } from "../../core/writer";
import { caughtUp, rewound, type Needs } from "../../rules/needs";
import { dayClock, hasRecord, storedNeeds, storeNeeds } from "../../state/needs";

/** On the writer. */
function bringInLine(change: (needs: Needs) => Needs) {
  const actors = game.actors.filter((actor) => isCreature(actor) && hasRecord(actor));
  return transact((ledger) =>
    together(actors, (actor) => {
      const needs = storedNeeds(actor);
      const changed = change(needs);
      return !isSame(changed, needs) && storeNeeds(ledger, actor, changed);
    }),
  );
}

/** Keeps every record in step with a clock that is set back, and with the switch that starts the tracking. */
export function watchRecords() {
  const rewind = () => onWriter(() => bringInLine((needs) => rewound(needs, dayClock())));
  Hooks.on("updateWorldTime", (_time, delta) => {
    if (delta < 0) rewind();
  });
  Hooks.on("gritAndGrapple.writerReady", rewind);
  Hooks.on("gritAndGrapple.switchChanged", (rule) => {
    // The days before it was switched on were nobody's to track.
    if (rule === "trackSupplies" && isOn(rule))
      onWriter(() => bringInLine((needs) => caughtUp(needs, dayClock(), false, () => true)));
  });
}
