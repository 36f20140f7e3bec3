import { actorAt, actorsWithEffects, deleteDoc, tokenAt, uuidOf } from "../../adapter/documents";
import { endOf, isBookkeeping, isTeleport, type Move } from "../../adapter/movement/moves";
import { bearerOf } from "../../adapter/statuses";
import { reachBetween, sceneOf } from "../../adapter/tokens";
import { onWriter } from "../../core/writer";
import { distance } from "../../rules/movement/geometry";
import { overlap } from "../../state/occupants";
import { passageEffect, turnAround } from "../../state/passage";
import { trueSelf } from "../../state/shapes";
import { partWay } from "../../state/survey";

/** The uuids of the actors that may have a passage, so that no turn has to look through all the others. */
const bearers = new Set<string>();

function note(actor: Actor | null) {
  if (actor && passageEffect.on(actor).length > 0) bearers.add(uuidOf(actor));
}

/** Any change of turn ends a passage, backwards too, as does the start or end of a combat or the loss of a token. */
async function removeLapsed() {
  for (const uuid of [...bearers]) {
    const actor = actorAt(uuid);
    for (const { effect, data } of passageEffect.on(actor)) {
      const mover = tokenAt(data.mover);
      if (mover?.actor !== actor || !tokenAt(data.through) || data.turn !== turnAround(mover)) await deleteDoc(effect);
    }
    if (passageEffect.on(actor).length === 0) bearers.delete(uuid);
  }
}

function passesThrough({ token, path }: Move, other: TokenDocument): boolean {
  return path.some((to, index) => {
    const from = isTeleport(to) ? to : (path[index - 1] ?? to);
    const steps = Math.ceil((2 * distance(from, to)) / sceneOf(token).grid.size);
    return Array.from({ length: steps + 1 }, (_, step) => partWay(to, from, step / (steps || 1))).some((position) =>
      overlap(token, position, other),
    );
  });
}

/** Out of combat there is no turn to end, so a passage lasts until the creature has crossed or has walked away. */
export async function spendPassages(move: Move) {
  const { token, path } = move;
  for (const { effect, data } of passageEffect.on(token.actor)) {
    const other = tokenAt(data.through);
    if (data.turn || data.mover !== uuidOf(token) || !other || isBookkeeping(move)) continue;
    const hasLeft = reachBetween(token, other, endOf(move)) > reachBetween(token, other, path[0]);
    if (!overlap(token, endOf(move), other) && (hasLeft || passesThrough(move, other))) await deleteDoc(effect);
  }
}

export function watchPassages() {
  function sweep() {
    if (bearers.size > 0) onWriter(removeLapsed);
  }
  Hooks.on("createActiveEffect", (effect) => {
    if (!passageEffect.flag.read(effect)) return;
    note(bearerOf(effect));
    // Undoing an undo can bring one back after its turn.
    sweep();
  });
  // A pasted token is a copy of its original, effects and all.
  Hooks.on("createToken", (token) => {
    note(token.actor);
    sweep();
  });
  // So is a duplicated actor or scene, and a new shape, whose passage stands once the token has gone over to it.
  Hooks.on("createActor", (actor) => {
    note(actor);
    if (trueSelf(actor) === actor) sweep();
  });
  Hooks.on("createScene", () => {
    actorsWithEffects().forEach(note);
    sweep();
  });
  Hooks.on("updateToken", (_token, changes) => {
    if ("actorId" in changes) sweep();
  });
  for (const hook of ["updateCombat", "combatTurnChange", "deleteCombat", "deleteToken", "deleteScene"] as const) {
    Hooks.on(hook, sweep);
  }
  Hooks.on("gritAndGrapple.writerReady", () => {
    actorsWithEffects().forEach(note);
    sweep();
  });
}
