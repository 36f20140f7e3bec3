import type { Trait } from "../rules/hold-features";
import { resolve } from "./documents";

const EDITIONS = { "2014": 2014, "2024": 2024 } as const;

const idsIn = (uuid: string | null | undefined) => uuid?.split(".") ?? [];

function cluesIn(item: Item) {
  const rules = foundry.utils.getProperty(item, "system.source.rules") as keyof typeof EDITIONS;
  return { names: [item.name, item.identifier], ids: idsIn(item._stats.compendiumSource), edition: EDITIONS[rules] };
}

/** An origin is an item, or an effect or activity of one. Where that item is not at hand, the ids in it still tell. */
function effectTrait({ name, origin }: ActiveEffect): Trait {
  const [uuid] = /^(?!Compendium).*Item\.\w+/.exec(origin ?? "") ?? [];
  const source = uuid ? resolve(uuid) : null;
  const { names = [], ids = [] } = source?.documentName === "Item" ? cluesIn(source as Item) : {};
  return { isEffect: true, names: [name, ...names], ids: [...idsIn(origin), ...ids] };
}

/** A creature's feats, species traits and monster traits, and the effects that are at work on it. */
export const traitsOf = (actor: Actor): Trait[] => [
  ...actor.items.filter(({ type }) => type === "feat").map((item) => ({ isEffect: false, ...cluesIn(item) })),
  ...actor.appliedEffects.map(effectTrait),
];
