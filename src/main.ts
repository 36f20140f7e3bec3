import "../styles/main.scss";
import { api } from "./api";
import { registerCore } from "./core";
import { startFeatures } from "./core/startup";
import { registerCamp } from "./features/camp";
import { registerConditions } from "./features/conditions";
import { registerContests } from "./features/contests";
import { registerExhaustion } from "./features/exhaustion";
import { registerGear } from "./features/gear";
import { registerHouseRules } from "./features/house-rules";
import { registerHousekeeping } from "./features/housekeeping";
import { registerMovement } from "./features/movement";
import { registerNeeds } from "./features/needs";
import { registerRest } from "./features/rest";
import { registerScreen } from "./features/screen";
import { registerSelfCheck } from "./features/self-check";
import { registerShapes } from "./features/shapes";
import { registerTravel } from "./features/travel";
import { isSwitch, RULES, type Topic } from "./rules/rule-list";

const rulesOf = (...topics: Topic[]) =>
  RULES.flatMap(({ name, topic }) => (topics.includes(topic) && isSwitch(name) ? name : []));

Hooks.once("init", () => {
  registerCore(api);
  startFeatures({
    houseRules: { start: registerHouseRules },
    contests: { start: registerContests, rules: rulesOf("contests", "holds") },
    conditions: { start: registerConditions, rules: [...rulesOf("conditions"), "exhaustionRolls"] },
    movement: { start: registerMovement, rules: [...rulesOf("spaces"), "dragging", "heldCannotWalk"] },
    exhaustion: { start: registerExhaustion },
    // A night in camp ends in rests.
    rest: {
      start: registerRest,
      rules: [...rulesOf("rests"), "poorCampIsSleep", "sleeplessRest", "safeDaysOnly", "camp"],
    },
    needs: { start: registerNeeds, rules: rulesOf("supplies") },
    shapes: { start: registerShapes },
    travel: { start: registerTravel, rules: [...rulesOf("travel"), "lostSleep"] },
    camp: { start: registerCamp, rules: rulesOf("camp") },
    gear: { start: registerGear, rules: [...rulesOf("gear"), "remedies"] },
    screen: { start: registerScreen },
    housekeeping: { start: registerHousekeeping },
    selfCheck: { start: registerSelfCheck },
  });
});
