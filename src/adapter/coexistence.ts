import { MEAL_SWITCHES, type Switch } from "../rules/switches";
import type { ID } from "./module";
import { foreignSetting, type SettingKey, type SettingNamespace } from "./settings";

/** Being active is enough, unless one of the module's settings turns the overlap on. */
type Trigger =
  | { module: string; setting?: undefined }
  | { [Module in SettingNamespace]: { module: Module; setting: SettingKey<Module> } }[Exclude<
      SettingNamespace,
      typeof ID
    >];

/** Something another module also does. While it does, the rules listed are its own, and ours stand down. */
export type Overlap = Trigger & {
  /** Names the note under `Overlaps` that tells the GM. */
  name: string;
  /** Empty where the owner is decided for each actor or token, or by the GM. */
  rules: Switch[];
};

const AC5E = "automated-conditions-5e";
const MEALS = [...MEAL_SWITCHES];

const OVERLAPS: Overlap[] = [
  {
    name: "conditions",
    module: AC5E,
    setting: "automateStatuses",
    rules: ["restrainedRolls", "proneRolls", "unconsciousRolls", "poisonedRolls", "grappledRolls"],
  },
  { name: "exhaustion", module: AC5E, setting: "autoExhaustion", rules: ["exhaustionRolls"] },
  { name: "rests", module: "rest-recovery", rules: [] },
  { name: "armor", module: "rest-recovery", setting: "long-rest-heavy-armor-automation", rules: ["armorSleep"] },
  { name: "meals", module: "rest-recovery", setting: "enable-food-and-water", rules: MEALS },
  { name: "camp", module: "ionrift-respite", setting: "interceptRests", rules: ["camp"] },
  { name: "armor", module: "ionrift-respite", setting: "armorDoffRule", rules: ["armorSleep"] },
  { name: "meals", module: "ionrift-respite", setting: "trackFood", rules: MEALS },
  { name: "nutrition", module: "simple-nutrition-5e", rules: [] },
  { name: "dragging", module: "Rideable", setting: "Grappling", rules: [] },
  { name: "grapples", module: "chris-premades", rules: [] },
  { name: "squeezing", module: "elkan5e", rules: [] },
  { name: "journeys", module: "morelord-journeys", rules: [] },
];

export const isModuleActive = (id: string) => game.modules.get(id)?.active === true;
export const hasAutomatedConditions = () => isModuleActive(AC5E);

// Read at each use: Rest Recovery's profiles swap its settings between rests.
const applies = ({ module, setting }: Overlap) =>
  isModuleActive(module) && (setting === undefined || Boolean(foreignSetting(module, setting)));

export const activeOverlaps = () => OVERLAPS.filter(applies);

export const isOwnedElsewhere = (rule: Switch) =>
  OVERLAPS.some((overlap) => overlap.rules.includes(rule) && applies(overlap));

/** The rules whose owner depends on a setting, given by its full key. */
export const rulesDecidedBy = (key: string) =>
  OVERLAPS.flatMap(({ module, setting, rules }) => (setting && key === `${module}.${setting}` ? rules : []));

/** Whether Simple Nutrition tracks this need for this actor. */
export const isNourishedElsewhere = (actor: Actor, need: "food" | "water") =>
  isModuleActive("simple-nutrition-5e") &&
  actor.type === "character" &&
  actor.flags["simple-nutrition-5e"]?.nutrition?.config?.[need === "food" ? "trackFood" : "trackWater"] !== false;

/** Whether Rideable moves this held token. */
export const isDraggedElsewhere = (token: TokenDocument) =>
  isModuleActive("Rideable") && Boolean(token.flags.Rideable?.GrappledFlag);

/** Whether Chris's Premades has its own grapple between these two. */
export const isHeldElsewhere = (holder: TokenDocument, held: TokenDocument) =>
  isModuleActive("chris-premades") &&
  Boolean(held.actor?.effects.some((effect) => effect.flags["chris-premades"]?.grapple?.tokenId === holder.id));

/** The kinds of pile that are things. A merchant is somebody. */
const LOOT = ["pile", "container", "vault"];

/**
 * Whether Item Piles has made this actor a heap of loot or a chest, which it stays with that module disabled. An unlinked
 * token carries the flag itself.
 */
export function isItemPile(actor: Actor): boolean {
  const pile = actor.token?.flags["item-piles"]?.data ?? actor.flags["item-piles"]?.data;
  return pile?.enabled === true && LOOT.includes(pile.type ?? "pile");
}

/** Whether an effect is a grapple of Chris's Premades, which has its own escape. */
export const isRunElsewhere = (effect: ActiveEffect) =>
  isModuleActive("chris-premades") && Boolean(effect.flags["chris-premades"]?.grapple);
