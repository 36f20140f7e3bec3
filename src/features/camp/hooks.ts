import { uuidOf } from "../../adapter/documents";
import { onHitPoints, onInitiative, onSpellCast } from "../../adapter/events";
import { EFFECT_HOOKS } from "../../adapter/hooks";
import { isOurs } from "../../adapter/module";
import { bearerOf } from "../../adapter/statuses";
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
import { followReplacement } from "./replacement";
import { followRewind } from "./rewind";
import { onSleepCleared, wakeUp } from "./sleep";
import { camperOf, nightStore, requireNight } from "./state";
import { wakeByHand } from "./waking";

/** Brings the night in line with the clock, the switches and the actors. `left` is where a clock that was set back stood. */
function review(left?: number) {
  if (!nightStore.read()) return;
  onWriter(async () => {
    if (!nightStore.read()) return;
    if (!isOn("camp") || requireNight().campers.length === 0) await endNight("cancel");
    else await changeNight((night, ledger) => followRewind(ledger, night, left));
  });
}

function reviewFor(actor: Actor | null) {
  if (camperOf(actor)) review();
}

/** What a camper wears, what keeps it from its watch, and what shape it is in. */
function watchSheets() {
  for (const name of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(name, (item: Item) => reviewFor(item.type === "equipment" ? item.actor : null));
  for (const name of EFFECT_HOOKS) Hooks.on(name, (effect: ActiveEffect) => reviewFor(bearerOf(effect)));
  Hooks.on("createActor", reviewFor);
  Hooks.on("updateActor", (_actor, changes) => {
    if (restRecordFlag.changedIn(changes) || foundry.utils.hasProperty(changes, "flags.dnd5e")) review();
  });
  Hooks.on("updateToken", (token, changes) => {
    if ("actorId" in changes) reviewFor(token.actor);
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
  for (const name of ["writerReady", "switchChanged"] as const) Hooks.on(`gritAndGrapple.${name}`, () => review());
  Hooks.on("gritAndGrapple.preRest", mayRest);
  Hooks.on("gritAndGrapple.cleanup", (tasks) => {
    if (nightStore.read()) tasks.push(() => endNight("cancel"));
  });
  Hooks.on("updateWorldTime", (time, delta, options) => {
    if (delta < 0 || !isOurs(options)) review(time - delta);
  });
  Hooks.on("deleteToken", followReplacement);
  for (const name of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(name, () => review());

  onHitPoints((actor) => {
    if (camperOf(actor)) onWriter(() => noteDamage(actor));
  }, reviewFor);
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
  // After the above, or a sleeper who is woken by hand would first be put back to sleep.
  watchSheets();
}
