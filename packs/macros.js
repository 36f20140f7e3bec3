import { ID, stableId } from "../src/adapter/module";

/** Each macro's name, its call on the module's API, and one of Foundry's own icons. */
const MACROS = [
  ["Grapple", 'maneuver("grapple")', "sundries/survival/rope-wrapped-brown"],
  ["Restrain", 'maneuver("restrain")', "sundries/survival/cuffs-shackles-steel"],
  ["Escape", 'maneuver("escape")', "skills/movement/arrow-upward-yellow"],
  ["Release", "release()", "skills/movement/arrow-down-pink"],
  ["Shove", 'maneuver("shove")', "skills/melee/shield-block-bash-blue"],
  ["Overrun", 'maneuver("overrun")', "skills/movement/figure-running-gray"],
  ["Tumble", 'maneuver("tumble")', "skills/movement/ball-spinning-blue"],
  ["Travel day", "travel.open()", "tools/navigation/map-chart-tan"],
  ["Camp", "camp.open()", "magic/fire/flame-burning-campfire-rocks"],
  ["Give basic attacks", "gear.giveBasicAttacks()", "skills/melee/unarmed-punch-fist"],
];

// The API refuses by throwing, and an error in a macro would reach only the console.
const command = (call) => `try {
  await game.modules.get("${ID}").api.${call};
} catch (error) {
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}`;

export const macros = MACROS.map(([name, call, icon]) => ({
  _id: stableId("macro", name),
  name,
  type: "script",
  scope: "global",
  img: `icons/${icon}.webp`,
  command: command(call),
}));
