import { ID } from "../module";

export const NARROW_SPACE = `${ID}.narrowSpace` as const;

/** The behavior holds a size and nothing else. Entries and exits are not counted: each place is judged afresh. */
export function registerNarrowSpace() {
  class NarrowSpaceBehaviorType extends foundry.data.regionBehaviors
    .RegionBehaviorType<foundry.data.fields.DataSchema> {
    static override LOCALIZATION_PREFIXES = ["GRIT.NarrowSpace"];

    static override defineSchema() {
      // A function, as Foundry may build the schema before dnd5e has translated its labels.
      const choices = () =>
        Object.fromEntries(Object.entries(CONFIG.DND5E.actorSizes).map(([key, size]) => [key, size?.label ?? key]));
      return { size: new foundry.data.fields.StringField({ required: true, blank: false, initial: "med", choices }) };
    }
  }
  const { dataModels, typeIcons } = CONFIG.RegionBehavior;
  dataModels[NARROW_SPACE] = NarrowSpaceBehaviorType;
  typeIcons[NARROW_SPACE] = "fa-solid fa-compress";
}

/** Each narrow Region of a scene, with the largest size that fits freely there. */
export function narrowSpacesOf(scene: Scene): { region: RegionDocument; largest: number }[] {
  return scene.regions.contents.flatMap((region) =>
    region.behaviors.contents.flatMap((behavior) => {
      if (behavior.type !== NARROW_SPACE || !behavior.active) return [];
      const largest = CONFIG.DND5E.actorSizes[behavior.system.size]?.numerical;
      return largest === undefined ? [] : [{ region, largest }];
    }),
  );
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataConfig {
    RegionBehavior: { [NARROW_SPACE]: { size: string } };
  }

  interface SourceConfig {
    RegionBehavior: { [NARROW_SPACE]: { size: string } };
  }

  interface SystemConfig {
    RegionBehavior: { moduleSubtype: "ignore" };
  }
}
