import type { Activity } from "../gear/activities";

/** dnd5e publishes no types. This is the prepared `system` data of its documents, as far as the module reads it. */

export interface CreatureSystem {
  abilities: Record<string, Ability | undefined> & { con: Ability };
  skills: Record<string, Skill | undefined>;
  traits: { size: string; ci: { value: Set<string> } };
  details: { type?: { swarm?: string } };
  attributes: {
    exhaustion: number;
    hp: { value: number; max: number; effectiveMax: number };
    /** Only an NPC's dice have one size. */
    hd: { value: number; max: number; denomination?: number };
    senses: { ranges: { darkvision?: number | null }; units: string | null };
    /** The speeds themselves are where `speedPath` says. */
    movement: {
      units: string;
      bonus: unknown;
      fromSpecies?: Record<string, unknown>;
      ignoredDifficultTerrain?: Set<string>;
    };
  };
}

interface Skill {
  /** The proficiency multiplier. */
  value: number;
  total: number;
  passive: number;
  ability: string;
}

interface Ability {
  value: number;
  mod: number;
  /** The proficiency multiplier of its saves. */
  proficient: number;
  save: { value: number };
}

interface GroupSystem {
  members: { actor: Actor | null }[];
}

interface Physical {
  quantity: number;
  container: string | null;
  identified: boolean;
  properties?: Set<string>;
  price: { value: number; denomination: string };
}

interface Typed {
  type: { value: string; subtype?: string };
}

interface Usable {
  description: { value: string | null };
  activities: { contents: Activity[]; get(id: string): Activity | undefined };
  uses: { max: number | string | null; spent: number; autoDestroy?: boolean };
}

interface Gear extends Physical, Typed, Usable {
  equipped: boolean;
  attuned: boolean;
}

interface Spell extends Usable {
  level: number;
  /** 0 for a spell that is not prepared. */
  prepared: number;
  canPrepare: boolean;
  properties: Set<string>;
  materials: { value: string | null; cost: number | null; consumed: boolean };
}

/** A subtype whose data is not read. */
type Unread = object;

interface ActorSystems {
  character: CreatureSystem;
  npc: CreatureSystem;
  group: GroupSystem;
  encounter: Unread;
  vehicle: Unread;
}

interface ItemSystems {
  weapon: Gear & { range: { reach?: number | null; units?: string } };
  equipment: Gear;
  consumable: Gear;
  tool: Gear;
  loot: Physical & Typed;
  container: Physical & { equipped: boolean };
  spell: Spell;
  feat: Typed & Usable;
  facility: Typed & Usable;
  race: Typed;
  background: Unread;
  class: { hd: { denomination: string; value: number } };
  subclass: Unread;
}

interface MessageSystems {
  request: { handler: string };
  rest: Unread;
  /** The targets are here from dnd5e 6, and in a flag before. */
  usage: { deltas: object | null; targets?: { actor: string | null; token: string | null }[] };
}

/** Each is a data model. foundry-vtt-types only discriminates between subtypes that have some key in common. */
type Models<Systems> = { [Type in keyof Systems]: Systems[Type] & { readonly parent: unknown } };

/** Names the subtypes. What they store is read by path. */
type Sources<Systems> = Record<keyof Systems, object>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataConfig {
    Actor: Models<ActorSystems>;
    Item: Models<ItemSystems>;
    ChatMessage: Models<MessageSystems>;
  }

  interface SourceConfig {
    Actor: Sources<ActorSystems>;
    Item: Sources<ItemSystems>;
    ChatMessage: Sources<MessageSystems>;
  }

  /** Any subtype's field may be read from any document of its kind, as possibly undefined. A module's subtype has none. */
  interface SystemConfig {
    Actor: { discriminate: "all"; moduleSubtype: "ignore" };
    Item: { discriminate: "all"; moduleSubtype: "ignore" };
    ChatMessage: { discriminate: "all"; moduleSubtype: "ignore" };
  }
}
