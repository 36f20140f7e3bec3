import { session } from "../session.js";
import { TerrainData } from "./region-behavior.js";

function median(results) {
  const costs = results.map(({ cost }) => cost).sort((a, b) => a - b);
  const middle = (costs.length - 1) / 2;
  return costs.includes(Infinity) ? Infinity : (costs[Math.floor(middle)] + costs[Math.ceil(middle)]) / 2;
}

/** `CONFIG.Token.movement` as it stands during `init`: without the defaults. */
export function movementConfig() {
  const doubled = session.generation < 14 ? { getCostFunction: () => (cost) => cost * 2 } : { costMultiplier: 2 };
  const onFoot = { ...doubled, deriveTerrainDifficulty: ({ walk }) => walk };
  const teleport = { teleport: true, deriveTerrainDifficulty: () => 1 };
  const actions = {
    walk: { icon: "person-walking" },
    fly: { icon: "dove" },
    swim: { icon: "person-swimming" },
    burrow: { icon: "person-digging" },
    crawl: { icon: "person-praying", ...onFoot },
    climb: { icon: "person-through-window", ...onFoot },
    jump: { icon: "person-running", ...doubled, deriveTerrainDifficulty: ({ walk, fly }) => Math.max(walk, fly) },
    blink: { icon: "bolt", ...teleport },
    displace: { icon: "shuffle", ...teleport, measure: false, walls: null, visualize: false, canSelect: () => false },
  };
  Object.entries(actions).forEach(([name, action], order) => {
    Object.assign(action, { label: `TOKEN.MOVEMENT.ACTIONS.${name}.label`, icon: `fa-solid fa-${action.icon}`, order });
  });
  return { TerrainData, costAggregator: median, defaultAction: "walk", defaultSpeed: 6, actions };
}

/** Between `init` and `setup`, each action gets its defaults and the table is closed. */
export function completeActions() {
  const { actions } = CONFIG.Token.movement;
  for (const [name, action] of Object.entries(actions)) {
    if (!action.label || !action.icon) throw new Error(`The movement action "${name}" needs a label and an icon.`);
    const { costMultiplier = 1, canSelect = true } = session.generation < 14 ? {} : action;
    actions[name] = Object.freeze({
      order: 0,
      teleport: false,
      measure: true,
      walls: "move",
      visualize: true,
      deriveTerrainDifficulty: null,
      getAnimationOptions: () => ({}),
      getCostFunction: () => (cost) => cost * costMultiplier,
      ...action,
      canSelect: typeof action.canSelect === "function" ? action.canSelect : () => canSelect,
    });
  }
  Object.freeze(actions);
}

export function actionConfig(name) {
  const config = CONFIG.Token.movement.actions[name];
  if (!config) throw new Error(`Invalid movement action: ${name}`);
  return config;
}
