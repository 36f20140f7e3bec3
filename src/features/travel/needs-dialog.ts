import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { idOf, type Data } from "../../adapter/documents";
import { ask } from "../../core/dialogs";
import { parseInput } from "../../core/refusal";
import { between } from "../../core/schemas";
import { transactLocally } from "../../core/transactions";
import { fromShown, toShown, unitName } from "../../core/units";
import { say } from "../../core/wording";
import { SUPPLY_KINDS } from "../../rules/travel/supplies";
import { EXEMPTIONS, exemptionsFlag } from "../../state/exemptions";
import { isMarkable, markFlag, markSchema, unmarkedSupply } from "../../state/packs";

const WORTH = { least: 0.001, most: 10_000 };

/** An item's mark, in the world's units. */
function rowOf(item: Item) {
  const { kind, worth } = markFlag.read(item) ?? unmarkedSupply(item) ?? { kind: "none" as const, worth: 1 };
  return {
    item,
    id: idOf(item),
    name: item.name,
    kind,
    worth: kind === "none" || kind === "both" ? worth : toShown(kind, worth),
  };
}

type Row = ReturnType<typeof rowOf>;

function formFor(rows: Row[], exempt: readonly string[] | null) {
  const kinds = ["none", ...SUPPLY_KINDS, "both"].map((kind) => [kind, say(`Supplies.Kind.${kind}`)] as const);
  return {
    exemptions:
      exempt && EXEMPTIONS.map((name) => ({ name, label: say(`Supplies.Exempt.${name}`), on: exempt.includes(name) })),
    hint: say("Supplies.MarkHint", { food: unitName("food"), water: unitName("water") }),
    kinds: Object.fromEntries(kinds),
    range: WORTH,
    rows,
  };
}

/** What a creature needs, which is the GM's to say, and which of its items are supplies, which is its owner's. */
export async function editNeeds(actor: Actor) {
  const rows = actor.items.filter(isMarkable).map(rowOf);
  const exempt = game.user.isGM && isCreature(actor) ? (exemptionsFlag.read(actor) ?? []) : null;
  const worths = rows.map(({ id }) => [`worth-${id}`, between(WORTH.least, WORTH.most)] as const);
  const answer = await ask({
    title: say("Supplies.TitleFor", { name: actor.name }),
    form: ["travel/needs", formFor(rows, exempt)],
    schema: v.looseObject(Object.fromEntries(worths)),
    labels: Object.fromEntries(
      rows.map(({ id, name }) => [`worth-${id}`, say("Error.FieldOf", { field: say("Supplies.Worth"), of: name })]),
    ),
    buttons: [{ action: "save", label: say("Supplies.Save") }],
  });
  if (!answer) return;
  const values: Data = answer.values;
  await transactLocally(async (ledger) => {
    for (const { item, id, ...before } of rows) {
      const { kind, worth } = parseInput(markSchema, { kind: values[`kind-${id}`], worth: values[`worth-${id}`] });
      if (!actor.items.has(id) || (kind === before.kind && worth === before.worth)) continue;
      await ledger.setFlag(item, markFlag, {
        kind,
        worth: kind === "none" || kind === "both" ? worth : fromShown(kind, worth),
      });
    }
    const ticked = EXEMPTIONS.filter((name) => values[name]);
    if (exempt) await ledger.setFlag(actor, exemptionsFlag, ticked);
  });
}
