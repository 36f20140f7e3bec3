import { isCreature } from "../../adapter/dnd5e";
import { isOn } from "../../core/house-rules";
import { isSame } from "../../core/receipts";
import { together } from "../../core/together";
import { transact } from "../../core/transactions";
import { isWriter, onWriter } from "../../core/writer";
import { assumedSlept, caughtUp, rewound, type Needs } from "../../rules/needs";
import { followedCharacters } from "../../state/company";
import { dayClock, hasRecord, storedNeeds, storeNeeds } from "../../state/needs";
import { formsInStep, trueSelf } from "../../state/shapes";

/** On the writer. */
async function bringInLine(change: (needs: Needs) => Needs, among: Actor[] = game.actors.contents) {
  await formsInStep();
  const actors = among.filter((actor) => isCreature(actor) && trueSelf(actor) === actor && hasRecord(actor));
  return transact((ledger) =>
    together(actors, (actor) => {
      const needs = storedNeeds(actor);
      const changed = change(needs);
      return !isSame(changed, needs) && storeNeeds(ledger, actor, changed);
    }),
  );
}

const untracked = (needs: Needs) => caughtUp(needs, dayClock(), false, () => true);

/** Those whom the clock followed when the writer last looked. */
let followed: Actor[] = [];

/** The days that a character spent away from the party were nobody's to track. */
function welcomeNewcomers() {
  if (!isWriter()) return;
  const before = followed;
  followed = followedCharacters();
  const newcomers = followed.filter((actor) => !before.includes(actor));
  if (newcomers.length > 0)
    onWriter(() => bringInLine((needs) => assumedSlept(untracked(needs), dayClock()), newcomers));
}

/** Keeps every record in step with a clock that is set back, the switch that starts the tracking, and the party. */
export function watchRecords() {
  const rewind = () => onWriter(() => bringInLine((needs) => rewound(needs, dayClock())));
  Hooks.on("updateWorldTime", (_time, delta) => {
    if (delta < 0) rewind();
  });
  Hooks.on("gritAndGrapple.writerReady", rewind);
  Hooks.on("gritAndGrapple.switchChanged", (rule) => {
    // The days before it was switched on were nobody's to track.
    if (rule === "trackSupplies" && isOn(rule)) onWriter(() => bringInLine(untracked));
  });
  Hooks.on("gritAndGrapple.writerReady", () => void (followed = followedCharacters()));
  Hooks.on("updateActor", (_actor, changes) => {
    if ("ownership" in changes || foundry.utils.hasProperty(changes, "system.members")) welcomeNewcomers();
  });
  for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, welcomeNewcomers);
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (key === "dnd5e.primaryParty") welcomeNewcomers();
    });
  }
}
