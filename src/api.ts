import { apiOf } from "./core/failures";
import { campApi } from "./features/camp";
import { contestsApi } from "./features/contests";
import { exhaustionApi } from "./features/exhaustion";
import { gearApi, gearRules } from "./features/gear";
import { figuresApi } from "./features/house-rules";
import { movementApi, movementRules } from "./features/movement";
import { needsApi } from "./features/needs";
import { journeyApi, settleNeeds, travelApi } from "./features/travel";

/** `game.modules.get("grit-and-grapple").api`. */
export const api = {
  ...apiOf("contests", contestsApi),
  exhaustion: apiOf("exhaustion", exhaustionApi),
  needs: { ...apiOf("needs", needsApi), settle: apiOf("travel", settleNeeds) },
  movement: apiOf("movement", movementApi),
  travel: apiOf("travel", travelApi),
  journey: apiOf("travel", journeyApi),
  camp: apiOf("camp", campApi),
  gear: apiOf("gear", gearApi),
  figures: apiOf("houseRules", figuresApi),
  rules: { ...apiOf("movement", movementRules), ...apiOf("gear", gearRules) },
};
