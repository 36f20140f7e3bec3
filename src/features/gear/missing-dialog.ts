import { inventoryOf } from "../../adapter/gear/inventory";
import { ask } from "../../core/dialogs";
import { isOn } from "../../core/house-rules";
import { warn } from "../../core/refusal";
import { say } from "../../core/wording";
import { answersTo, standInsFor, type Carried } from "../../rules/gear/components";
import type { Requirement } from "../../rules/gear/materials";
import { choicesFlag, describeRequirement, inGold } from "./component-notes";

const CHOICE_LIMIT = 20;

export const mayCastAnyway = () => game.user.isGM || !isOn("castAnywayForGm");

const describeItem = ({ name, quantity, copper }: Carried) =>
  say(copper ? "Components.Item" : "Components.Unpriced", { name, count: quantity, gp: inGold(copper) });

/** Names what is missing. "use" means that the cast should be judged afresh; "cancel", that it is given up. */
export async function askAboutMissing(actor: Actor, spell: Item, missing: Requirement[]) {
  const choices = choicesFlag.read(spell) ?? [];
  const inventory = inventoryOf(actor);
  const anyway = mayCastAnyway();
  const rows = missing.map((requirement) => ({
    legend: describeRequirement(requirement),
    hint: say(requirement[0]?.consumed ? "Components.IsConsumed" : "Components.IsKept"),
    insufficient: inventory
      .filter((item) => requirement.some((material) => answersTo(material, item)))
      .map(describeItem),
    offers: requirement.flatMap((material) =>
      standInsFor(material, inventory, choices)
        // Vouching for an item with no price is as good as casting anyway.
        .filter(({ copper }) => copper > 0 || anyway)
        .map((item) => ({ label: describeItem(item), material: material.label, item: item.name })),
    ),
  }));
  const offered = { use: rows.some(({ offers }) => offers.length > 0), anyway, cancel: true };
  const answer = await ask({
    title: say("Components.Missing"),
    form: ["gear/missing", { rows, anyway, name: actor.name, spell: spell.name }],
    buttons: Object.entries(offered).flatMap(([action, shown]) =>
      shown ? { action, label: say(`Components.Buttons.${action}`) } : [],
    ),
  });
  if (answer?.action === "use") {
    const picked = rows.flatMap(
      ({ offers }, row) => offers[Number.parseInt(String(answer.values[`item${row}`]))] ?? [],
    );
    if (picked.length === 0) warn(say("Components.PickOne"));
    else await choicesFlag.write(spell, [...choices, ...picked].slice(-CHOICE_LIMIT));
  }
  return answer?.action ?? "cancel";
}
