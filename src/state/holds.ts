import * as v from "valibot";
import { isRunElsewhere } from "../adapter/coexistence";
import { isCreature } from "../adapter/dnd5e";
import { storedAt, tokenAt, uuidOf } from "../adapter/documents";
import { isGrappling } from "../adapter/grapples";
import { announce } from "../adapter/hooks";
import { sizeOf, snapshot } from "../adapter/snapshot";
import { feetPerCell, positionOf, sceneOf } from "../adapter/tokens";
import { defineEffect } from "../core/effects";
import type { Ledger } from "../core/ledger";
import { postNoticeAbout } from "../core/notice";
import { isSame } from "../core/receipts";
import { refuse } from "../core/refusal";
import { mirrorFlag } from "../core/status-mirror";
import { transact } from "../core/transactions";
import { conditionsAmong, HOLD_CONDITIONS, type Form, type Forms } from "../rules/holds";
import type { Phrase } from "../rules/phrase";

const form = v.object({ actor: v.string(), size: v.number(), width: v.number() });

/**
 * A hold is an effect on each creature, and a Restrain adds one more to each. All carry the same data. On the held
 * creature, an effect that dnd5e applied from an item takes the place of ours.
 */
const holdData = v.object({
  id: v.string(),
  holder: v.string(),
  held: v.string(),
  /** How far apart, in feet, the two may be. */
  reach: v.number(),
  escapeDc: v.optional(v.number()),
  /** The GM allowed it on a creature that was immune from the start. */
  despiteImmunity: v.optional(v.boolean()),
  /** The GM allowed it through a wall, such as a portcullis, that has been between the two ever since. */
  throughWall: v.optional(v.boolean()),
  /** The item that began it gives disadvantage to escape. */
  hardToEscape: v.optional(v.boolean()),
  isBySpell: v.optional(v.boolean()),
  /** The held creature's effects carry these. They are noted here for when its actor is replaced. */
  conditions: v.optional(v.array(v.picklist(HOLD_CONDITIONS))),
  /** The bodies that the two had when the hold was last looked at. */
  forms: v.optional(v.object({ holder: form, held: form })),
});

export type HoldData = v.InferOutput<typeof holdData>;

export const heldEffect = defineEffect("held", holdData);
export const gripEffect = defineEffect("grip", holdData);
export const pinEffect = defineEffect("pin", holdData);

export interface Hold {
  id: string;
  holder: TokenDocument;
  held: TokenDocument;
  data: HoldData;
  restrained: boolean;
}

function holdsWhere(token: TokenDocument, side: "holder" | "held"): Hold[] {
  return (side === "held" ? heldEffect : gripEffect).on(token.actor).flatMap(({ data }, index, all) => {
    if (all.findIndex((other) => other.data.id === data.id) < index) return [];
    // A linked actor's effects show on all its tokens, but the hold belongs to one.
    if (data[side] !== uuidOf(token)) return [];
    const [holder, held] = [tokenAt(data.holder), tokenAt(data.held)];
    const restrained = pinEffect.on(token.actor).some((pin) => pin.data.id === data.id);
    return holder && held ? [{ id: data.id, holder, held, data, restrained }] : [];
  });
}

/** The holds that others have on this token. */
export const holdsOn = (token: TokenDocument) => holdsWhere(token, "held");
/** The holds that this token has on others. */
export const holdsBy = (token: TokenDocument) => holdsWhere(token, "holder");
/** The holds that this token is at either end of. */
export const holdsOf = (token: TokenDocument) => [...holdsOn(token), ...holdsBy(token)];

export const holdBetween = (holder: TokenDocument, held: TokenDocument) =>
  holdsOn(held).find((hold) => hold.holder === holder);

/** The hold that a card or an effect names, while it lasts. A later hold between the same two is another. */
export function holdNamed({ id, held, holder = "" }: Pick<HoldData, "id" | "held"> & { holder?: string }) {
  // Either token may have been replaced, as an unlinked one is when it reverts to its own shape.
  const [heldToken, holderToken] = [tokenAt(held), tokenAt(holder)];
  return (heldToken ? holdsOn(heldToken) : holderToken ? holdsBy(holderToken) : []).find((hold) => hold.id === id);
}

export function actorOf(token: TokenDocument): Actor {
  return token.actor ?? refuse("Error.TokenGone");
}

export const cannotBeHeld = ({ actor }: TokenDocument) => !!actor && snapshot(actor).immunities.includes("grappled");

/** Every effect of any hold on an actor. */
export const holdEffectsOn = (actor: Actor | null) =>
  [pinEffect, gripEffect, heldEffect].flatMap((kind) => kind.on(actor));

/** Removes this hold's own effects and no others. */
export const endHold = (ledger: Ledger, hold: Hold) => ledger.delete(...partsOf(hold).map(({ effect }) => effect));

/** On the writer: ends a hold and says why. The reason can name `{holder}` and `{held}`. Undo lasts only if the reason has gone. */
export async function breakHold(hold: Hold, reason: Phrase) {
  const { holder, held } = hold;
  await transact(async (ledger) => {
    await endHold(ledger, hold);
    const notice = { title: { key: "Hold.Ended" }, lines: [reason], receipts: ledger.receipts };
    await postNoticeAbout({ holder, held }, { ...notice, page: "holds" }, ledger);
  });
  announce("holdEnded", { holder, held });
}

/** The effects of one hold, on both creatures. */
export const partsOf = ({ id, holder, held }: Hold) =>
  [holder, held].flatMap((token) => holdEffectsOn(token.actor)).filter(({ data }) => data.id === id);

/** The held creature's effects that give it Grappled and the hold's conditions. */
const graspsOf = ({ id, held }: Hold) =>
  heldEffect.on(held.actor).flatMap(({ effect, data }) => (data.id === id ? effect : []));

export const conditionsOf = (hold: Hold) => conditionsAmong(graspsOf(hold).flatMap(({ statuses }) => [...statuses]));

function formOf(token: TokenDocument): Form {
  const actor = actorOf(token);
  return { actor: uuidOf(actor), size: sizeOf(actor), width: positionOf(token).width * feetPerCell(sceneOf(token)) };
}

export const formsIn = ({ holder, held }: Pick<Hold, "holder" | "held">): Forms => ({
  holder: formOf(holder),
  held: formOf(held),
});

/** One of the two has changed its shape or size, and the writer has yet to see to it. */
export const isReshaped = (hold: Pick<Hold, "holder" | "held" | "data">) =>
  !!hold.data.forms &&
  [hold.holder, hold.held].every(({ actor }) => isCreature(actor)) &&
  !isSame(hold.data.forms, formsIn(hold));

/** The Grappled effects that are nobody's hold: one switched on by hand, say, or by a trap. */
export function looseGrapplesOn(actor: Actor) {
  // By the flag's presence, so that a hold whose data cannot be read is not taken for one.
  const isLoose = (effect: ActiveEffect) => [heldEffect.flag, mirrorFlag].every(({ path }) => !storedAt(effect, path));
  return actor.effects.filter(
    (effect) => !effect.disabled && isGrappling(effect) && isLoose(effect) && !isRunElsewhere(effect),
  );
}
