import * as v from "valibot";
import { isRefunded } from "../../adapter/gear/activities";
import { resolve } from "../../adapter/documents";
import { inform } from "../../adapter/refusal";
import { defineFlag } from "../../adapter/stored";
import { listOf, say } from "../../adapter/wording";
import type { Carried, ComponentVerdict, Supplied } from "../../rules/gear/components";
import type { Material, Need } from "../../rules/gear/materials";
import { COPPER_PER_GOLD } from "../../rules/gear/prices";
import type { Share } from "../../rules/gear/spending";
import { addToUsageCards } from "./usage-card";

/** On a spell: the answers given to "use this item". */
export const choicesFlag = defineFlag("materials", v.array(v.object({ material: v.string(), item: v.string() })));

const noteSchema = v.object({ text: v.string(), kind: v.picklist(["kept", "spent", "lacking"]) });
type Note = v.InferOutput<typeof noteSchema>;

/** On dnd5e's card for a cast. `chosenFor` is the spell's uuid, where an earlier choice was used. */
export const notesFlag = defineFlag(
  "components",
  v.object({ notes: v.array(noteSchema), chosenFor: v.optional(v.string()) }),
);

export const formatPrice = (copper: number) =>
  say("Components.Gold", { amount: (copper / COPPER_PER_GOLD).toLocaleString(game.i18n.lang) });

function describe({ label, copper, count, focus }: Material): string {
  if (focus) return label;
  const data = { material: label || say("Components.Unnamed"), price: formatPrice(copper) };
  return say(count > 1 ? "Components.WorthEach" : "Components.Worth", data);
}

export const describeNeed = (need: Need) =>
  game.i18n.getListFormatter({ type: "disjunction" }).format(need.map(describe));

function describeShare({ stack, units, shaved }: Share<Carried>): string {
  const price = formatPrice(units * stack.copper + shaved);
  if (shaved > 0) return say("Components.Part", { item: stack.name, price });
  return say("Components.Units", { item: stack.name, count: units, price });
}

function suppliedNotes({ material, shares }: Supplied, spent: boolean): Note[] {
  const items = listOf(shares.map(spent ? describeShare : ({ stack }) => stack.name));
  const notes: Note[] = [
    { kind: spent ? "spent" : "kept", text: say(spent ? "Components.Spent" : "Components.Kept", { items }) },
  ];
  return material.scales ? [...notes, { kind: "kept", text: say("Components.Scales") }] : notes;
}

export function notesOn({ supplied, missing, lacksFocus }: ComponentVerdict, spent: Supplied[]): Note[] {
  const lacks = missing.map((need) => say("Components.CastWithout", { material: describeNeed(need) }));
  if (lacksFocus) lacks.push(say("Components.NoFocus"));
  return [
    // That a cleric holds a holy symbol is not worth a line on every Bless.
    ...supplied.flatMap((each) =>
      each.material.focus && !each.chosen && !spent.includes(each) ? [] : suppliedNotes(each, spent.includes(each)),
    ),
    ...lacks.map((text): Note => ({ kind: "lacking", text })),
  ];
}

function ownedSpell(uuid: string | undefined): Item | null {
  const spell = uuid ? (resolve(uuid) as Item | null) : null;
  return spell?.isOwner && choicesFlag.read(spell)?.length ? spell : null;
}

export function registerComponentNotes() {
  addToUsageCards(notesFlag, {
    template: "gear/components",
    page: "gear",
    view: ({ notes, chosenFor }, message) => ({
      notes: notes.map(({ text, kind }) => ({
        text,
        bad: kind === "lacking",
        refunded: kind === "spent" && isRefunded(message),
      })),
      forget: ownedSpell(chosenFor) !== null,
    }),
    async press({ chosenFor }) {
      const spell = ownedSpell(chosenFor);
      if (spell) await choicesFlag.write(spell, []);
      inform(say("Components.Forgotten"));
    },
  });
}
