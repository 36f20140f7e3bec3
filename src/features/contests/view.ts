import { formatFeet, isCreature, sizeLabel, skillLabel } from "../../adapter/dnd5e";
import { tokenAt } from "../../adapter/documents";
import { skillOutlook } from "../../adapter/rolls";
import { maySeeRoll } from "../../core/audience";
import { isOn } from "../../core/house-rules";
import { listOf, say, signed } from "../../core/wording";
import { isSlowedByHolding, MANEUVERS, SIDES, type SideName } from "../../rules/contests";
import { FIGURES } from "../../rules/figures";
import { holdBetween } from "../../state/holds";
import { mayRestrain } from "./situation";
import { isOpen, modeFor, owesRoll, totalOf, winnerIn, type Contest, type Side } from "./state";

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
  return !!side.roll && maySeeRoll(side.roll) && (isMine || actor?.hasPlayerOwner === true);
}

function rollView(contest: Contest, side: SideName, revealed: boolean) {
  const { roll, skill = "", bonus } = contest[side];
  // Nobody picks a skill knowing the other total.
  const isDue = revealed || (contest.phase === "rolling" && roll?.userId === game.user.id);
  if (!roll || !isDue || !maySeeRoll(roll)) return { hasRolled: !!roll };
  const dice = maySeeDice(contest[side]) && roll;
  return { skill: skillLabel(skill), bonus: bonus && signed(bonus), total: String(totalOf(contest[side])), dice };
}

function sideView(contest: Contest, side: SideName, revealed: boolean) {
  const { actor, isMine, name } = identify(contest[side]);
  const { maneuver, yields, escapeDc } = contest;
  const row = { side, name, ...rollView(contest, side, revealed) };
  if (side === "defender" && (yields || escapeDc)) return { ...row, yields, hasDc: !yields, total: isMine && escapeDc };
  if (!actor || !owesRoll(contest, side)) return row;
  const skills = (isMine ? MANEUVERS[maneuver][side] : []).map((skill) => {
    const { modifier, mode } = skillOutlook(actor, skill, modeFor(contest, side));
    return { skill, mode, label: `${skillLabel(skill)} ${signed(modifier)}` };
  });
  const players = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  return { ...row, skills, isOwed: true, players: listOf(players.map((user) => user.name)) };
}

/** The next steps for the hold that this card is about, while it lasts. */
function followUps(contest: Contest) {
  const [first, second] = SIDES.map((side) => identify(contest[side]));
  const [holder, held] = contest.maneuver === "escape" ? [second, first] : [first, second];
  const hold = holder?.token && held?.token && holdBetween(holder.token, held.token);
  if (!hold || hold.id !== contest.holdId) return null;
  const offered = { restrain: holder.isMine && mayRestrain(hold), release: holder.isMine, escape: held.isMine };
  return (holder.isMine || held.isMine) && { offered, ...hold.data };
}

/** The template chooses the words. While `landing`, this user's dice are still in the air. */
export function contestView(contest: Contest, landing: boolean) {
  const { maneuver, phase, distance } = contest;
  const [attacker, defender] = [identify(contest.attacker), identify(contest.defender)];
  const names = { attacker: attacker.name, defender: defender.name };
  const [mine, theirs] = [contest.attacker.size, contest.defender.size];
  const revealed = winnerIn(contest) !== null && !landing;
  const isBlind = !game.user.isGM && SIDES.some((side) => contest[side].roll?.visibility === "blind");
  const winner = revealed && !isBlind && phase !== "cancelled" && winnerIn(contest);
  return {
    ...contest,
    ...MANEUVERS[maneuver],
    ...names,
    title: say(`Contest.Title.${maneuver}`, names),
    sizes: !attacker.isUnseen && !defender.isUnseen && [mine, theirs].map(sizeLabel),
    distance: distance && formatFeet(distance),
    push: formatFeet(FIGURES.pushFeet),
    sides: SIDES.map((side) => sideView(contest, side, revealed)),
    winner,
    isBlind: revealed && isBlind,
    isTie: totalOf(contest.attacker) === totalOf(contest.defender),
    isSlowed: maneuver === "grapple" && isOn("holdSlows") && isSlowedByHolding(mine, [theirs]),
    mayChoose: winner && phase === "choosing" && attacker.isMine,
    followUps: winner && phase === "done" && followUps(contest),
    mayCancel: game.user.isGM ? isOpen(contest) : attacker.isMine && phase === "rolling" && !contest.attacker.roll,
  };
}
