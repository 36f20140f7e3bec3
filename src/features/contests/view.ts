import { formatFeet, sizeLabel } from "../../adapter/dnd5e";
import { maySeeRoll } from "../../core/audience";
import type { GmButton } from "../../core/cards";
import { figureText } from "../../core/figure-wording";
import { figures } from "../../core/figures";
import { fillGaps, nameShown } from "../../core/named-creatures";
import { modifierLine } from "../../core/reasons";
import { say } from "../../core/wording";
import { isSlowedByHolding, type ShoveChoice } from "../../rules/contests";
import { carriesFreely } from "../../rules/hold-features";
import { MANEUVERS, SIDES, type SideName } from "../../rules/maneuvers";
import type { ContestFacts } from "./facts";
import { rowView, type ButtonView } from "./side-view";
import {
  figuresOfContest,
  isOpen,
  isWithdrawn,
  mayAttackerCancel,
  totalOf,
  winnerByDice,
  winnerIn,
  type Contest,
  type Side,
} from "./state";

type Names = Record<SideName, string>;

/** The sizes, the distance and the cost. */
function termsOf(contest: Contest, facts: ContestFacts): string {
  const { handsOn, cost } = MANEUVERS[contest.maneuver];
  const price =
    contest.yields === "slips"
      ? say("Contest.Cost.movement", { distance: figureText("slipFreeFeet", figuresOfContest(contest)) })
      : say(`Contest.Cost.${cost}`);
  if (!facts.attacker.isSeen || !facts.defender.isSeen) return price;
  const sizes = { attacker: sizeLabel(contest.attacker.size), defender: sizeLabel(contest.defender.size) };
  const distance = handsOn && contest.distance && formatFeet(contest.distance);
  return `${distance ? say("Contest.SizesWithin", { ...sizes, distance }) : say("Contest.Sizes", sizes)} · ${price}`;
}

function verdictOf(contest: Contest, facts: ContestFacts, winner: SideName, names: Names): string[] {
  const { maneuver, attacker, defender, ruling, voided, choice } = contest;
  if (winner === "defender") {
    const isTie = !ruling && totalOf(attacker) === totalOf(defender);
    return [...(isTie ? [say("Contest.Tie")] : []), say(`Contest.Lost.${maneuver}`, names)];
  }
  if (voided) return [say("Contest.Voided", { ...names, reason: fillGaps(voided, names) })];
  if (choice)
    return [say(`Contest.Shoved.${choice}`, { ...names, distance: figureText("pushFeet", figuresOfContest(contest)) })];
  const isSpared = carriesFreely(contest.features ?? [], attacker.size, defender.size);
  const isSlowed = facts.holdSlows && !isSpared && isSlowedByHolding(attacker.size, [defender.size], figures());
  return [say(`Contest.Won.${maneuver}`, names), ...(isSlowed ? [say("Contest.Slowed", names)] : [])];
}

/** What this user can do with the result. */
function nextSteps(contest: Contest, { choices, holdActions }: ContestFacts): ButtonView[] {
  const choiceButton = (choice: ShoveChoice) => ({
    action: "choose",
    label: say(`Contest.Choice.${choice}`, { distance: figureText("pushFeet", figuresOfContest(contest)) }),
    data: { choice },
  });
  return (
    choices?.open.map(choiceButton) ?? holdActions.map((action) => ({ action, label: say(`Contest.Button.${action}`) }))
  );
}

const gmButtonsOf = (contest: Contest, { hasPair }: ContestFacts): GmButton[] => [
  ...(hasPair && !isWithdrawn(contest) ? [{ action: "adjust", label: "GRIT.Contest.Adjust.Title" }] : []),
  ...(isOpen(contest) ? [{ action: "withdraw", label: "GRIT.Cancel" }] : []),
];

/** Whether the verdict speaks of a hold as lasting. */
function tellsOfHold({ maneuver, phase, voided }: Contest, winner: SideName): boolean {
  const { outcome, holder } = MANEUVERS[maneuver];
  if (phase !== "done" || voided) return false;
  return winner === "attacker" ? outcome === "beginHold" || outcome === "restrainBoth" : !!holder;
}

const isBlindToUser = ({ roll }: Side) => roll?.visibility === "blind" && !maySeeRoll(roll);

/** The card as this user sees it. While their dice are `inTheAir` it keeps the result back. */
export function contestView(contest: Contest, facts: ContestFacts, inTheAir: boolean) {
  const { maneuver, phase } = contest;
  const names = { attacker: nameShown(contest.attacker), defender: nameShown(contest.defender) };
  const isRevealed = winnerIn(contest) !== null && !inTheAir;
  const isBlind = SIDES.some((side) => isBlindToUser(contest[side]));
  const winner = isRevealed && !isBlind && phase !== "cancelled" ? winnerIn(contest) : null;
  const notes = [
    ...(contest.yields ? [] : facts.attacker.reasons.map(modifierLine)),
    winner && contest.ruling && say("Contest.Ruled"),
    contest.waived && say("Contest.Waived"),
    isRevealed && isBlind && say("Contest.Blind"),
    facts.stall && say(facts.stall),
    winner && facts.choices?.noPush && say(facts.choices.noPush),
    winner && tellsOfHold(contest, winner) && !facts.hasHold && say("Contest.Refused.HoldOver"),
    !isBlind && contest.pushLeft && say("Contest.PushStands"),
  ];
  return {
    title: say(`Contest.Title.${maneuver}`, names),
    aside: termsOf(contest, facts),
    spent: phase === "cancelled" && say("Spent.cancelled"),
    sides: SIDES.map((side) => ({
      side,
      name: names[side],
      face: facts[side].face,
      hasWon: side === winner,
      ...rowView(contest, side, facts[side], isRevealed && winnerByDice(contest) !== null),
    })),
    verdict: winner && verdictOf(contest, facts, winner, names).join(" "),
    notes: notes.filter(Boolean),
    buttons: winner ? nextSteps(contest, facts) : [],
    playerMayCancel: !game.user.isGM && facts.attacker.isMine && mayAttackerCancel(contest),
    gmButtons: gmButtonsOf(contest, facts),
  };
}
