/** For each check: a way to make the host break what it assumes, until the mocks are restored. */
import { vi } from "vitest";
import { breakStartOf } from "./helpers.js";

/** Replaces a method. `replacement` is given the original, already bound, and then the arguments. */
function wrap(owner, name, replacement) {
  const original = owner[name];
  vi.spyOn(owner, name).mockImplementation(function (...args) {
    return replacement.call(this, original.bind(this), ...args);
  });
}

const prototypeOf = ({ window }, name) => window.getDocumentClass(name).prototype;
/** Foundry's own class, beneath dnd5e's and the module's. */
const coreToken = ({ window }) => window.foundry.canvas.placeables.Token.prototype;

/** `change` gives the arguments that a hook's listeners get instead, or null for them to hear nothing. */
function alterHook({ window }, hooks, change) {
  for (const method of ["call", "callAll"]) {
    wrap(window.Hooks, method, (call, name, ...args) => {
      const heard = [hooks].flat().includes(name) ? change(...args) : args;
      return heard ? call(name, ...heard) : true;
    });
  }
}

/** Has each new effect lose something on its way to the server. */
const alterEffects = ({ window }, change) =>
  window.Hooks.on("preCreateActiveEffect", (effect) => void effect.updateSource(change(effect.toObject())));

export const BREAKERS = {
  features: (table) => breakStartOf(table, table.gm, "dnd5e.preRollDeathSave"),
  packs: ({ gm }) =>
    vi.spyOn(gm.game.packs.get("grit-and-grapple.basic-attacks"), "getDocuments").mockResolvedValue([]),
  // The server does not say who sent a message.
  socket(table) {
    const unsigned = (message) =>
      JSON.stringify(message.event?.startsWith("module.") ? { ...message, userId: null } : message);
    wrap(table.server, "connect", (connect, id, receive) => connect(id, (json) => receive(unsigned(JSON.parse(json)))));
    return table.reload(table.player);
  },
  // One write is overtaken by those after it.
  writeOrder({ gm }) {
    wrap(gm.window.getDocumentClass("Actor"), "_preUpdateOperation", async (go, documents, operation, user) => {
      if (operation.updates[0].sort === 1) await new Promise((resolve) => gm.window.setTimeout(resolve, 10));
      return go(documents, operation, user);
    });
  },
  journal: ({ gm }) =>
    wrap(prototypeOf(gm, "JournalEntryPage"), "getUserLevel", function (_, user) {
      return this.parent.getUserLevel(user);
    }),
  table: ({ gm }) =>
    wrap(prototypeOf(gm, "RollTable"), "roll", async (roll) => {
      const drawn = await roll();
      await gm.window.ChatMessage.create({ content: drawn.results[0].name });
      return drawn;
    }),
  rulesFile: ({ gm }) => wrap(gm.window.foundry.utils, "readTextFromFile", (_, file) => file.text()),
  tools: ({ gm }) => wrap(gm.window.ui.controls, "render", (render) => render()),

  effects: ({ gm }) => alterEffects(gm, () => ({ statuses: [] })),
  icons({ gm, generation }) {
    if (generation >= 14) alterEffects(gm, () => ({ showIcon: 1 }));
    else vi.spyOn(prototypeOf(gm, "Actor"), "temporaryEffects", "get").mockReturnValue([]);
  },
  halfSpeed: ({ gm }) =>
    alterEffects(gm, ({ statuses }) => ({ statuses: statuses.filter((id) => id !== "gritHalfSpeed") })),
  effectOrder: ({ gm, generation }) =>
    alterEffects(gm, (data) => {
      const changes = (generation >= 14 ? data.system : data).changes?.map((change) => ({ ...change, priority: null }));
      return changes ? { [generation >= 14 ? "system.changes" : "changes"]: changes } : {};
    }),
  // A copy keeps the effects of its original.
  speedCopy: ({ gm }) => wrap(prototypeOf(gm, "Actor"), "clone", (clone, _, context) => clone({}, context)),

  // A roll's own options are dropped.
  roll: ({ gm }) =>
    wrap(prototypeOf(gm, "Actor"), "rollSkill", (roll, config, ...more) => roll({ ...config, rolls: [] }, ...more)),
  saveCopy: (table) => BREAKERS.speedCopy(table),
  // dnd5e's writes go unannounced, so that nothing is noted for Undo.
  rest: ({ gm }) => alterHook(gm, ["dnd5e.preRestCompleted", "preUpdateActor"], () => null),
  // What a listener adds to the cost is not charged.
  cast: ({ gm }) =>
    alterHook(gm, "dnd5e.activityConsumption", (activity, usage, message, updates) => [
      activity,
      usage,
      message,
      { ...updates, item: [] },
    ]),
  unlinked: ({ gm }) => alterHook(gm, "updateActor", (actor, ...more) => (actor.isToken ? null : [actor, ...more])),

  otherScene: ({ gm }) =>
    wrap(prototypeOf(gm, "Token"), "move", async function (move, ...args) {
      return this.parent.isView && move(...args);
    }),
  move: ({ gm }) => alterHook(gm, "preMoveToken", () => null),
  legs: ({ gm }) => gm.window.Hooks.on("preMoveToken", (_token, { chain }) => chain.length === 0),
  // Ctrl+Z is an ordinary move.
  undo: ({ gm }) =>
    wrap(prototypeOf(gm, "Scene"), "updateEmbeddedDocuments", (update, name, data, options) =>
      update(name, data, { ...options, isUndo: false }),
    ),
  forced: ({ gm }) => alterHook(gm, "controlToken", () => null),

  region: ({ gm }) => vi.spyOn(prototypeOf(gm, "RegionBehavior"), "active", "get").mockReturnValue(true),
  // A path is measured with no regard to its actions.
  pathCost: ({ gm }) =>
    wrap(coreToken(gm), "measureMovementPath", function (_, waypoints) {
      return this.document.measureMovementPath(waypoints);
    }),
  steps: ({ gm }) => wrap(coreToken(gm), "_getShiftedPosition", (shift, dx, dy, dz) => shift(dy, dx, dz)),
  oneWayWalls: ({ gm }) =>
    wrap(coreToken(gm), "checkCollision", (collides, to, options) =>
      collides(options.origin, { ...options, origin: to }),
    ),
};
