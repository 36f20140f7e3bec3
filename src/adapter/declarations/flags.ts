import type { Data } from "../documents";
import type { ID } from "../module";

/** Anyone who owns a document can write these, so each has a schema that checks it on reading: see `defineFlag`. */
type OwnFlags = Record<typeof ID, Data>;

type PileFlags = Record<"item-piles", { data: { enabled?: boolean; type?: string } | null }>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    ActiveEffect: OwnFlags & { "chris-premades": { grapple: { tokenId?: string } | null } };
    Actor: OwnFlags &
      PileFlags & {
        dnd5e: { halflingLucky: boolean; initiativeAlert: boolean; reliableTalent: boolean };
        "simple-nutrition-5e": { nutrition: { config?: { trackFood?: boolean; trackWater?: boolean } | null } | null };
      };
    ChatMessage: OwnFlags & { dnd5e: { item: object; targets: { uuid: string }[] } };
    Item: OwnFlags & { dnd5e: { cachedFor: string; spellLevel: { base?: number } | null } };
    Scene: OwnFlags;
    Token: OwnFlags & PileFlags & { Rideable: { GrappledFlag: boolean } };
  }
}
