import type { Switch } from "../../rules/switches";
import type { ID } from "../module";

type SwitchSettings = Record<`${typeof ID}.${Switch}`, boolean>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig extends SwitchSettings {
    /** Any other key of ours is a store's. Its schema says what it holds, and is checked on reading. */
    [store: `${typeof ID}.${string}`]: unknown;

    "dnd5e.disableExhaustion": boolean;
    "dnd5e.movementAutomation": "full" | "noBlocking" | "none";
    "dnd5e.restVariant": "normal" | "gritty" | "epic";
    "dnd5e.rulesVersion": "modern" | "legacy";

    // Of another module's setting, only whether it is on is read.
    "automated-conditions-5e.autoExhaustion": unknown;
    "automated-conditions-5e.automateStatuses": unknown;
    "ionrift-respite.armorDoffRule": unknown;
    "ionrift-respite.interceptRests": unknown;
    "ionrift-respite.trackFood": unknown;
    "rest-recovery.enable-food-and-water": unknown;
    "rest-recovery.long-rest-heavy-armor-automation": unknown;
    "Rideable.Grappling": unknown;
  }
}
