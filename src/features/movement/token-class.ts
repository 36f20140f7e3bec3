import type { Waypoint } from "../../adapter/movement/moves";
import { unlessFaulty } from "../../core/refusal";
import type { Point } from "../../rules/reach";
import { addExtraCost, type Measurement } from "./extra-cost";
import { keyStep } from "./key-step";
import { Mover } from "./mover";
import { steered, steeredWaypoint } from "./steering";
import { filledIn } from "./waypoints";

interface PathOptions {
  preview?: boolean;
  ignoreWalls?: boolean;
  /** Where Foundry 14's path finding has the option above. */
  constrainOptions?: { ignoreWalls?: boolean };
}

/** The methods of a token on the canvas that are used here. Their declared types are for Foundry 13 alone. */
interface PathMethods {
  document: TokenDocument;
  /** The token that this one is a drag's preview of. */
  _original?: PathMethods;
  _getDragConstrainOptions(): PathOptions;
  _getDragWaypointPosition(current: Point, changes: Partial<Point>, options?: { snap?: boolean }): Point;
  _getShiftedPosition(dx: number, dy: number, dz?: number): Point;
  findMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions): unknown;
  constrainMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions): [Waypoint[], boolean];
  measureMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions): Measurement;
}

function steer(mover: Mover, path: Waypoint[], options: PathOptions = {}) {
  const ignoreWalls = (options.constrainOptions ?? options).ignoreWalls === true;
  return unlessFaulty(() => steered(mover, path, ignoreWalls), null);
}

/** Called during `init`, after dnd5e has put its own class in place. */
export function extendTokenClass() {
  const config = CONFIG.Token as unknown as { objectClass: new () => PathMethods };

  config.objectClass = class GritToken extends config.objectClass {
    override _getDragWaypointPosition(current: Point, changes: Partial<Point>, options?: { snap?: boolean }) {
      const snapped = super._getDragWaypointPosition(current, changes, options);
      if (!options?.snap || this.document.parent?.grid.isGridless) return snapped;
      return unlessFaulty(() => {
        const mover = Mover.of((this._original ?? this).document);
        const pointer = { x: changes.x ?? current.x, y: changes.y ?? current.y };
        const ignoreWalls = this._getDragConstrainOptions().ignoreWalls === true;
        return { ...snapped, ...steeredWaypoint(mover, snapped, pointer, ignoreWalls) };
      }, snapped);
    }

    /** Only here is it known which key was pressed. */
    override _getShiftedPosition(dx: number, dy: number, dz?: number) {
      const asked = super._getShiftedPosition(dx, dy, dz);
      return unlessFaulty(() => {
        const options = this._getDragConstrainOptions();
        if (options.ignoreWalls) return asked;
        const mover = Mover.of(this.document);
        const endOfMoveTo = (to: Partial<Waypoint>) => {
          const [path] = this.constrainMovementPath(
            filledIn(mover, [{}, { ...to, snapped: !mover.scene.grid.isGridless }]),
            options,
          );
          return path.at(-1) ?? mover.position;
        };
        return { ...asked, ...keyStep(mover, { x: Math.sign(dx), y: Math.sign(dy) }, asked, endOfMoveTo) };
      }, asked);
    }

    /** A drag is steered before it is drawn, so that the ruler shows the way that the token will go. */
    override findMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions) {
      const mover = Mover.of(this.document);
      const wanted = steer(mover, filledIn(mover, waypoints), options) ?? waypoints;
      return Mover.answering(mover, { path: [] }, () => super.findMovementPath(wanted, options));
    }

    /** A key press on hexes is steered here. So is the snapped step at which dnd5e stops a token before another. */
    override constrainMovementPath(waypoints: Partial<Waypoint>[], options: PathOptions = {}): [Waypoint[], boolean] {
      const mover = Mover.of(this.document);
      const asked = filledIn(mover, waypoints);
      const wanted = steer(mover, asked, options);
      const question = { path: wanted ?? asked, ignoresCost: options.preview };
      const [path, isCut] = Mover.answering(mover, question, () =>
        super.constrainMovementPath(wanted ?? waypoints, options),
      );
      return isCut ? [steer(mover, filledIn(mover, path), options) ?? path, true] : [path, wanted !== null];
    }

    override measureMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions) {
      const mover = Mover.of(this.document);
      if (mover.ignoresCost) return super.measureMovementPath(waypoints, options);
      const path = filledIn(mover, waypoints);
      const measured = Mover.answering(mover, { path }, () => super.measureMovementPath(waypoints, options));
      unlessFaulty(() => addExtraCost(mover, path, measured, options?.preview === true), undefined);
      return measured;
    }
  };
}
