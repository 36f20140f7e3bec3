import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { rollSave, type RollOptions } from "../../adapter/rolls";
import { exhaustionOf } from "../../adapter/snapshot";
import { penaltiesOf } from "../../adapter/travellers";
import type { Ledger } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { rollSchema } from "../../core/schemas";
import { say } from "../../core/wording";
import { pendingIn, type Result, type Rolls, type Round } from "../../rules/travel/play";
import { savePenalty, savesHindered } from "../../rules/travel/traveller";

/** A save that has been rolled for one step, with any late bonus. */
export const savedSchema = v.object({
  step: v.string(),
  uuid: v.string(),
  level: v.number(),
  roll: rollSchema,
  bonus: v.number(),
});

export type Saved = v.InferOutput<typeof savedSchema>;
type Which = Pick<Saved, "step" | "uuid">;

export const sameSave = (a: Which) => (b: Which) => a.step === b.step && a.uuid === b.uuid;

export const withSave = (saves: Saved[], save: Saved) => [...saves.filter((other) => !sameSave(save)(other)), save];

export function rollsFrom(saves: Saved[]): Rolls {
  const byKey = new Map(saves.map((save) => [save.step + save.uuid, save]));
  return (step, { uuid }) => {
    const save = byKey.get(step + uuid);
    return save && { total: save.roll.total + save.bonus, level: save.level };
  };
}

type Due = Pick<Result, "step" | "uuid" | "dc" | "disadvantage" | "level">;

/** Levels that are earned but not yet on the sheet count here. dnd5e counts those that are. */
export async function rollDue({ step, uuid, dc, disadvantage, level }: Due, options: RollOptions = {}) {
  const actor = actorAt(uuid) ?? refuse("Travel.Error.ActorGone");
  const penalties = penaltiesOf(actor);
  const roll = await rollSave(actor, "con", {
    ...options,
    dc: dc ?? undefined,
    mode: disadvantage || savesHindered(penalties, level) ? "disadvantage" : "normal",
    bonus: savePenalty(penalties, exhaustionOf(actor)) - savePenalty(penalties, level),
  });
  return roll && { step, uuid, level, roll, bonus: 0 };
}

/** Rolls every save that is left, a step at a time. `beforeRolls` sees all that is decided before each step. */
export async function rollRemainingSaves(
  play: (rolls: Rolls) => Round[],
  rolled: Saved[],
  beforeRolls?: (rounds: Round[], saves: Saved[]) => Promise<void>,
): Promise<Saved[]> {
  let saves = rolled;
  for (;;) {
    const rounds = play(rollsFrom(saves));
    await beforeRolls?.(rounds, saves);
    if (pendingIn(rounds).length === 0) return saves;
    for (const due of pendingIn(rounds)) saves = withSave(saves, (await rollDue(due)) ?? refuse("Travel.Error.NoRoll"));
  }
}

/** Rolls what is left, and puts each level on the sheet before the next roll. */
export function settleSaves(ledger: Ledger, play: (rolls: Rolls) => Round[], rolled: Saved[]): Promise<Saved[]> {
  const written = new Set<string>();
  return rollRemainingSaves(play, rolled, async (rounds, saves) => {
    for (const result of rounds.flatMap(({ results }) => results)) {
      const { step, uuid, cause, dc, level, to, total } = result;
      const actor = actorAt(uuid);
      if (!actor || to === level || written.has(step + uuid)) continue;
      written.add(step + uuid);
      const roll = saves.find(sameSave(result))?.roll;
      const save = roll && dc !== null && total !== null && { roll: { ...roll, total }, dc };
      await ledger.exhaust(actor, to - level, { cause: say(cause), ...save });
    }
  });
}
