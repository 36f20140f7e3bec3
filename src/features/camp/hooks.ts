import { onHitPoints, onInitiative, onSpellCast } from "../../adapter/camp/events";
import { onSleepCleared, wakeUp } from "../../adapter/camp/sleep";
import { uuidOf } from "../../adapter/documents";
import { isOn } from "../../adapter/house-rules";
import { transact } from "../../adapter/ledger";
import { isOurs } from "../../adapter/module";
import { attempt, warn } from "../../adapter/refusal";
import { restRecordFlag } from "../../adapter/rest";
import { formatClock } from "../../adapter/time";
import { say } from "../../adapter/wording";
import { onWriter } from "../../adapter/writer";
import { restEnd } from "../../rules/camp/schedule";
import { endNight } from "./ending";
import { noteDamage, noteInitiative, noteSpell } from "./interruptions";
import { changeNight } from "./night";
import { camperOf, nightStore, requireNight } from "./state";
import { wakeByHand } from "./waking";

/** Brings the night in line with the clock, the switches and the actors. */
function review() {
  if (!nightStore.read()) return;
  onWriter(async () => {
    if (!nightStore.read()) return;
    await (isOn("camp") && requireNight().campers.length > 0 ? changeNight(() => undefined) : endNight("cancel"));
  });
}

/** The night's own rest waits for its end. With no GM to end the night, the sheet is the only way, and the camp yields. */
function mayRest(actor: Actor, type: string, { endsAt }: { endsAt?: number }): boolean {
  const night = nightStore.read();
  const camper = camperOf(actor);
  if (!night || !camper || endsAt !== undefined || !game.users.activeGM) return true;
  if (camper.rested || (type === "short" && !night.gritty)) return true;
  warn(say("Camp.Error.InCamp", { name: camper.name, at: formatClock(restEnd(night, camper)) }));
  return false;
}

export function watchNight() {
  Hooks.on("gritAndGrapple.writerReady", review);
  Hooks.on("gritAndGrapple.switchChanged", review);
  Hooks.on("gritAndGrapple.preRest", mayRest);
  Hooks.on("gritAndGrapple.cleanup", (tasks) => {
    if (nightStore.read()) tasks.push(() => endNight("cancel"));
  });
  Hooks.on("updateWorldTime", (_time, _delta, options) => {
    if (!isOurs(options)) review();
  });
  for (const name of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(name, review);
  Hooks.on("updateActor", (_actor, changes) => {
    if (restRecordFlag.changedIn(changes)) review();
  });

  onHitPoints(
    (actor) => {
      if (camperOf(actor)) onWriter(() => noteDamage(actor));
    },
    (actor) => {
      if (camperOf(actor)) review();
    },
  );
  onInitiative((actors, combat) => {
    const uuids = actors.flatMap((actor) => camperOf(actor)?.uuid ?? []);
    if (uuids.length > 0) onWriter(() => noteInitiative(uuids, combat));
  });
  onSpellCast((actor) => {
    if (camperOf(actor) && isOn("interruptions") && game.users.activeGM) void attempt(() => noteSpell(uuidOf(actor)));
  });
  onSleepCleared((actor, userId) => {
    // Also with no night, or no GM, one click must be enough to wake a sleeper.
    const wake = () =>
      camperOf(actor) && game.user.isGM ? wakeByHand(actor) : transact((ledger) => wakeUp(ledger, actor));
    if (game.users.activeGM) onWriter(wake);
    else if (userId === game.user.id) void attempt(wake);
  });
}
