import { centredOn, isWide } from "../../adapter/movement/floor";
import type { Position } from "../../adapter/tokens";
import { warn } from "../../core/refusal";
import { say } from "../../core/wording";
import { keyStepChoices } from "../../rules/movement/key-step";
import type { Point } from "../../rules/reach";
import { creaturesAt } from "../../state/occupants";
import type { Mover } from "./mover";

/** A key that is held down repeats, and its warning should not. */
const QUIET_MS = 3000;
let lastWarning = { about: "", time: 0 };

function warnOfNoRoom({ token, position }: Mover, key: Point) {
  const about = JSON.stringify([token.id, position, key]);
  if (about === lastWarning.about && Date.now() - lastWarning.time < QUIET_MS) return;
  lastWarning = { about, time: Date.now() };
  warn(say("Movement.NoRoom", { name: token.name }));
}

/**
 * Where a key press takes a wide token, or null to leave it to Foundry. With nowhere to go, it stays and the user is told.
 * `asked` is Foundry's own answer, and `endOfMoveTo` says how far a move would really get.
 */
export function keyStep(mover: Mover, key: Point, asked: Point, endOfMoveTo: (to: Position) => Point): Point | null {
  const { token, scene, position } = mover;
  if (!isWide(position) || (!key.x && !key.y)) return null;
  const start = mover.survey?.stopAt(position);
  if (!start?.walls) return null;

  const isStart = ({ x, y }: Point) => x === position.x && y === position.y;
  if (!scene.grid.isSquare) {
    if (isStart(endOfMoveTo({ ...position, ...asked }))) warnOfNoRoom(mover, key);
    return null;
  }

  const { plan, centre: from } = start.walls;
  const cell = scene.grid.size;
  const to = token.getCenterPoint({ ...position, ...token.getSnappedPosition({ ...position, ...asked }) });
  function arrives(place: Position) {
    const end = endOfMoveTo(place);
    return !isStart(end) && Math.max(Math.abs(end.x - place.x), Math.abs(end.y - place.y)) <= cell / 2;
  }
  const open = keyStepChoices(plan, { from, to, key, cell, size: start.size })
    .map((centre) => centredOn(token, position, centre))
    .filter(arrives);
  if (open.length === 0) warnOfNoRoom(mover, key);
  const isEmpty = (place: Position) => creaturesAt(token, place).every(({ object }) => !object?.visible);
  const { x, y } = open.find(isEmpty) ?? open[0] ?? position;
  return { x, y };
}
