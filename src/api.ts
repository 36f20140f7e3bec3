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
  ...contestsApi,
  exhaustion: exhaustionApi,
  needs: { ...needsApi, settle: settleNeeds },
  movement: movementApi,
  travel: travelApi,
  journey: journeyApi,
  camp: campApi,
  gear: gearApi,
  figures: figuresApi,
  rules: { ...movementRules, ...gearRules },
};
