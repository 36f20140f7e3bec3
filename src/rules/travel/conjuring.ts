import { FIGURES } from "../figures";
import type { SupplyKind } from "./supplies";

export interface Conjured {
  kind: SupplyKind;
  amount: number;
  spoils: boolean;
}

const SPELLS: [RegExp, (levelsAbove: number) => Conjured[]][] = [
  [/^good ?berry$/, () => [{ kind: "berries", amount: FIGURES.goodberries, spoils: true }]],
  [
    /^create food (and )?water$/,
    () => [
      { kind: "food", amount: FIGURES.createdFoodPounds, spoils: true },
      { kind: "water", amount: FIGURES.createdFoodGallons, spoils: false },
    ],
  ],
  [
    /^create (or destroy )?water$/,
    (above) => [{ kind: "water", amount: FIGURES.createdWaterGallons * (1 + above), spoils: false }],
  ],
];

/** What a spell adds to the supplies. It is known by its identifier or its name. */
export function conjuredBy(names: string[], levelsAbove: number): Conjured[] {
  const plain = names.map((name) =>
    name
      .toLowerCase()
      .replace(/\(.*/, "")
      .replace(/[^a-z]+/g, " ")
      .trim(),
  );
  return SPELLS.find(([pattern]) => plain.some((name) => pattern.test(name)))?.[1](levelsAbove) ?? [];
}
