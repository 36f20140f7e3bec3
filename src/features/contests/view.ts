import { formatFeet, isCreature, sizeLabel, skillLabel } from "../../adapter/dnd5e";
import { tokenAt } from "../../adapter/documents";
import { holdBetween } from "../../adapter/holds";
import { isOn } from "../../adapter/house-rules";
import { skillOutlook } from "../../adapter/rolls";
import { listOf, say, signed } from "../../adapter/wording";
import { isSlowedByHolding, MANEUVERS, SIDES, sizeMode, type SideName } from "../../rules/contests";
import { maySeeRoll, type RollMode } from "../../rules/roll";
import { mayRestrain } from "./situation";
import { isOpen, owesRoll, totalOf, winnerIn, type Contest, type Side } from "./state";

/** What one user may see of a contest. */

function identify({ token: uuid, name, hidden }: Side) {
  const token = tokenAt(uuid);
  const actor = token?.actor && isCreature(token.actor) ? token.actor : null;
  const isMine = game.user.isGM || actor?.isOwner === true;
  const isUnseen = (token?.hidden ?? hidden) && !isMine;
  return { token, actor, isMine, isUnseen, name: isUnseen ? say("Unseen") : name };
}

/** The dice and the modifier behind a total. An NPC's are for the GM. */
export function maySeeDice(side: Side) {
  const { actor, isMine } = identify(side);
  return !!side.roll && maySeeRoll(side.roll, game.user) && (isMine || actor?.hasPlayerOwner === true);
}

const withMode = (text: string, mode: RollMode) => (mode === "normal" ? text : say(`Contest.Mode.${mode}`, { text }));

function waitingFor(actor: Actor | null): string {
  const players = game.users.filter((user) => !user.isGM && !!actor?.testUserPermission(user, "OWNER"));
  const online = players.filter((user) => user.active);
  return online.length > 0
    ? say("Contest.Waiting", { names: listOf(online.map((user) => user.name)) })
    : say("Contest.WaitingForGm");
}

function rollView(contest: Contest, side: SideName, revealed: boolean) {
  const { roll, skill = "", bonus } = contest[side];
  if (!roll) return {};
  // Nobody picks a skill knowing the other total.
  const isShown =
    maySeeRoll(roll, game.user) && (revealed || (contest.phase === "rolling" && roll.userId === game.user.id));
  if (!isShown) return { detail: say("Contest.Rolled"), total: "?" };
  const showsDice = maySeeDice(contest[side]);
  const detail = showsDice ? withMode(skillLabel(skill), roll.mode) : skillLabel(skill);
  return {
    detail: bonus === 0 ? detail : say("Contest.WithBonus", { text: detail, bonus: signed(bonus) }),
    total: String(totalOf(contest[side])),
    dice: showsDice && say("Contest.Dice", { formula: roll.formula, faces: roll.faces.join(", ") }),
  };
}

function sideView(contest: Contest, side: SideName, revealed: boolean) {
  const { actor, isMine, name } = identify(contest[side]);
  const row = { side, name, ...rollView(contest, side, revealed) };
  if (side === "defender" && contest.yields) return { ...row, detail: say(`Contest.Yields.${contest.yields}`) };
  if (side === "defender" && contest.escapeDc !== undefined) {
    return { ...row, detail: say("Contest.EscapeDc"), total: isMine ? String(contest.escapeDc) : "?" };
  }
  if (!owesRoll(contest, side)) return row;
  const mode =
    side === "attacker" ? sizeMode(contest.maneuver, contest.attacker.size, contest.defender.size) : "normal";
  const skills = MANEUVERS[contest.maneuver][side].map((skill) => {
    const outlook = actor && isMine ? skillOutlook(actor, skill, mode) : null;
    return outlook && { skill, label: withMode(`${skillLabel(skill)} ${signed(outlook.modifier)}`, outlook.mode) };
  });
  return { ...row, detail: waitingFor(actor), skills: skills.filter(Boolean), mayConcede: side === "defender" };
}

