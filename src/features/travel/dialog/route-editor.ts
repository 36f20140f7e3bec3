import { choicesOf } from "../../../core/choices";
import { sayWithFigures } from "../../../core/figure-wording";
import type { Field } from "../../../core/form-fields";
import { parseField, withLabels } from "../../../core/refusal";
import { between } from "../../../core/schemas";
import { formatAmount, toShown, unitName } from "../../../core/units";
import { say } from "../../../core/wording";
import { lengthOf } from "../../../rules/travel/route";
import { placeStore } from "../../../state/journey";
import {
  checkRoute,
  MOST_LEGS,
  MOST_MILES,
  requireOnRoute,
  routeStore,
  type Leg,
  type Route,
} from "../../../state/route";
import { findTerrain, terrainName, terrainStore } from "../../../state/terrains";
import { valueFor, type TypedNumber } from "../draft";
import { journeyNow } from "../progress";
import { editRoute, startRoute } from "../route-requests";
import { shownIn } from "./fields";

type Numbers = "miles" | "chance" | "speed";
type DraftLeg = Omit<Leg, Numbers> & Record<Numbers, TypedNumber>;

interface RouteDraft {
  name: string;
  legs: DraftLeg[];
  /** Absent until the GM types one, so that a day which passes meanwhile is not lost. */
  position?: TypedNumber;
}

const LABELS: Partial<Record<string, string>> = {
  name: "Route.Name",
  legs: "Route.Legs",
  position: "Route.Position",
  terrain: "Terrain.Name",
  miles: "Route.Length",
  place: "Route.Place",
  chance: "Terrain.Chance",
  speed: "Travel.Stage.Speed",
};

function labelOf(path: string) {
  const [, index, column] = path.split(".");
  const field = LABELS[column ?? path];
  if (!field) return undefined;
  return column
    ? say("Error.FieldOf", { field: say(field), of: say("Route.Numbered", { number: Number(index) + 1 }) })
    : say(field);
}

const newLeg = ({ terrain, road }: Pick<Leg, "terrain" | "road">): DraftLeg => ({
  terrain,
  road,
  place: "",
  miles: null,
  chance: null,
  speed: null,
});

function legView(leg: DraftLeg, index: number, { length }: DraftLeg[]) {
  const [terrain, terrains] = [findTerrain(leg.terrain), terrainStore.read()];
  const keys = [...terrains.map(({ key }) => key), ...(terrain ? [] : [leg.terrain])];
  return {
    ...leg,
    index,
    number: index + 1,
    title: say("Route.Numbered", { number: index + 1 }),
    terrains: choicesOf(keys, leg.terrain, (key) => terrainName(findTerrain(key) ?? { key, name: "—" })),
    miles: shownIn(leg.miles, "miles"),
    chance: shownIn(leg.chance),
    usualChance: terrain?.chance,
    speed: shownIn(leg.speed, "feet"),
    isFirst: index === 0,
    isOnly: length === 1,
  };
}

/** The route as the GM edits it. Until the first edit it follows the one that is stored. */
export class RouteEditor {
  #edited: RouteDraft | null = null;
  /** The route that was stored when the edit began. */
  #was: Route | null = null;

  get #shown(): RouteDraft {
    return this.#edited ?? routeStore.read() ?? { name: "", legs: [newLeg(placeStore.read())] };
  }

  get #draft() {
    if (!this.#edited) this.#was = routeStore.read();
    return (this.#edited ??= foundry.utils.deepClone(this.#shown));
  }

  edit(field: Field) {
    const isZero = field.value !== "" && Number(field.value) === 0 && field.type === "number";
    foundry.utils.setProperty(this.#draft, field.name.replace("route.", ""), isZero ? 0 : valueFor(field));
  }

  addLeg() {
    const { legs } = this.#draft;
    legs.push(newLeg(legs.at(-1) ?? placeStore.read()));
  }

  removeLeg = (index: number) => void this.#draft.legs.splice(index, 1);

  moveUp(index: number) {
    const { legs } = this.#draft;
    legs.splice(index - 1, 0, ...legs.splice(index, 1));
  }

  revert = () => void (this.#edited = null);

  async #send(request: (input: { route: unknown; position: number | null }) => Promise<void>) {
    const { position = null, ...route } = this.#shown;
    const range = between(0, Math.floor(toShown("miles", MOST_MILES)), unitName("miles"));
    const input = withLabels(labelOf, () => {
      if (position !== null)
        parseField("position", range, typeof position === "number" ? toShown("miles", position) : position);
      const checked = checkRoute(route);
      requireOnRoute(checked, position as number | null);
      return { route: checked, position: position as number | null };
    });
    await request(input);
    this.revert();
  }

  save = () => this.#send((input) => editRoute({ ...input, was: this.#was }));
  start = (after: string | null) => this.#send((input) => startRoute({ ...input, after }));

  async remove() {
    await editRoute({ route: null });
    this.revert();
  }

  view() {
    const [{ name, legs, position }, { route, days, miles }] = [this.#shown, journeyNow()];
    const total = lengthOf(legs.map((leg) => ({ miles: Math.max(0, Number(leg.miles) || 0) })));
    return {
      name,
      legs: legs.map(legView),
      total: say("Route.Total", { miles: formatAmount("miles", total) }),
      position: position === 0 ? 0 : shownIn(position ?? null, "miles"),
      present: toShown("miles", miles),
      units: { miles: unitName("miles"), feet: unitName("feet") },
      chanceHint: sayWithFigures("Route.ChanceHint"),
      isFull: legs.length >= MOST_LEGS,
      hasRoute: !!route,
      isUnderWay: !!route || days > 0,
      isEdited: !!this.#edited,
    };
  }
}
