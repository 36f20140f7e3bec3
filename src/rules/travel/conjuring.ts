import type { Figures } from "../figures";
import type { SupplyKind } from "./supplies";

export interface Conjured {
  kind: SupplyKind;
  amount: number;
  spoils: boolean;
}

const SPELLS: [RegExp, (figures: Figures, levelsAbove: number) => Conjured[]][] = [
  [/^good ?berry$/, (figures) => [{ kind: "berries", amount: figures.goodberries, spoils: true }]],
  [
    /^create food (and )?water$/,
    (figures) => [
      { kind: "food", amount: figures.createdFoodPounds, spoils: true },
      { kind: "water", amount: figures.createdFoodGallons, spoils: false },
    ],
  ],
  [
    /^create (or destroy )?water$/,
    (figures, above) => [{ kind: "water", amount: figures.createdWaterGallons * (1 + above), spoils: false }],
  ],
];

/** What a spell adds to the supplies. It is known by its identifier or its name. */
export function conjuredBy(names: string[], levelsAbove: number, figures: Figures): Conjured[] {
  const plain = names.map((name) =>
    name
      .toLowerCase()
      .replace(/\(.*/, "")
      .replace(/[^a-z]+/g, " ")
      .trim(),
  );
  return SPELLS.find(([pattern]) => plain.some((name) => pattern.test(name)))?.[1](figures, levelsAbove) ?? [];
}
