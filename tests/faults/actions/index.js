/**
 * An action is `{ weight, plan(game, state) }`. Its plan gives a step, or nothing when it cannot be done now. A step has:
 *
 * - `name` and `client`, and an optional `detail` for the log
 * - `control(client)`, the element to click, or `call(client)`; `prepare(client)` first opens what that needs
 * - `guarded`: the module promises that this does nothing more when two GMs do it at once, or when it is called twice
 * - `atomic`: all that it changes is the module's own work, which stands or falls together
 * - `card` and `dataset`, the id of the card that is clicked and the data of its button
 * - what the model needs to know: `seconds`, `days`, `levels`, `actor`, `waterSource`; `eater`, who eats or is
 *   refunded; `byHand`, whose level or life a user sets; `changesCast`, that creatures come or go
 */
import { campActions } from "./camp.js";
import { cardActions } from "./cards.js";
import { contestActions } from "./contests.js";
import { copyActions } from "./copies.js";
import { gearActions } from "./gear.js";
import { lifeActions } from "./lives.js";
import { mealActions } from "./meals.js";
import { restActions } from "./rests.js";
import { seatActions } from "./seats.js";
import { shapeActions } from "./shapes.js";
import { travelActions } from "./travel.js";
import { worldActions } from "./world.js";

export const ACTIONS = [
  cardActions,
  contestActions,
  restActions,
  travelActions,
  campActions,
  gearActions,
  mealActions,
  lifeActions,
  shapeActions,
  copyActions,
  worldActions,
  seatActions,
].flat();