function verdictOf(contest: Contest, names: Record<SideName, string>): string[] {
  const { maneuver, attacker, defender, voided, choice, ruling } = contest;
  if (winnerIn(contest) === "defender") {
    const isTie = !ruling && totalOf(attacker) === totalOf(defender);
    return [...(isTie ? [say("Contest.Tie")] : []), say(`Contest.Lost.${maneuver}`, names)];
  }
  if (voided) return [say("Contest.Voided", { ...names, reason: voided })];
  if (choice) return [say(`Contest.Shoved.${choice}`, { ...names, distance: formatFeet(5) })];
  const isSlowed = maneuver === "grapple" && isOn("holdSlows") && isSlowedByHolding(attacker.size, [defender.size]);
  return [say(`Contest.Won.${maneuver}`, names), ...(isSlowed ? [say("Contest.Slowed", names)] : [])];
}

/** The next steps for the hold that this card is about, while it lasts. */
function followUps(contest: Contest) {
  const [first, second] = SIDES.map((side) => identify(contest[side]));
  const [holder, held] = contest.maneuver === "escape" ? [second, first] : [first, second];
  const hold = holder?.token && held?.token && holdBetween(holder.token, held.token);
  if (!hold || hold.id !== contest.holdId) return null;
  const offered = { restrain: holder.isMine && mayRestrain(hold), release: holder.isMine, escape: held.isMine };
  const steps = Object.entries(offered).flatMap(([action, isOffered]) =>
    isOffered ? { action, label: say(`Contest.Button.${action}`) } : [],
  );
  return steps.length > 0 && { steps, hold: hold.id, holder: hold.data.holder, held: hold.data.held };
}

function factsOf(contest: Contest): string {
  const { maneuver, attacker, defender, distance } = contest;
  const sizes = { attacker: sizeLabel(attacker.size), defender: sizeLabel(defender.size) };
  return MANEUVERS[maneuver].handsOn && distance !== null
    ? say("Contest.SizesWithin", { ...sizes, distance: formatFeet(distance) })
    : say("Contest.Sizes", sizes);
}

/** While `landing`, this user's dice are still in the air. */
export function contestView(contest: Contest, landing: boolean) {
  const { maneuver, phase, waived, ruling, choices = [] } = contest;
  const [attacker, defender] = [identify(contest.attacker), identify(contest.defender)];
  const names = { attacker: attacker.name, defender: defender.name };
  const revealed = winnerIn(contest) !== null && !landing;
  const isBlind = !game.user.isGM && SIDES.some((side) => contest[side].roll?.visibility === "blind");
  const showsVerdict = revealed && !isBlind && phase !== "cancelled";
  const isWithdrawn = phase === "cancelled" || phase === "undone";
  const offersChoice = showsVerdict && phase === "choosing" && attacker.isMine;
  const notes = [
    waived && "Contest.Waived",
    showsVerdict && ruling && "Contest.Ruled",
    revealed && isBlind && "Contest.Blind",
    offersChoice && !choices.includes("push") && "Contest.Refused.PushBlocked",
    isWithdrawn && (phase === "undone" ? "Undone" : "Contest.Cancelled"),
  ];
  return {
    title: say(`Contest.Title.${maneuver}`, names),
    cost: say(`Contest.Cost.${MANEUVERS[maneuver].cost}`),
    facts: !attacker.isUnseen && !defender.isUnseen && factsOf(contest),
    sides: SIDES.map((side) => ({
      ...sideView(contest, side, revealed),
      won: showsVerdict && winnerIn(contest) === side,
    })),
    verdict: showsVerdict && verdictOf(contest, names).join(" "),
    undone: phase === "undone",
    notes: notes.flatMap((key) => (key ? say(key) : [])),
    choices:
      offersChoice &&
      choices.map((choice) => ({ choice, label: say(`Contest.Choice.${choice}`, { distance: formatFeet(5) }) })),
    followUps: showsVerdict && phase === "done" && followUps(contest),
    mayAdjust: game.user.isGM && !isWithdrawn,
    mayCancel:
      isOpen(contest) && (game.user.isGM || (attacker.isMine && phase === "rolling" && !contest.attacker.roll)),
    mayUndo: game.user.isGM && phase === "done" && contest.receipts.length > 0,
  };
}
