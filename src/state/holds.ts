import * as v from "valibot";
import { hasAutomatedConditions } from "../adapter/coexistence";
import { tokenAt, uuidOf } from "../adapter/documents";
import { announce } from "../adapter/hooks";
import { stableId } from "../adapter/module";
import { isWalledApart } from "../adapter/movement/walled-apart";
import { snapshot } from "../adapter/snapshot";
import { statusImage } from "../adapter/statuses";
import { reachBetween } from "../adapter/tokens";
import { publicName } from "../core/audience";
import { defineEffect } from "../core/effects";
import type { Ledger } from "../core/ledger";
import { postNoticeAbout } from "../core/notice";
import { refuse } from "../core/refusal";
import { allOf, together } from "../core/together";
import { transact } from "../core/transactions";
import { say } from "../core/wording";
import type { Phrase } from "../rules/phrase";

/** A hold is two effects, one on each creature, and a Restrain adds one more to each. All four carry the same data. */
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
  return (side === "held" ? heldEffect : gripEffect).on(token.actor).flatMap(({ data }) => {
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

export const holdBetween = (holder: TokenDocument, held: TokenDocument) =>
  holdsOn(held).find((hold) => hold.holder === holder);

/** The hold that a card or an effect names, while it lasts. A later hold between the same two is another. */
export function holdNamed({ id, held }: Pick<HoldData, "id" | "held">): Hold | undefined {
  const token = tokenAt(held);
  return token ? holdsOn(token).find((hold) => hold.id === id) : undefined;
}

export function actorOf(token: TokenDocument): Actor {
  return token.actor ?? refuse("Error.TokenGone");
}

export const cannotBeHeld = ({ actor }: TokenDocument) => !!actor && snapshot(actor).immunities.includes("grappled");

/** Sheets show an origin's true name. Automated Conditions needs it all the same, to know who the grappler is. */
function originOf(holder: TokenDocument): string | undefined {
  const actor = actorOf(holder);
  return hasAutomatedConditions() || publicName(holder) === actor.name ? uuidOf(actor) : undefined;
}

/** A hold that the GM starts beyond the holder's reach, as with a tentacle, keeps that distance as its reach. */
export async function beginHold(ledger: Ledger, holder: TokenDocument, held: TokenDocument, escapeDc?: number) {
  const id = foundry.utils.randomID();
  const distance = reachBetween(holder, held);
  const reach = Math.max(snapshot(actorOf(holder)).reach, Number.isFinite(distance) ? distance : 0);
  const data = {
    id,
    holder: uuidOf(holder),
    held: uuidOf(held),
    reach,
    escapeDc,
    despiteImmunity: cannotBeHeld(held),
    throughWall: isWalledApart(holder, held) || undefined,
  };
  const img = statusImage("grappled");
  const grappled = {
    id: stableId(id, "held"),
    name: say("Hold.HeldBy", { name: publicName(holder) }),
    description: say("Hold.HeldHint"),
    img,
    statuses: ["grappled"],
    origin: originOf(holder),
    // dnd5e's own Grappled effect is kept beside this one, and shows the icon.
    icon: false,
  };
  const holding = {
    id: stableId(id, "grip"),
    name: say("Hold.Holding", { name: publicName(held) }),
    description: say("Hold.HoldingHint"),
    img,
    icon: false,
  };
  const [holderActor, heldActor] = [actorOf(holder), actorOf(held)];
  await allOf(
    ledger.addEffect(heldActor, heldEffect.data(grappled, data)),
    ledger.addEffect(holderActor, gripEffect.data(holding, data)),
  );
  return id;
}

export async function restrainHold(ledger: Ledger, { id, holder, held, data }: Hold) {
  const spec = {
    id: stableId(id, "pin"),
    name: say("Hold.Pinned"),
    description: say("Hold.PinnedHint"),
    img: statusImage("restrained"),
    statuses: ["restrained"],
  };
  await together([held, holder], (token) => ledger.addEffect(actorOf(token), pinEffect.data(spec, data)));
}

/** Every effect of any hold on an actor. */
export const holdEffectsOn = (actor: Actor | null) =>
  [pinEffect, gripEffect, heldEffect].flatMap((kind) => kind.on(actor));

/** Removes this hold's own effects and no others. */
export async function endHold(ledger: Ledger, { id, holder, held }: Hold) {
  const parts = [holder, held].flatMap((token) => holdEffectsOn(token.actor)).filter(({ data }) => data.id === id);
  await ledger.delete(...parts.map(({ effect }) => effect));
}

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
