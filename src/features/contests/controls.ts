import { isCreature } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { ID } from "../../adapter/module";
import { feetPerCell, positionOf, sceneOf, selectedTokens, targetedTokens } from "../../adapter/tokens";
import { maySee, publicName } from "../../core/audience";
import { houseRules, isOn } from "../../core/house-rules";
import { addHudButtons, type HudButton } from "../../core/hud";
import { attempt, explain, refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { impossibility, objection } from "../../rules/contests";
import type { Creature } from "../../rules/creature";
import { MANEUVER_NAMES, MANEUVERS, type Maneuver, type SideName } from "../../rules/maneuvers";
import { sizeOnMap } from "../../rules/movement/fit";
import { holdsBy, holdsOn } from "../../state/holds";
import { attemptManeuver } from "./attempts";
import { holdNow, releaseHold } from "./hold-requests";
import { askForTerms } from "./hold-terms";
import { isLooselyHeld } from "./loose-card";
import { tryToEscape } from "./loose-escape";
import { captivesManeuvers, holdersManeuvers, openingManeuvers } from "./offers";
import { HOLD_MOVES, movesFor } from "./reposition";
import { requirePair, situationOf } from "./situation";

/** The icons of the buttons that start no contest. */
const ICONS = { release: "fa-lock-open", hold: "fa-link", move: "fa-up-down-left-right", pull: "fa-magnet" };

function selectedToken(): TokenDocument {
  const [token, other] = selectedTokens();
  return token && !other ? token : refuse("Contest.Refused.SelectOne");
}

/** The targeted token. With one `partner` in a hold and no target among them, that one is meant. */
export function targetedOpponent(partners: TokenDocument[] = []): TokenDocument {
  const targets = targetedTokens();
  const meant = partners.length === 1 ? partners : partners.filter((partner) => targets.includes(partner));
  const [token, other] = meant.length > 0 ? meant : targets;
  return token && !other ? token : refuse("Contest.Refused.TargetOne");
}

/** Those whom a token holds, as an attacker who is the `holder`, or is held by. */
const partnersOf = (token: TokenDocument, holder: SideName) =>
  holder === "attacker" ? holdsBy(token).map((hold) => hold.held) : holdsOn(token).map((hold) => hold.holder);

/** For keys and macros: the selected token against the targeted one. */
export async function maneuverSelected(maneuver: Maneuver) {
  const attacker = selectedToken();
  const { holder } = MANEUVERS[maneuver];
  const partners = holder && partnersOf(attacker, holder);
  if (partners?.length === 0 && holder === "defender" && isLooselyHeld(attacker)) return tryToEscape(attacker);
  if (partners?.length === 0) refuse(`Contest.Refused.NoHold.${maneuver}`, { name: attacker.name });
  return attemptManeuver(maneuver, { attacker, defender: targetedOpponent(partners) });
}

export async function releaseSelected() {
  const holder = selectedToken();
  const partners = partnersOf(holder, "attacker");
  if (partners.length === 0) refuse("Contest.Refused.NoHold.restrain", { name: holder.name });
  await releaseHold({ holder: uuidOf(holder), held: uuidOf(targetedOpponent(partners)) });
}

async function holdWithoutRoll(holder: TokenDocument) {
  const held = targetedOpponent();
  const terms = await askForTerms({
    title: say("Contest.Button.hold"),
    line: say("Hold.Granted", { attacker: holder.name, defender: held.name }),
    button: say("Hold.Begin"),
  });
  if (terms) await holdNow({ holder, held }, terms);
}

function button(kind: string, icon: string, run: HudButton["run"], other?: TokenDocument): HudButton {
  const label = other ? say(`Contest.Hud.${kind}`, { name: publicName(other) }) : say(`Contest.Button.${kind}`);
  return { name: [kind, other?.id].filter(Boolean).join("-"), label, icon: `fa-solid ${icon}`, run };
}

/** A creature as it looks on the map: a glance at the HUD must not find out its immunities or its true size. */
function asItLooks(creature: Creature, token: TokenDocument): Creature {
  if (token.isOwner) return creature;
  const { width, height } = positionOf(token);
  const size = sizeOnMap(creature.size, Math.min(width, height), feetPerCell(sceneOf(token)));
  return { ...creature, size, immunities: [] };
}

/** What an attempt would be told, as far as this user can know without making one. */
function whyNot(maneuver: Maneuver, attacker: TokenDocument, other?: TokenDocument): string | undefined {
  try {
    const target = other ?? targetedOpponent();
    if (!maySee("presence", target)) return undefined;
    const truth = situationOf(maneuver, requirePair(uuidOf(attacker), uuidOf(target)));
    const situation = { ...truth, defender: asItLooks(truth.defender, target) };
    const reason = impossibility(maneuver, situation) ?? objection(maneuver, situation, houseRules());
    return reason ? say(reason) : undefined;
  } catch (error) {
    return explain(error);
  }
}

function hudButtons(token: TokenDocument): HudButton[] {
  if (!isCreature(token.actor)) return [];
  const against = (other?: TokenDocument) => (maneuver: Maneuver) => {
    const run: HudButton["run"] = (event) =>
      attemptManeuver(maneuver, { attacker: token, defender: other ?? targetedOpponent() }, event);
    return { ...button(maneuver, MANEUVERS[maneuver].icon, run, other), obstacle: whyNot(maneuver, token, other) };
  };
  return [
    ...openingManeuvers(token).map(against()),
    ...(game.user.isGM && isOn("grapple") ? [button("hold", ICONS.hold, () => holdWithoutRoll(token))] : []),
    ...holdsOn(token).flatMap((hold) => captivesManeuvers(hold).map(against(hold.holder))),
    ...(isLooselyHeld(token) ? [button("escape", MANEUVERS.escape.icon, () => tryToEscape(token))] : []),
    ...holdsBy(token).flatMap((hold) => [
      ...holdersManeuvers(hold).map(against(hold.held)),
      ...movesFor(hold).map((kind) => button(kind, ICONS[kind], () => HOLD_MOVES[kind](hold), hold.held)),
      button("release", ICONS.release, () => releaseHold(hold.data), hold.held),
    ]),
  ];
}

function bindKey(name: string, run: () => Promise<unknown>, shiftKey?: string) {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  game.keybindings.register(ID, name, {
    name: `GRIT.Contest.Button.${name}`,
    editable: shiftKey ? [{ key: shiftKey, modifiers: [SHIFT] }] : [],
    onDown: () => {
      void attempt(run);
      return true;
    },
  });
}

export function registerControls() {
  addHudButtons("contests", hudButtons);
  for (const name of MANEUVER_NAMES) bindKey(name, () => maneuverSelected(name), MANEUVERS[name].shiftKey);
  bindKey("release", releaseSelected);
}
