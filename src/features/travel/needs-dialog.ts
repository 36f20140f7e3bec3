import * as v from "valibot";
import { ask } from "../../adapter/dialogs";
import { isCreature } from "../../adapter/dnd5e";
import { idOf } from "../../adapter/documents";
import { transact } from "../../adapter/ledger";
import { EXEMPTIONS, exemptionsFlag, type Exemption } from "../../adapter/needs";
import { isSame } from "../../adapter/receipts";
import { parseInput } from "../../adapter/refusal";
import { requireGm, requireOwner } from "../../adapter/requests";
import { isMarkable, markFlag, unmarkedSupply } from "../../adapter/travel/packs";
import { fromShown, toShown, unitName } from "../../adapter/travel/units";
import { say } from "../../adapter/wording";
import { SUPPLY_KINDS } from "../../rules/travel/supplies";
import { amount } from "./plan";
import { optionsOf } from "./row-view";

const KINDS = ["none", ...SUPPLY_KINDS] as const;
type Mark = v.InferOutput<typeof markSchema>;

export const markSchema = v.object({
  kind: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(KINDS, "Error.Choice")),
  worth: v.optional(amount(0.001, 10_000), 1),
});

function markOf(item: Item): Mark {
  const { kind, worth } = markFlag.read(item) ?? unmarkedSupply(item) ?? { kind: "none", worth: 1 };
  return { kind, worth };
}

/** Between pounds or gallons and the world's own units. */
const convert = ({ kind, worth }: Mark, by: typeof toShown): Mark => ({
  kind,
  worth: kind === "food" || kind === "water" ? by(kind, worth) : worth,
});

export async function setExemptions(actor: Actor, exemptions: Exemption[]) {
  requireGm(game.user);
  if (!isSame(exemptionsFlag.read(actor) ?? [], exemptions)) await exemptionsFlag.write(actor, exemptions);
}

/** What a creature needs, which is the GM's to say, and which of its items are supplies, which is its owner's. */
export async function editNeeds(actor: Actor) {
  requireOwner(game.user, actor);
  const items = actor.items
    .filter(isMarkable)
    .map((item) => ({ item, mark: convert(markOf(item), toShown) }))
    .sort((a, b) => Number(a.mark.kind === "none") - Number(b.mark.kind === "none"));
  const setsNeeds = game.user.isGM && isCreature(actor);
  const exempt = exemptionsFlag.read(actor) ?? [];
  const kinds = KINDS.map((kind) => [kind, say(`Supplies.Kind.${kind}`)] as const);
  const context = {
    exemptions:
      setsNeeds &&
      EXEMPTIONS.map((name) => ({ name, label: say(`Supplies.Exempt.${name}`), on: exempt.includes(name) })),
    items: items.map(({ item, mark }) => ({
      id: item.id,
      name: item.name,
      worth: mark.worth,
      kinds: optionsOf(kinds, mark.kind),
    })),
    hint: say("Supplies.MarkHint", { food: unitName("food"), water: unitName("water") }),
  };
  const buttons = [{ action: "save", label: say("Supplies.Save") }];
  const title = say("Supplies.TitleFor", { name: actor.name });
  const values = (await ask({ title, form: ["travel/needs", context], buttons }))?.values;
  if (!values) return;
  const changed = items.flatMap(({ item, mark }) => {
    const chosen = parseInput(markSchema, {
      kind: values[`kind-${idOf(item)}`],
      worth: values[`worth-${idOf(item)}`] ?? undefined,
    });
    return isSame(chosen, mark) || !actor.items.has(idOf(item)) ? [] : { item, mark: convert(chosen, fromShown) };
  });
  await transact(async (ledger) => {
    for (const { item, mark } of changed) await ledger.setFlag(item, markFlag, mark);
    if (setsNeeds)
      await setExemptions(
        actor,
        EXEMPTIONS.filter((name) => values[name]),
      );
  });
}
