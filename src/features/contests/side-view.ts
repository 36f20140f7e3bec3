import { skillLabel } from "../../adapter/dnd5e";
import { maySeeRoll } from "../../core/audience";
import { listOf, say, signed } from "../../core/wording";
import type { SideName } from "../../rules/maneuvers";
import type { RollMode, RollResult } from "../../rules/roll";
import type { ContestFacts } from "./facts";
import { dcOf, totalOf, winnerByDice, type Contest, type Side } from "./state";

/** A button for `contest-buttons.hbs`. `data` becomes its `data-` attributes. */
export interface ButtonView {
  action: string;
  label: string;
  data?: Record<string, string>;
}

interface RowView {
  hint: string;
  total?: string;
  dice?: string;
  /** The d20, and all that the creature adds to it. */
  sum?: { natural: number; modifier: string };
  buttons?: ButtonView[];
}

type SideFacts = ContestFacts[SideName];

const UNKNOWN = "?";

const modeNote = (mode: RollMode) => (mode === "normal" ? "" : say(`Contest.Mode.${mode}`));

const bonusNote = (bonus: number) => (bonus ? say("Contest.WithBonus", { bonus: signed(bonus) }) : "");

function rolledRow(side: Side, roll: RollResult, { showsDice }: SideFacts): RowView {
  const [{ skill = "", bonus }, { natural, total }] = [side, roll];
  return {
    sum:
      showsDice && natural !== undefined
        ? { natural, modifier: [total - natural, ...(bonus ? [bonus] : [])].map(signed).join(" ") }
        : undefined,
    hint: skillLabel(skill) + (showsDice ? modeNote(roll.mode) : "") + bonusNote(bonus),
    total: String(totalOf(side)),
    dice: showsDice ? say("Contest.Dice", { formula: roll.formula, faces: roll.faces.join() }) : undefined,
  };
}

export const rollButton = (
  { skill, modifier, mode }: { skill: string; modifier: number; mode: RollMode },
  data: ButtonView["data"] = {},
): ButtonView => ({
  action: "roll",
  label: `${skillLabel(skill)} ${signed(modifier)}${modeNote(mode)}`,
  data: { ...data, skill },
});

function waitingRow(side: SideName, { skills, players }: NonNullable<SideFacts["turn"]>): RowView {
  const buttons: ButtonView[] = skills.map((outlook) => rollButton(outlook, { side }));
  if (side === "defender" && buttons.length > 0) buttons.push({ action: "concede", label: say("Contest.Concede") });
  const hint = players.length > 0 ? say("Contest.Waiting", { names: listOf(players) }) : say("Contest.WaitingForGm");
  return { hint, buttons };
}

/** One side's row. Until the dice are all in and `isRevealed`, only whoever made a roll sees it: nobody picks a skill knowing the other total. */
export function rowView(contest: Contest, side: SideName, facts: SideFacts, isRevealed: boolean): RowView {
  const { yields, escapeDc } = contest;
  const { roll, bonus } = contest[side];
  if (side === "defender" && yields) return { hint: say(`Contest.Yields.${yields}`) };
  if (side === "defender" && escapeDc)
    return { hint: say("Contest.EscapeDc") + bonusNote(bonus), total: facts.showsDc ? String(dcOf(contest)) : UNKNOWN };
  if (!roll) return facts.turn ? waitingRow(side, facts.turn) : { hint: "" };
  const isDue = isRevealed || (!winnerByDice(contest) && roll.userId === game.user.id);
  if (isDue && maySeeRoll(roll)) return rolledRow(contest[side], roll, facts);
  return { hint: say("Contest.Rolled"), total: UNKNOWN };
}
