import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { idOf, type Data } from "../../adapter/documents";
import { ownName } from "../../adapter/snapshot";
import { ask } from "../../core/dialogs";
import type { Ledger } from "../../core/ledger";
import { isSame } from "../../core/receipts";
import { parseInput } from "../../core/refusal";
import { between } from "../../core/schemas";
import { allOf, together } from "../../core/together";
import { transactLocally } from "../../core/transactions";
import { fromShown, toShown, unitName } from "../../core/units";
import { say } from "../../core/wording";
import { soundsLikeFare } from "../../rules/travel/recognise";
import { PINT, SUPPLY_KINDS } from "../../rules/travel/supplies";
import { EXEMPTIONS, exemptionsFlag } from "../../state/exemptions";
import { isMarkable, markFlag, markSchema, openedFlag, unmarkedSupply } from "../../state/packs";
import { trueSelf } from "../../state/shapes";

type Mark = v.InferOutput<typeof markSchema>;

const WORTH = { least: 0.001, most: 10_000 };
const FIELDS = { worth: "Supplies.Worth", water: "Supplies.WaterWorth" };

/** What a kind's `worth` is measured in. Berries are counted, and so is what is neither. */
const MEASURES = { food: "food", both: "food", water: "water", berries: "berries", none: "berries" } as const;

function isLikely(item: Item): boolean {
  if (markFlag.read(item) ?? unmarkedSupply(item)) return true;
  const kind = item.system.type?.value ?? "";
  if (item.type === "consumable" && kind === "food") return true;
  const isPlain = item.type === "loot" || (item.type === "consumable" && ["", "trinket"].includes(kind));
  return isPlain && soundsLikeFare(item.name);
}

/** An item's mark, in the world's units. */
function rowOf(item: Item) {
  const { kind, worth, water }: Mark = markFlag.read(item) ?? unmarkedSupply(item) ?? { kind: "none", worth: 1 };
  const gallons = water ?? (kind === "both" ? worth : PINT);
  const mark = { kind, worth: toShown(MEASURES[kind], worth), water: toShown("water", gallons) };
  return { item, id: idOf(item), name: item.name, isLikely: isLikely(item), mark };
}

type Row = ReturnType<typeof rowOf>;

function formFor(rows: Row[], exempt: readonly string[] | null) {
  const kinds = ["none", ...SUPPLY_KINDS, "both"].map((kind) => [kind, say(`Supplies.Kind.${kind}`)] as const);
  const others = rows.filter((row) => !row.isLikely);
  return {
    exemptions:
      exempt && EXEMPTIONS.map((name) => ({ name, label: say(`Supplies.Exempt.${name}`), on: exempt.includes(name) })),
    units: { food: unitName("food"), water: unitName("water") },
    kinds: Object.fromEntries(kinds),
    range: WORTH,
    hasItems: rows.length > 0,
    likely: rows.filter((row) => row.isLikely),
    others,
    othersLabel: say("Supplies.Others", { count: others.length }),
  };
}

/** Writes only what was changed in the form, so that someone else's change meanwhile stays. */
function saveMark(ledger: Ledger, { item, id, mark: before }: Row, values: Data) {
  const typed = { kind: values[`kind-${id}`], worth: values[`worth-${id}`], water: values[`water-${id}`] };
  const { kind, worth, water = 0 } = parseInput(markSchema, typed);
  if (!item.parent?.items.has(id) || isSame({ kind, worth, water }, before)) return null;
  const mark = {
    kind,
    worth: fromShown(MEASURES[kind], worth),
    ...(kind === "both" && { water: fromShown("water", water) }),
  };
  // What has been opened of it was counted in the old measure.
  const isStale = MEASURES[kind] !== MEASURES[before.kind] && !!openedFlag.read(item);
  return ledger.update(item, { ...markFlag.change(item, mark), ...(isStale && openedFlag.change(item, 0)) });
}

/** Which of an actor's items are supplies, which is its owner's to say, and what a creature needs, which is the GM's. */
export async function editMarks(actor: Actor) {
  const items = trueSelf(actor).items.filter(isMarkable);
  const rows = items.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang)).map(rowOf);
  const exempt = game.user.isGM && isCreature(actor) ? (exemptionsFlag.read(actor) ?? []) : null;
  const fields = rows.flatMap(({ id, name }) =>
    Object.entries(FIELDS).map(
      ([field, key]) => [`${field}-${id}`, say("Error.FieldOf", { field: say(key), of: name })] as const,
    ),
  );
  const answer = await ask({
    title: say("Supplies.TitleFor", { name: ownName(actor) }),
    form: ["needs/marks", formFor(rows, exempt)],
    schema: v.looseObject(Object.fromEntries(fields.map(([name]) => [name, between(WORTH.least, WORTH.most)]))),
    labels: Object.fromEntries(fields),
    buttons: [{ action: "save", label: say("Supplies.Save") }],
  });
  if (!answer) return;
  const values: Data = answer.values;
  const ticked = EXEMPTIONS.filter((name) => values[name]);
  await transactLocally((ledger) =>
    allOf(
      together(rows, (row) => saveMark(ledger, row, values)),
      !!exempt && !isSame(ticked, exempt) && ledger.setFlag(actor, exemptionsFlag, ticked),
    ),
  );
}
