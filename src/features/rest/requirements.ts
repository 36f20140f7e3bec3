import { isCreature } from "../../adapter/dnd5e";
import { ID } from "../../adapter/module";
import { restAgain, type RestConfig } from "../../adapter/rest-steps";
import { writeSetting } from "../../adapter/settings";
import { isDead, ownName, snapshot } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { ask } from "../../core/dialogs";
import { sayWithFigures } from "../../core/figure-wording";
import { isOn } from "../../core/house-rules";
import { attempt, warn } from "../../core/refusal";
import { formatSpan } from "../../core/time-wording";
import { say } from "../../core/wording";
import { isTooHurtToRest } from "../../rules/rest-record";
import { waitBeforeRest } from "../../state/rest";

/** A group's rest moves the clock when it is requested, so a member who clicks later began that much earlier. */
export function beganAt(config: RestConfig): number {
  const groupBeganAt = config[ID]?.groupBeganAt;
  return groupBeganAt === undefined ? now() : Math.clamp(groupBeganAt, now() - config.duration * 60, now());
}

export interface Obstacle {
  kind: "hurt" | "wait";
  text: string;
}

export function obstaclesTo(actor: Actor, config: RestConfig): Obstacle[] {
  const { name } = actor;
  const obstacles: Obstacle[] = [];
  if (isTooHurtToRest(snapshot(actor), { restNeedsHitPoint: isOn("restNeedsHitPoint") }))
    obstacles.push({ kind: "hurt", text: say("Rest.Stop.Hurt", { name }) });
  const wait = waitBeforeRest(actor, beganAt(config));
  if (wait > 0) {
    const text = sayWithFigures("Rest.Stop.Wait", { name, wait: formatSpan(wait) });
    obstacles.push({ kind: "wait", text });
  }
  return obstacles;
}

async function offerToGoOn(actor: Actor, config: RestConfig, obstacles: Obstacle[]) {
  const mayWaive = game.user.isGM && obstacles.some(({ kind }) => kind === "wait");
  const answer = await ask({
    title: say("Rest.Stop.Title"),
    lines: obstacles.map(({ text }) => text),
    buttons: [
      { action: "cancel", label: say("Cancel") },
      { action: "anyway", label: say("Rest.Stop.Anyway") },
      ...(mayWaive ? [{ action: "untimed", label: say("Rest.Stop.Untimed") }] : []),
    ],
  });
  if (!answer || answer.action === "cancel") return;
  if (answer.action === "untimed") await writeSetting("restWait", false);
  await restAgain(actor, { ...config, [ID]: { ...config[ID], anyway: answer.action === "anyway" } });
}

/**
 * Whether a long rest may go on. A hook cannot wait for an answer, so a rest that falls short is cancelled, and begun
 * again if the user insists. A caller that keeps the time itself has seen to the requirements.
 */
export function meetsRequirements(actor: Actor, resters: Actor[], config: RestConfig): boolean {
  if (config[ID]?.anyway || config[ID]?.endsAt !== undefined) return true;
  const obstacles = resters.flatMap((rester) => obstaclesTo(rester, config));
  if (obstacles.length > 0) void attempt(() => offerToGoOn(actor, config, obstacles));
  return obstacles.length === 0;
}

/** Whether a creature is alive to rest. The user is told if not. */
export function isAliveToRest(actor: Actor): boolean {
  if (!isCreature(actor) || !isDead(actor)) return true;
  warn(say("Rest.Stop.Dead", { name: ownName(actor) }));
  return false;
}
