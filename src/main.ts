import "../styles/main.scss";
import { api } from "./api";
import { registerCore } from "./core";
import { registerCamp } from "./features/camp";
import { registerConditions } from "./features/conditions";
import { registerContests } from "./features/contests";
import { registerExhaustion } from "./features/exhaustion";
import { registerGear } from "./features/gear";
import { registerHousekeeping } from "./features/housekeeping";
import { registerMovement } from "./features/movement";
import { registerNeeds } from "./features/needs";
import { registerRest } from "./features/rest";
import { registerShapes } from "./features/shapes";
import { registerTravel } from "./features/travel";

Hooks.once("init", () => {
  registerCore(api);
  registerContests();
  registerConditions();
  registerMovement();
  registerExhaustion();
  registerRest();
  registerNeeds();
  registerShapes();
  registerTravel();
  registerCamp();
  registerGear();
  registerHousekeeping();
});
