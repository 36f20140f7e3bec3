import { ask } from "../../adapter/dialogs";
import { inventoryOf } from "../../adapter/gear/inventory";
import { isOn } from "../../adapter/house-rules";
import { warn } from "../../adapter/refusal";
import { say } from "../../adapter/wording";
import { answersTo, standInsFor, type Carried, type Choice } from "../../rules/gear/components";
import type { Need } from "../../rules/gear/materials";
import { choicesFlag, describeNeed, formatPrice } from "./component-notes";

const CHOICE_LIMIT = 20;

export const mayCastAnyway = () => game.user.isGM || !isOn("castAnywayForGm");

const describeItem = ({ name, quantity, copper }: Carried) =>
  say("Components.Item", {
    item: name,
    count: quantity,
    price: copper ? formatPrice(copper) : say("Components.NoPrice"),
  });

function rowFor(need: Need, inventory: Carried[], choices: Choice[]) {
  const offers = need.flatMap((material) =>
    standInsFor(material, inventory, choices)
      // Vouching for an item with no price is as good as casting anyway.
      .filter(({ copper }) => copper > 0 || mayCastAnyway())
      .map((item) => ({ label: describeItem(item), choice: { material: material.label, item: item.name } })),
  );
  const near = inventory.filter((item) => item.quantity > 0 && need.some((material) => answersTo(material, item)));
  return {
    need: describeNeed(need),
    consumed: need.some(({ consumed }) => consumed),
    near: near.map(describeItem),
    offers,
  };
}

/** Names what is missing. "again" means that the cast should be judged afresh; null, that it is given up. */
export async function askAboutMissing(actor: Actor, spell: Item, missing: Need[]): Promise<"again" | "anyway" | null> {
  const choices = choicesFlag.read(spell) ?? [];
  const inventory = inventoryOf(actor);
  const rows = missing.map((need) => rowFor(need, inventory, choices));
  const answer = await ask({
    title: say("Components.Missing"),
    lines: [say("Components.Stopped", { name: actor.name, spell: spell.name })],
    form: ["gear/missing", { rows, gmOnly: !mayCastAnyway() }],
    buttons: [
      ...(rows.some(({ offers }) => offers.length > 0) ? [{ action: "use", label: say("Components.UseItem") }] : []),
      ...(mayCastAnyway() ? [{ action: "anyway", label: say("Components.CastAnyway") }] : []),
      { action: "cancel", label: say("Cancel") },
    ],
  });
  if (answer?.action !== "use") return answer?.action === "anyway" ? "anyway" : null;
  const picks = rows.map(({ offers }, row) => offers[Number.parseInt(String(answer.values[`item${row}`]))]);
  const picked = picks.flatMap((offer) => offer?.choice ?? []);
  if (picked.length === 0) warn(say("Components.PickOne"));
  else await choicesFlag.write(spell, [...choices, ...picked].slice(-CHOICE_LIMIT));
  return "again";
}
