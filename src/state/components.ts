import * as v from "valibot";
import { materialLineOf, readySpellsOf } from "../adapter/gear/activities";
import { inventoryOf } from "../adapter/gear/inventory";
import { figures } from "../core/figures";
import { isOn } from "../core/house-rules";
import { defineFlag } from "../core/stored";
import { say } from "../core/wording";
import { judgeComponents, type Answers } from "../rules/gear/components";
import { readMaterials, type Material, type Requirement } from "../rules/gear/materials";
import { isLikely, standInsFor } from "../rules/gear/offers";
import { COPPER_PER_GOLD, pricesIn } from "../rules/gear/prices";

/** What a caster has for their spells, and what they have answered about it. */

/** On a spell: the answers given to "use this item". */
export const choicesFlag = defineFlag(
  "materials",
  v.array(
    v.object({
      material: v.string(),
      item: v.string(),
      copper: v.optional(v.number()),
      isSplit: v.optional(v.boolean()),
    }),
  ),
);

/** On a caster: the items with no price that are worth enough for any spell that wants them. */
export const vouchedFlag = defineFlag(
  "vouched",
  v.array(v.object({ item: v.string(), copper: v.optional(v.number()) })),
);

export const answersFor = (actor: Actor, spell: Item): Answers => ({
  choices: choicesFlag.read(spell) ?? [],
  vouched: vouchedFlag.read(actor) ?? [],
});

export const inGold = (copper: number) => (copper / COPPER_PER_GOLD).toLocaleString(game.i18n.lang);

function describeMaterial({ label, copper, count, focus }: Material): string {
  if (!label) return say("Components.Unnamed", { gp: inGold(copper) });
  const isWhole = focus ?? pricesIn(label).length > 0;
  return isWhole ? label : say("Components.Worth", { material: label, gp: inGold(copper), count });
}

export const describeRequirement = (requirement: Requirement) => requirement.map(describeMaterial).join(" / ");

/** The prepared spells that could not be cast now with no question. Each is judged as if it were the next. */
export function spellsLacking(actor: Actor) {
  if (!isOn("components")) return [];
  const inventory = inventoryOf(actor);
  return readySpellsOf(actor).flatMap((spell) => {
    const line = materialLineOf({ actor, item: spell });
    const answers = answersFor(actor, spell);
    const { missing = [], spare = [] } = line
      ? judgeComponents(readMaterials(line), inventory, figures(), answers)
      : {};
    const mayHave = (material: Material) =>
      standInsFor(
        material,
        spare.filter((item) => isLikely(material, item, figures())),
        figures(),
        answers,
      ).length > 0;
    return missing.length > 0 ? { spell, missing, isQuestion: missing.every((need) => need.some(mayHave)) } : [];
  });
}
