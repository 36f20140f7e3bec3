import { idOf, type Data, type Doc } from "../../adapter/documents";
import { NARROW_SPACE } from "../../adapter/movement/narrow-space";
import { selectedTokens, targetedTokens } from "../../adapter/tokens";
import { present, skip } from "./check";
import { within } from "./time-limit";

export const CELL = 100;
export const CELL_FEET = 5;
const COLUMNS = 10;
const DRAWING_SECONDS = 30;

/** Each check has a token and a row to itself, with an empty row between. */
const LANES = [
  "unlinked",
  "region",
  "otherScene",
  "move",
  "legs",
  "undo",
  "pathCost",
  "steps",
  "walls",
  "forced",
] as const;
type Lane = (typeof LANES)[number];

/** The top-left of a cell in a lane. Its token starts in column 1. */
export const cellIn = (lane: Lane, column: number) => ({ x: column * CELL, y: (2 * LANES.indexOf(lane) + 1) * CELL });

interface Maker {
  requireOpen(): void;
  create<T extends Doc>(documentName: string, data: Data): Promise<T>;
  embed<T extends Doc>(parent: Doc, documentName: string, data: Data): Promise<T>;
  actor(): Promise<Actor>;
}

/** What Foundry 14 adds, for scenes with levels. */
const viewedLevel = () => (canvas as { level?: { id: string } | null }).level?.id;
const firstLevel = (scene: Scene) => (scene as { levels?: { contents: { id: string }[] } }).levels?.contents[0]?.id;
const view = (scene: Scene, level?: string) =>
  (scene as { view(options: { level?: string }): Promise<unknown> }).view(level ? { level } : {});

/** Gives the function that puts back what the GM is looking at. */
function noteView() {
  const [scene, level, selected, targeted] = [canvas.scene, viewedLevel(), selectedTokens(), targetedTokens()];
  return async () => {
    if (!scene || !game.scenes.has(idOf(scene))) return;
    await view(scene, level);
    for (const token of selected) token.object?.control({ releaseOthers: false });
    for (const token of targeted) token.object?.setTarget(true, { releaseOthers: false });
  };
}

/** The scratch scene. It is built when a check first asks, viewed only by this GM, and never activated. */
export class Stage {
  readonly #maker: Maker;
  #scene?: Scene;
  #tokens?: Promise<TokenDocument[]>;
  #viewing?: Promise<unknown>;
  #goBack?: () => Promise<void>;

  constructor(maker: Maker) {
    this.#maker = maker;
  }

  async #build() {
    // Foundry would activate the new scene, and so show it to every player.
    if (!game.scenes.active) skip("SelfCheck.Skip.NoActiveScene");
    const actor = await this.#maker.actor();
    const size = { width: COLUMNS * CELL, height: (2 * LANES.length + 1) * CELL, padding: 0 };
    const grid = { type: CONST.GRID_TYPES.SQUARE, size: CELL, distance: CELL_FEET, units: "ft" };
    const unseen = { active: false, navigation: false, tokenVision: false };
    const scene = (this.#scene = await this.#maker.create<Scene>("Scene", { ...size, grid, ...unseen }));
    const level = firstLevel(scene);
    const token = {
      ...(await actor.getTokenDocument({}, { parent: scene })).toObject(),
      _id: undefined,
      ...(level && { level }),
    };
    const place = (lane: Lane) => ({ ...token, ...cellIn(lane, 1), actorLink: false, width: 1, height: 1 });
    return Promise.all(LANES.map((lane) => this.#maker.embed<TokenDocument>(scene, "Token", place(lane))));
  }

  async token(lane: Lane): Promise<TokenDocument> {
    return present("Token", (await (this.#tokens ??= this.#build()))[LANES.indexOf(lane)]);
  }

  /** The same, with the scene on this GM's canvas. */
  async drawn(lane: Lane) {
    const token = await this.token(lane);
    const scene = present("Scene", this.#scene);
    this.#maker.requireOpen();
    this.#goBack ??= noteView();
    await (this.#viewing ??= view(scene));
    this.requireViewed();
    return { token, object: present("Token#object", token.object) };
  }

  /** With the canvas switched off nothing is drawn, and the GM may turn to another scene at any time. */
  requireViewed() {
    if (!canvas.ready || canvas.scene !== this.#scene) skip("SelfCheck.Skip.NoCanvas");
  }

  /** Three cells of a lane, from column 3, through which a Medium creature has to squeeze. */
  narrow(lane: Lane) {
    const scene = present("Scene", this.#scene);
    return this.#maker.embed<RegionDocument>(scene, "Region", {
      name: scene.name,
      shapes: [{ type: "rectangle", ...cellIn(lane, 3), width: 3 * CELL, height: CELL }],
      behaviors: [{ type: NARROW_SPACE, system: { size: "sm" } }],
    });
  }

  /** A GM who has turned to another scene meanwhile stays there. */
  async leave() {
    if (!this.#viewing) return;
    await within(DRAWING_SECONDS, this.#viewing).catch(console.warn);
    if (this.#goBack && canvas.scene === this.#scene) await within(DRAWING_SECONDS, this.#goBack());
  }
}
