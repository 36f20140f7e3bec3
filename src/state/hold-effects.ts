import { hasAutomatedConditions } from "../adapter/coexistence";
import { uuidOf } from "../adapter/documents";
import { statusesOf } from "../adapter/grapples";
import { stableId } from "../adapter/module";
import { isWalledApart } from "../adapter/movement/walled-apart";
import { snapshot } from "../adapter/snapshot";
import { statusEffectId, statusImage } from "../adapter/statuses";
import { reachBetween } from "../adapter/tokens";
import { publicName } from "../core/audience";
import { withoutIcon } from "../core/effects";
import { figures } from "../core/figures";
import { Ledger } from "../core/ledger";
import { mirrorFlag } from "../core/status-mirror";
import { allOf, together } from "../core/together";
import { say } from "../core/wording";
import { armsReach } from "../rules/contests";
import { conditionsAmong, type HoldCondition, type HoldTerms } from "../rules/holds";
import {
  actorOf,
  cannotBeHeld,
  conditionsOf,
  formsIn,
  gripEffect,
  heldEffect,
  partsOf,
  pinEffect,
  type Hold,
  type HoldData,
} from "./holds";

/** Making a hold's effects, and changing its terms. */

export type Ends = Pick<Hold, "holder" | "held">;

/** Sheets show an origin's true name. Automated Conditions needs it all the same, to know who the grappler is. */
export function originOf(holder: TokenDocument): string | undefined {
  const actor = actorOf(holder);
  return hasAutomatedConditions() || publicName(holder) === actor.name ? uuidOf(actor) : undefined;
}

export const ownGraspId = (holdId: string) => stableId(holdId, "held");

/** dnd5e's own effect for each status is kept beside these, and shows the icon. */
export const graspData = ({ holder }: Ends, data: HoldData) =>
  heldEffect.data(
    {
      id: ownGraspId(data.id),
      name: say("Hold.HeldBy", { name: publicName(holder) }),
      description: say("Hold.HeldHint"),
      img: statusImage("grappled"),
      statuses: ["grappled", ...(data.conditions ?? [])],
      origin: originOf(holder),
      icon: false,
    },
    data,
  );

export const gripData = ({ held }: Ends, data: HoldData) =>
  gripEffect.data(
    {
      id: stableId(data.id, "grip"),
      name: say("Hold.Holding", { name: publicName(held) }),
      description: say("Hold.HoldingHint"),
      img: statusImage("grappled"),
      icon: false,
    },
    data,
  );

export const pinData = (data: HoldData) =>
  pinEffect.data(
    {
      id: stableId(data.id, "pin"),
      name: say("Hold.Pinned"),
      description: say("Hold.PinnedHint"),
      img: statusImage("restrained"),
      statuses: ["restrained"],
      icon: false,
    },
    data,
  );

/** dnd5e's own Grappled, as the token's status menu sets it. */
export const isGrappledToggle = (effect: ActiveEffect) => effect.id === statusEffectId("grappled");

const withConditions = (effect: ActiveEffect, conditions: HoldCondition[] = []) => {
  const others = [...effect.statuses].filter((status) => conditionsAmong([status]).length === 0);
  return { statuses: [...others, ...conditions] };
};

/** Makes a Grappled effect of someone else's part of a hold. It keeps its changes, its duration and its origin. */
function claim(ledger: Ledger, effect: ActiveEffect, data: HoldData) {
  if (isGrappledToggle(effect)) return ledger.setFlag(effect, mirrorFlag, true);
  return ledger.update(effect, {
    ...heldEffect.flag.change(effect, data),
    ...withConditions(effect, data.conditions),
    ...withoutIcon(effect),
  });
}

export const reachOf = (holder: TokenDocument, { reach }: HoldTerms) =>
  reach ?? armsReach(snapshot(actorOf(holder)), figures());

export interface Beginning extends HoldTerms {
  /** The Grappled effects that the creature has already, and that this hold accounts for. */
  claimed?: ActiveEffect[];
}

/** A hold that the GM starts beyond the holder's reach, as with a tentacle, keeps that distance as its reach. */
export async function beginHold(ledger: Ledger, holder: TokenDocument, held: TokenDocument, beginning: Beginning = {}) {
  const { claimed = [], ...terms } = beginning;
  const distance = reachBetween(holder, held);
  const ends = { holder, held };
  const data: HoldData = {
    ...terms,
    id: foundry.utils.randomID(),
    holder: uuidOf(holder),
    held: uuidOf(held),
    reach: Math.max(reachOf(holder, terms), Number.isFinite(distance) ? distance : 0),
    despiteImmunity: cannotBeHeld(held),
    throughWall: isWalledApart(holder, held) || undefined,
    conditions: conditionsAmong([...(terms.conditions ?? []), ...claimed.flatMap(statusesOf)]),
    forms: formsIn(ends),
  };
  await allOf(
    claimed.every(isGrappledToggle) && ledger.addEffect(actorOf(held), graspData(ends, data)),
    together(claimed, (effect) => claim(ledger, effect, data)),
    ledger.addEffect(actorOf(holder), gripData(ends, data)),
  );
  return data.id;
}

export const restrainHold = (ledger: Ledger, { holder, held, data }: Hold) =>
  together([held, holder], (token) => ledger.addEffect(actorOf(token), pinData(data)));

/** The update that puts new data on one of a hold's effects. */
export function restated(effect: ActiveEffect, data: HoldData) {
  const { flag } = [heldEffect, gripEffect].find((kind) => kind.flag.read(effect)) ?? pinEffect;
  return flag.change(effect, data);
}

/** Changes the terms of a hold, which may account for more effects from now on. */
export function changeHold(ledger: Ledger, hold: Hold, terms: HoldTerms, claimed: ActiveEffect[] = []) {
  const { reach = hold.data.reach, conditions = conditionsOf(hold) } = terms;
  const data = { ...hold.data, ...terms, reach, conditions };
  const restate = ({ effect }: { effect: ActiveEffect }) =>
    ledger.update(effect, {
      ...restated(effect, data),
      ...(heldEffect.flag.read(effect) && withConditions(effect, conditions)),
    });
  return allOf(
    together(partsOf(hold), restate),
    together(claimed, (effect) => claim(ledger, effect, data)),
  );
}

/** Its effects name the other creature as the table may know it now. */
export function renameHold(hold: Hold) {
  const own = [
    [hold.held, graspData(hold, hold.data)],
    [hold.holder, gripData(hold, hold.data)],
  ] as const;
  return together(own, ([{ actor }, { _id, name }]) => {
    const effect = actor?.effects.get(String(_id));
    return effect && new Ledger().update(effect, { name });
  });
}
