const numbered = (names) => Object.fromEntries(names.split(" ").map((name, index) => [name, index]));

const EVENT_NAMES = `regionBoundary behaviorActivated behaviorDeactivated behaviorViewed behaviorUnviewed tokenEnter
  tokenExit tokenMoveIn tokenMoveOut tokenMoveWithin tokenAnimateIn tokenAnimateOut tokenTurnStart tokenTurnEnd
  tokenRoundStart tokenRoundEnd`.split(/\s+/);

/** What the map adds to the global `CONST`. */
export const MAP_CONSTANTS = {
  GRID_DIAGONALS: numbered("EQUIDISTANT EXACT APPROXIMATE RECTILINEAR ALTERNATING_1 ALTERNATING_2 ILLEGAL"),
  REGION_EVENTS: Object.fromEntries(EVENT_NAMES.map((name) => [name.replace(/[A-Z]/g, "_$&").toUpperCase(), name])),
  TOKEN_SHAPES: numbered("ELLIPSE_1 ELLIPSE_2 TRAPEZOID_1 TRAPEZOID_2 RECTANGLE_1 RECTANGLE_2"),
  WALL_DIRECTIONS: numbered("BOTH LEFT RIGHT"),
  WALL_DOOR_STATES: numbered("CLOSED OPEN LOCKED"),
  WALL_DOOR_TYPES: numbered("NONE DOOR SECRET"),
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  WALL_SENSE_TYPES: { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 },
};

/** The level that a Foundry 14 scene starts with. */
export const DEFAULT_LEVEL_ID = "defaultLevel0000";
