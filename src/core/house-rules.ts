import { isOwnedElsewhere, rulesDecidedBy } from "../adapter/coexistence";
import { edition } from "../adapter/dnd5e";
import { announce } from "../adapter/hooks";
import { readSwitch, registerSwitch } from "../adapter/settings";
import { SWITCH_NAMES, SWITCHES, type HouseRules, type Switch } from "../rules/switches";
import { failureBehind, refusalFor } from "./failures";
import { figures } from "./figures";
import { refuse } from "./refusal";

/** Whether a rule is switched on, no other module has taken it over, and its feature has started. */
export const isOn = (rule: Switch) => readSwitch(rule) && !isOwnedElsewhere(rule) && !failureBehind(rule);

export function requireOn(rule: Switch) {
  const failed = failureBehind(rule);
  if (failed) throw refusalFor(failed);
  if (!isOn(rule)) refuse("Error.SwitchedOff", { rule: { key: `Switches.${rule}.name` } });
}

/** The rules for a pure rule to judge by. Each costs a setting's read, so a hot path names those that matter. */
export const houseRules = <Name extends Switch = Switch>(names: readonly Name[] = SWITCH_NAMES as Name[]) =>
  ({ ...Object.fromEntries(names.map((rule) => [rule, isOn(rule)])), edition: edition(), figures: figures() }) as Pick<
    HouseRules,
    Name | "edition" | "figures"
  >;

export function registerSwitches() {
  for (const rule of SWITCH_NAMES) {
    registerSwitch(rule, {
      default: SWITCHES[rule],
      onChange: () => announce("switchChanged", rule),
    });
  }
  // A rule also goes off or on when another module takes it over or hands it back.
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => rulesDecidedBy(key).forEach((rule) => announce("switchChanged", rule)));
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "gritAndGrapple.switchChanged": (rule: Switch) => void;
    }
  }
}
