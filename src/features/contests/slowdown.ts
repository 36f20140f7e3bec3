import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { createDoc, deleteDoc, tokenAt } from "../../adapter/documents";
import { halfSpeed } from "../../adapter/half-speed";
import { stableId } from "../../adapter/module";
import { sizeOf } from "../../adapter/snapshot";
import { defineEffect } from "../../core/effects";
import { figures } from "../../core/figures";
import { isOn } from "../../core/house-rules";
import { say } from "../../core/wording";
import { isSlowedByHolding } from "../../rules/contests";
import { carriesFreely } from "../../rules/hold-features";
import { featuresOf } from "../../state/hold-features";
import { gripEffect } from "../../state/holds";

export const slowEffect = defineEffect("slowed", v.object({ multiplied: v.boolean() }));

/** On the writer: halves the speed of a creature while it holds someone too big to carry freely. */
export async function updateSlowdown(actor: Actor) {
  const heldSizes = gripEffect.on(actor).flatMap(({ data }) => {
    const held = tokenAt(data.held)?.actor;
    return held && isCreature(held) && !data.isBySpell ? sizeOf(held) : [];
  });
  const burdens = heldSizes.filter((size) => !carriesFreely(featuresOf(actor), sizeOf(actor), size));
  const halving = isOn("holdSlows") && isSlowedByHolding(sizeOf(actor), burdens, figures()) ? halfSpeed(actor) : null;
  const multiplied = !!halving?.changes.length;
  for (const { effect, data } of slowEffect.on(actor))
    if (!halving || data.multiplied !== multiplied) await deleteDoc(effect);
  if (!halving || slowEffect.on(actor).length > 0) return;
  const spec = {
    id: stableId("slowed"),
    name: say("Hold.Slowed"),
    description: say("Hold.SlowedHint"),
    img: "icons/svg/anchor.svg",
  };
  await createDoc("ActiveEffect", slowEffect.data({ ...spec, ...halving }, { multiplied }), actor);
}
