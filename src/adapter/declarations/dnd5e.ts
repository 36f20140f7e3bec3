import type { Data } from "../documents";
import type { Activity } from "../gear/activities";
import type { RestConfig } from "../rest-steps";

/** dnd5e's global, its configuration and what it adds to Foundry's classes, as far as the module uses them. */

interface StatusConfig {
  name: string;
  img: string;
  [more: string]: unknown;
}

interface Dnd5eConfig {
  actorSizes: Record<string, { label: string; numerical: number } | undefined>;
  currencies: Record<string, { conversion: number } | undefined>;
  skills: Record<string, { label: string } | undefined>;
  movementTypes: Data;
  movementUnits: Record<string, { conversion?: number } | undefined>;
  conditionTypes: Record<string, StatusConfig | undefined>;
  statusEffects: Record<string, StatusConfig | undefined>;
  conditionEffects: Record<string, Set<string> | undefined>;
  restTypes: Record<"short" | "long", { duration: Record<string, number | undefined>; dialogClass: unknown }>;
}

interface Dnd5eUtils {
  staticID(id: string): string;
  defaultUnits(type: "length" | "travel" | "volume" | "weight"): string;
  formatLength(value: number, unit: string): string;
  simplifyBonus(formula: unknown, data: object): number;
}

interface AdvantageModeField {
  combineFields(
    model: object,
    paths: string[],
    counts?: { advantages?: { count: number }; disadvantages?: { count: number } },
  ): { advantage: boolean; disadvantage: boolean };
}

interface DataModels {
  fields: { AdvantageModeField: AdvantageModeField };
  shared?: { D20RollModificationField?: { combineFields(model: object, paths: string[], options: Data): unknown } };
}

interface D20Roll {
  total: number;
  formula: string;
  dice: { faces: number; total: number; results: { result: number }[] }[];
  options: { advantageMode?: number };
}

type D20Rolls = Promise<D20Roll[] | null | undefined>;

declare global {
  const dnd5e: { utils: Dnd5eUtils; dataModels: DataModels };

  interface CONFIG {
    DND5E: Dnd5eConfig;
  }

  namespace CONFIG {
    interface Dice {
      BasicRoll: { getMessageMode(): string };
    }
  }
}

// Merged into Foundry's classes. With subclasses in `DocumentClassConfig`, a plain `Actor` would be no world's actor.
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface Actor {
    /** From dnd5e 6: what 2024 exhaustion adds to a d20 test. */
    readonly conditionRollReduction?: number;
    rollSkill(config: Data, dialog: Data, message: Data): D20Rolls;
    rollSavingThrow(config: Data, dialog: Data, message: Data): D20Rolls;
    rollHitDie(config: { denomination: string }): Promise<unknown>;
    initiateRest(config: RestConfig): Promise<unknown>;
    shortRest(config: Data): Promise<unknown>;
    longRest(config: Data): Promise<unknown>;
  }

  interface ChatMessage {
    getAssociatedItem(): Item | undefined;
    getAssociatedActivity(): Activity | undefined;
  }

  interface ActiveEffect {
    /** What a sheet names as the effect's source. */
    getSource(): Promise<object | null>;
  }

  interface Item {
    /** Made from the name where an item has none of its own. */
    readonly identifier: string;
  }

  namespace foundry.documents.collections {
    interface Actors {
      readonly party: Actor | null;
    }
  }
}
