import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { everyActor, updateDoc, uuidOf } from "../../adapter/documents";
import { isOurs } from "../../adapter/module";
import { isOwnMovement, type Move } from "../../adapter/movement/moves";
import { SQUEEZING } from "../../adapter/movement/squeezing-status";
import { bearerOf, statusEffectId, statusEffectOn } from "../../adapter/statuses";
import { positionOf } from "../../adapter/tokens";
import { attempt, warn } from "../../core/refusal";
import { mirrorFlag, mirrorStatus } from "../../core/status-mirror";
import { defineFlag } from "../../core/stored";
import { say } from "../../core/wording";
import { isWriter, onWriter } from "../../core/writer";
import type { Fit } from "../../rules/movement/fit";
import { isPlaced } from "../../state/occupants";
import { Survey, type Stop } from "../../state/survey";

/** Where an actor's tokens stood when someone switched the status off. It stays off while they stand there. */
const switchedOffFlag = defineFlag("unsqueezed", v.array(v.string()));

/** A linked actor has one status and may have many tokens. The one that was last moved or placed decides. */
const deciding = new WeakMap<Actor, TokenDocument>();
/** The tokens that the GM has been warned about, so that a warning is not repeated at every step. */
const wedged = new WeakSet<TokenDocument>();
/** The scenes that are waiting in the writer's queue to be judged again. */
const waiting = new Set<Scene>();

const spotOf = (token: TokenDocument) => uuidOf(token) + JSON.stringify(positionOf(token));

const tokensOf = (actor: Actor): TokenDocument[] =>
  (actor.token ? [actor.token] : actor.getDependentTokens()).filter(
    (token) => token.actor === actor && isPlaced(token),
  );

export const fitOf = (token: TokenDocument): Fit => Survey.of(token)?.stopAt().fit ?? "free";

/** Whether the status comes from anything but the map: the toggle, or an effect of some item or spell. */
export const squeezesByHand = (actor: Actor) =>
  actor.statuses.has(SQUEEZING) &&
  actor.appliedEffects.some((effect) => effect.statuses.has(SQUEEZING) && !mirrorFlag.read(effect));

function warnIfWedged(token: TokenDocument, fit: Fit, passedBlocked: boolean) {
  if ((fit === "blocked" || passedBlocked) && !wedged.has(token))
    warn(say("Squeezing.TooNarrow", { name: token.name }));
  if (fit === "blocked") wedged.add(token);
  else wedged.delete(token);
}

async function judge(token: TokenDocument, { hasMoved = false, passedBlocked = false } = {}) {
  const { actor } = token;
  if (!actor || !isCreature(actor) || !isPlaced(token)) return;
  const other = deciding.get(actor);
  if (!hasMoved && other && other !== token && isPlaced(other) && other.actor === actor) return;
  deciding.set(actor, token);

  const fit = fitOf(token);
  const switchedOff = switchedOffFlag.read(actor) ?? [];
  if (!hasMoved && switchedOff.includes(spotOf(token))) return;
  warnIfWedged(token, fit, passedBlocked);
  await mirrorStatus(actor, SQUEEZING, fit !== "free");
  if (fit === "free") return;
  if (switchedOff.length > 0) await switchedOffFlag.write(actor, []);
  // Disabling the effect on the sheet is another way to switch it off.
  const effect = statusEffectOn(actor, SQUEEZING);
  if (hasMoved && effect?.disabled) await updateDoc(effect, { disabled: false });
}

/** On the writer, after each leg of a move. */
export async function squeezeAfter({ token, path }: Move) {
  const survey = Survey.of(token);
  if (!survey) return;
  let previous: Stop | undefined;
  const passedBlocked = path.some((waypoint) => {
    const from = previous;
    previous = survey.stopAt(waypoint, from);
    return !!from && isOwnMovement(waypoint) && from.fit !== "blocked" && survey.between(from, previous) === "blocked";
  });
  await judge(token, { hasMoved: true, passedBlocked });
}

/** After a change to the walls, the Regions or the grid. Many changes at once are judged once. */
export function judgeScene(scene: Scene) {
  if (!isWriter() || waiting.has(scene)) return;
  waiting.add(scene);
  onWriter(async () => {
    waiting.delete(scene);
    for (const token of scene.tokens.contents) await judge(token);
  });
}

async function judgeActor(actor: Actor) {
  const tokens = tokensOf(actor);
  const token =
    actor.token ?? tokens.find((each) => each === deciding.get(actor)) ?? tokens.find(({ parent }) => parent?.active);
  await (token ? judge(token) : mirrorStatus(actor, SQUEEZING, false));
}

/** The scene that the table turns to decides for the linked actors on it. */
function enterScene(scene: Scene) {
  for (const token of scene.tokens) if (token.actorLink && token.actor) deciding.set(token.actor, token);
  judgeScene(scene);
}

export function watchSqueezing() {
  Hooks.on("createToken", (token) => onWriter(() => judge(token, { hasMoved: true })));
  Hooks.on("deleteToken", ({ actorLink, baseActor }) => {
    if (actorLink && baseActor?.statuses.has(SQUEEZING)) onWriter(() => judgeActor(baseActor));
  });
  Hooks.on("deleteScene", () =>
    onWriter(async () => {
      for (const actor of game.actors.filter(({ statuses }) => statuses.has(SQUEEZING))) await judgeActor(actor);
    }),
  );
  Hooks.on("updateActor", (actor, changes) => {
    if (!actor.pack && foundry.utils.hasProperty(changes, "system.traits.size")) onWriter(() => judgeActor(actor));
  });
  Hooks.on("updateScene", (scene, changes) => {
    if (changes.active) enterScene(scene);
  });
  Hooks.on("gritAndGrapple.writerReady", () => {
    if (game.scenes.active) judgeScene(game.scenes.active);
  });
  Hooks.on("gritAndGrapple.switchChanged", (rule) => {
    if (rule !== "squeezing" && rule !== "squeezeFromWalls") return;
    onWriter(async () => {
      for (const actor of everyActor()) await judgeActor(actor);
    });
  });
  // Whoever switches it off notes that, so that it holds with no GM online.
  Hooks.on("deleteActiveEffect", (effect, options, userId) => {
    const actor = bearerOf(effect);
    if (!actor || userId !== game.user.id || isOurs(options) || effect.id !== statusEffectId(SQUEEZING)) return;
    void attempt(() => switchedOffFlag.write(actor, tokensOf(actor).map(spotOf)));
  });
}
