import type { RollResult } from "../rules/roll";

/** Dice So Nice's wait has no limit of its own, and a tab in the background never finishes an animation. */
const LONGEST_ANIMATION_MILLISECONDS = 5000;

/** Shows rolls with Dice So Nice, on this client alone. Null without it; otherwise resolves when the dice have landed. */
export function showDice(rolls: RollResult[]): Promise<unknown> | null {
  const { dice3d } = game;
  const shown = rolls.filter(({ faces }) => faces.length > 0);
  if (!dice3d || shown.length === 0) return null;
  const animations = shown.map(({ faces, userId }) => {
    const dice = faces.map((result) => ({ result, resultLabel: result, type: "d20", vectors: [], options: {} }));
    return dice3d.show({ throws: [{ dice }] }, game.users.get(userId) ?? game.user, false);
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_ANIMATION_MILLISECONDS));
  return Promise.race([Promise.allSettled(animations), timeout]);
}
