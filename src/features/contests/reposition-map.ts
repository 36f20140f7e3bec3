import { formatFeet, isCreature } from "../../adapter/dnd5e";
import { positionOf, reachBetween, sceneOf } from "../../adapter/tokens";
import { maySee } from "../../core/audience";
import { say } from "../../core/wording";
import { distance } from "../../rules/movement/geometry";
import { nextPlace } from "../../rules/movement/reposition";
import type { Point } from "../../rules/reach";
import type { Hold } from "../../state/holds";
import { inFeet, middleOf, stepOn, type Place } from "./reposition-places";

/** The small map on which a place is picked: a radio button for each, among the creatures that this user sees. */

const widthOf = (token: TokenDocument) => positionOf(token).width * sceneOf(token).grid.size;

/** "10 ft north and 5 ft east of Korga", between the nearest squares of the two. */
function bearingOf({ holder, held }: Hold, centre: Point): string {
  const middle = middleOf(holder);
  const bulk = Math.max(0, (widthOf(holder) + widthOf(held)) / 2 - sceneOf(holder).grid.size);
  const leg = (pixels: number, back: string, forth: string) => {
    const feet = Math.round(inFeet(sceneOf(holder), Math.abs(pixels) - bulk));
    return feet > 0 ? [say(`Reposition.Way.${pixels < 0 ? back : forth}`, { distance: formatFeet(feet) })] : [];
  };
  const [down, across] = [...leg(centre.y - middle.y, "north", "south"), ...leg(centre.x - middle.x, "west", "east")];
  if (down && across) return say("Reposition.PlaceBoth", { down, across, holder: holder.name });
  return down
    ? say("Reposition.Place", { across: down, holder: holder.name })
    : say("Reposition.Beside", { holder: holder.name });
}

/** The canvas knows what is out of a player's sight. */
const isInSight = (token: TokenDocument) =>
  maySee("presence", token) && (game.user.isGM || token.object?.isVisible === true);

function bystandersOf({ holder, held, data }: Hold) {
  const others = sceneOf(holder).tokens.filter(
    (token) => token !== holder && token !== held && isCreature(token.actor),
  );
  return others.filter((token) => isInSight(token) && reachBetween(holder, token) <= data.reach);
}

function squareAround(points: Point[]) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { middle: { x: (left + right) / 2, y: (top + bottom) / 2 }, side: Math.max(right - left, bottom - top) };
}

export function mapView(hold: Hold, places: Place[]) {
  const { holder, held } = hold;
  const [start, step] = [middleOf(held), stepOn(sceneOf(held))];
  const shown = [middleOf(holder), start, ...places.map(({ centre }) => centre)];
  const { middle, side } = squareAround(shown);
  const span = side + Math.max(step, widthOf(held), widthOf(holder));
  const share = (pixels: number) => ((100 * pixels) / span).toFixed(2);
  const box = ({ x, y }: Point, width: number) => ({
    left: share(x - middle.x + span / 2),
    top: share(y - middle.y + span / 2),
    width: share(width),
  });
  const mark = (role: string) => (token: TokenDocument) => ({
    role,
    name: token.name,
    ...box(middleOf(token), widthOf(token)),
  });
  const [nearest] = [...places].sort((p, q) => distance(p.centre, start) - distance(q.centre, start));
  return {
    isWide: span > 7 * step,
    body: share(widthOf(held)),
    creatures: [...bystandersOf(hold).map(mark("bystander")), mark("holder")(holder), mark("held")(held)],
    places: places.map((place) => ({
      label: bearingOf(hold, place.centre),
      isPicked: place === nearest,
      ...box(place.centre, step),
    })),
  };
}

const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** A browser's own arrow keys would go through the places as a list. */
export function wireMap(dialog: HTMLElement, places: Place[]) {
  const radios = [...dialog.querySelectorAll<HTMLInputElement>("input[name=place]")];
  const points = places.map(({ centre }, index) => ({ ...centre, radio: radios[index] }));
  const pick = (radio?: HTMLInputElement) => {
    if (!radio) return;
    radio.checked = true;
    radio.focus();
    dialog.querySelector(".grit-picked")?.replaceChildren(radio.getAttribute("aria-label") ?? "");
  };
  for (const point of points) {
    point.radio?.addEventListener("change", () => pick(point.radio));
    point.radio?.addEventListener("dblclick", () => dialog.querySelector<HTMLElement>("[data-action=move]")?.click());
    point.radio?.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      // Foundry would move the selected token.
      event.stopPropagation();
      pick(nextPlace(points, point, way)?.radio);
    });
  }
  pick(radios.find(({ checked }) => checked));
}
