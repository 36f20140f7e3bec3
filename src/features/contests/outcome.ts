import type { Ledger } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { together } from "../../core/together";
import { shoveChoices, type ShoveChoice, type Situation } from "../../rules/contests";
import { MANEUVERS, type Outcome } from "../../rules/maneuvers";
import { beginHold, restrainHold } from "../../state/hold-effects";
import { holdsOutOfReach } from "../../state/hold-reach";
import { actorOf, endHold, type Hold } from "../../state/holds";
import { openPassage } from "../../state/passage";
import { haveParted, whyVoid } from "./judging";
import { knockProne } from "./prone";
import { pushDestination } from "./push";
import { holdOf, pairOf, situationOf, type Pair } from "./situation";
import { figuresOfContest, type Contest } from "./state";

interface Win {
  ledger: Ledger;
  contest: Contest;
  pair: Pair;
  situation: Situation;
  /** The hold that was fought over, or a refusal. */
  requireHold(): Hold;
}

/** Makes a win's changes, and gives what the card should add to its state. */
type Apply = (win: Win) => Promise<Partial<Contest>> | Partial<Contest>;

const OUTCOMES: Record<Outcome, Apply> = {
  beginHold: async ({ ledger, pair }) => ({ holdId: await beginHold(ledger, pair.attacker, pair.defender) }),
  pushOrProne({ situation }) {
    const choices = shoveChoices(situation);
    return { phase: "choosing", choices: choices.length > 0 ? choices : ["prone"] };
  },
  openPassage: ({ ledger, pair }) => openPassage(ledger, pair.attacker, pair.defender).then(() => ({})),
  restrainBoth: (win) => restrainHold(win.ledger, win.requireHold()).then(() => ({})),
  endHold: (win) => endHold(win.ledger, win.requireHold()).then(() => ({})),
};

const SHOVES: Record<ShoveChoice, Apply> = {
  async prone({ ledger, pair }) {
    await knockProne(ledger, actorOf(pair.defender));
    return { choice: "prone", isProneMarked: true };
  },
  async push({ ledger, contest, pair }) {
    const { attacker, defender } = pair;
    if (haveParted(contest, pair)) refuse("Contest.Refused.Parted");
    const destination = pushDestination(attacker, defender, figuresOfContest(contest).pushFeet);
    await ledger.move(defender, destination ?? refuse("Contest.Refused.PushBlocked"));
    // Ended here rather than by the move's own hook, so that undoing the shove brings these holds back.
    await together(holdsOutOfReach(defender), (hold) => endHold(ledger, hold));
    return { choice: "push" };
  },
};

async function applyUnlessVoid(ledger: Ledger, contest: Contest, apply: Apply): Promise<Partial<Contest>> {
  const pair = pairOf(contest);
  const situation = situationOf(contest.maneuver, pair, figuresOfContest(contest));
  const voided = whyVoid(contest, pair, situation);
  if (voided) return { voided };
  const requireHold = () => holdOf(contest) ?? refuse("Contest.Refused.HoldOver");
  return apply({ ledger, contest, pair, situation, requireHold });
}

export const applyWin = (ledger: Ledger, contest: Contest) =>
  applyUnlessVoid(ledger, contest, OUTCOMES[MANEUVERS[contest.maneuver].outcome]);

export const applyShove = (ledger: Ledger, contest: Contest, choice: ShoveChoice) =>
  applyUnlessVoid(ledger, contest, SHOVES[choice]);
