import * as v from "valibot";
import { actorAt } from "../../adapter/documents";
import { rollSave, type RollOptions } from "../../adapter/rolls";
import { exhaustionOf } from "../../adapter/snapshot";
import { atExhaustion, penaltiesOf } from "../../adapter/travellers";
import type { Ledger } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { rollSchema } from "../../core/schemas";
import { together } from "../../core/together";
import { say } from "../../core/wording";
import { pendingIn, type Result, type Rolls, type Round } from "../../rules/travel/play";
import { savePenalty, savesHindered } from "../../rules/travel/traveller";
import { exhaust } from "../../state/exhaustion-changes";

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

/**
 * A day's levels are written together, at its end. Each save is rolled by the creature as those before it leave it, so that
 * features and other modules see that too. Whatever of the level dnd5e does not count is added here.
 */
export async function rollDue({ step, uuid, dc, disadvantage, level }: Due, options: RollOptions = {}) {
  const actor = await atExhaustion(actorAt(uuid) ?? refuse("Travel.Error.ActorGone"), level);
  const penalties = penaltiesOf(actor);
  const roll = await rollSave(actor, "con", {
    ...options,
    dc: dc ?? undefined,
    mode: disadvantage || savesHindered(penalties, level) ? "disadvantage" : "normal",
    bonus: savePenalty(penalties, exhaustionOf(actor)) - savePenalty(penalties, level),
  });
  return roll && { step, uuid, level, roll, bonus: 0 };
}

/** Rolls every save that is left, a step at a time. It writes nothing. */
export async function rollRemainingSaves(play: (rolls: Rolls) => Round[], rolled: Saved[]): Promise<Saved[]> {
  let saves = rolled;
  for (;;) {
    const pending = pendingIn(play(rollsFrom(saves)));
    if (pending.length === 0) return saves;
    for (const due of pending) saves = withSave(saves, (await rollDue(due)) ?? refuse("Travel.Error.NoRoll"));
  }
}

/** Puts every level on its sheet, each with its own entry in the history. `timeOf` says when it came, if not now. */
export function recordLevels(
  ledger: Ledger,
  rounds: Round[],
  saves: Saved[],
  timeOf?: (round: Round, result: Result) => number,
) {
  return together(
    rounds.flatMap((round) => round.results.map((result) => ({ round, result }))),
    ({ round, result }) => {
      const { uuid, cause, dc, level, to, total } = result;
      const [actor, roll] = [actorAt(uuid), saves.find(sameSave(result))?.roll];
      const save = roll && dc !== null && total !== null && { roll: { ...roll, total }, dc };
      return (
        actor &&
        to > level &&
        exhaust(ledger, actor, to - level, { cause: say(cause), time: timeOf?.(round, result), ...save })
      );
    },
  );
}
