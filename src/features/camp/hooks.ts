import { uuidOf } from "../../adapter/documents";
import { onHitPoints, onInitiative, onSpellCast } from "../../adapter/events";
import { isOurs } from "../../adapter/module";
import { isOn } from "../../core/house-rules";
import { attempt, warn } from "../../core/refusal";
import { formatClock } from "../../core/time-wording";
import { transactLocally } from "../../core/transactions";
import { say } from "../../core/wording";
import { onWriter } from "../../core/writer";
import { restEnd } from "../../rules/camp/schedule";
import { restRecordFlag } from "../../state/needs";
import { endNight } from "./ending";
import { noteDamage, noteInitiative, noteSpell } from "./interruptions";
import { changeNight } from "./night";
import { onSleepCleared, wakeUp } from "./sleep";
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
      camperOf(actor) && game.user.isGM ? wakeByHand(actor) : transactLocally((ledger) => wakeUp(ledger, actor));
    if (game.users.activeGM) onWriter(wake);
    else if (userId === game.user.id) void attempt(wake);
  });
}
