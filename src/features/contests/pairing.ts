import { formatFeet, isCreature } from "../../adapter/dnd5e";
import { sourceOf } from "../../adapter/grapples";
import { isWalledApart } from "../../adapter/movement/walled-apart";
import { snapshot } from "../../adapter/snapshot";
import { reachBetween, sceneOf, selectedTokens } from "../../adapter/tokens";
import { ask } from "../../core/dialogs";
import { say } from "../../core/wording";
import { isHelpless } from "../../rules/creature";
import type { HoldTerms } from "../../rules/holds";
import { isGrappledToggle, reachOf, type Ends } from "../../state/hold-effects";
import { actorOf, looseGrapplesOn } from "../../state/holds";

/** dnd5e speaks of actors, and a hold is between tokens. */

/** An item used from the sidebar belongs to the actor behind its unlinked tokens. */
const tokensOn = (scene: Scene, actor: Actor) =>
  scene.tokens.filter(
    (token) => (actor.token ? token === actor.token : token.actorId === actor.id) && isCreature(token.actor),
  );

export const isBeyondReach = ({ holder, held }: Ends, terms: HoldTerms) =>
  reachBetween(holder, held) > reachOf(holder, terms) || isWalledApart(holder, held);

/** The likeliest two tokens, on the viewed scene if they meet there. `speaker` is the token that the item's card names. */
export function pairFor(user: Actor, target: Actor | TokenDocument, terms: HoldTerms, speaker?: TokenDocument) {
  // The gravest doubt first.
  const doubtsOf = (pair: Ends) => [
    isHelpless(snapshot(actorOf(pair.holder))),
    isBeyondReach(pair, terms),
    !selectedTokens().includes(pair.holder),
    pair.holder !== speaker,
  ];
  const doubt = (pair: Ends) => doubtsOf(pair).reduce((sum, each) => sum * 2 + Number(each), 0);
  // Asking an unlinked token for its actor makes Foundry build one.
  const isTarget = (token: TokenDocument) =>
    target instanceof TokenDocument
      ? token === target
      : token === target.token || (token.actorLink && token.actorId === target.id && !target.token);
  const pairsOn = (scene: Scene) =>
    scene.tokens
      .filter((held) => isTarget(held) && isCreature(held.actor))
      .flatMap((held) => tokensOn(scene, user).map((holder): Ends => ({ holder, held })))
      .filter(({ holder, held }) => holder.actor !== held.actor)
      .sort((a, b) => doubt(a) - doubt(b) || reachBetween(a.holder, a.held) - reachBetween(b.holder, b.held));
  const scenes =
    target instanceof TokenDocument ? [sceneOf(target)] : [canvas.scene, game.scenes.active, ...game.scenes];
  for (const scene of scenes) {
    const [pair] = scene ? pairsOn(scene) : [];
    if (pair) return pair;
  }
  return null;
}

/** A late click is as likely as an item whose reach is wrong, so the GM says which it is. */
export async function holdsAnyway({ holder, held }: Ends): Promise<boolean> {
  const names = { attacker: holder.name, defender: held.name, distance: formatFeet(reachBetween(holder, held)) };
  const line = say(isWalledApart(holder, held) ? "Hold.BehindWall" : "Hold.BeyondReach", names);
  const buttons = [{ action: "hold", label: say("Hold.Anyway") }];
  return !!(await ask({ title: say("Contest.Title.grapple", names), lines: [line], buttons, dismiss: say("Cancel") }));
}

/** The Grappled that a creature has already and that is plainly this holder's: the bare status, or an effect from it. */
export const grapplesMeantFor = ({ holder, held }: Ends) =>
  looseGrapplesOn(actorOf(held)).filter((effect) => {
    const from = sourceOf(effect)?.actor;
    return isGrappledToggle(effect) || (!!from && (from === holder.actor || from === holder.baseActor));
  });
