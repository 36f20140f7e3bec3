import { config5e } from "../dnd5e";
import { ID } from "../module";

export const NARROW_SPACE = `${ID}.narrowSpace`;

interface BehaviorConfig {
  dataModels: Record<string, unknown>;
  typeIcons: Record<string, string>;
}

/** The behavior holds a size and nothing else. Entries and exits are not counted: each place is judged afresh. */
export function registerNarrowSpace() {
  class NarrowSpaceBehaviorType extends foundry.data.regionBehaviors
    .RegionBehaviorType<foundry.data.fields.DataSchema> {
    static override LOCALIZATION_PREFIXES = ["GRIT.NarrowSpace"];

    static override defineSchema() {
      // A function, as Foundry may build the schema before dnd5e has translated its labels.
      const choices = () =>
        Object.fromEntries(Object.entries(config5e().actorSizes).map(([key, size]) => [key, size?.label ?? key]));
      return { size: new foundry.data.fields.StringField({ required: true, blank: false, initial: "med", choices }) };
    }
  }
  const { dataModels, typeIcons } = CONFIG.RegionBehavior as unknown as BehaviorConfig;
  dataModels[NARROW_SPACE] = NarrowSpaceBehaviorType;
  typeIcons[NARROW_SPACE] = "fa-solid fa-compress";
}

/** Each narrow Region of a scene, with the largest size that fits freely there. */
export function narrowSpacesOf(scene: Scene): { region: RegionDocument; largest: number }[] {
  return scene.regions.contents.flatMap((region) =>
    region.behaviors.contents.flatMap((behavior) => {
      if ((behavior.type as string) !== NARROW_SPACE || !behavior.active) return [];
      const largest = config5e().actorSizes[(behavior.system as unknown as { size: string }).size]?.numerical;
      return largest === undefined ? [] : [{ region, largest }];
    }),
  );
}
