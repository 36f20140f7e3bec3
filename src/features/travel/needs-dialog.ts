import { isCreature } from "../../adapter/dnd5e";
import { idOf } from "../../adapter/documents";
import { ask } from "../../core/dialogs";
import { parseInput } from "../../core/refusal";
import { transactLocally } from "../../core/transactions";
import { fromShown, toShown } from "../../core/units";
import { say } from "../../core/wording";
import { EXEMPTIONS, exemptionsFlag } from "../../state/needs";
import { isMarkable, markFlag, markSchema, unmarkedSupply } from "../../state/packs";

/** What a creature needs, which is the GM's to say, and which of its items are supplies, which is its owner's. */
export async function editNeeds(actor: Actor) {
  const items = actor.items.filter(isMarkable).map((item) => {
    const { kind, worth } = markFlag.read(item) ?? unmarkedSupply(item) ?? { kind: "none" as const, worth: 1 };
    return { item, kind, worth: kind === "none" ? worth : toShown(kind, worth) };
  });
  const exempt = exemptionsFlag.read(actor) ?? [];
  const exemptions =
    game.user.isGM && isCreature(actor) && EXEMPTIONS.map((name) => ({ name, on: exempt.includes(name) }));
  const answer = await ask({
    title: say("Supplies.TitleFor", { name: actor.name }),
    form: ["travel/needs", { exemptions, items }],
    buttons: [{ action: "save", label: say("Supplies.Save") }],
  });
  if (!answer) return;
  const { values } = answer;
  await transactLocally(async (ledger) => {
    for (const { item, ...before } of items) {
      const id = idOf(item);
      const { kind, worth } = parseInput(markSchema, { kind: values[`kind-${id}`], worth: values[`worth-${id}`] });
      if (!actor.items.has(id) || (kind === before.kind && worth === before.worth)) continue;
      await ledger.setFlag(item, markFlag, { kind, worth: kind === "none" ? worth : fromShown(kind, worth) });
    }
    if (exemptions)
      await ledger.setFlag(
        actor,
        exemptionsFlag,
        EXEMPTIONS.filter((name) => values[name]),
      );
  });
}
