import { isCreature } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { ID } from "../../adapter/module";
import { selectedTokens, targetedTokens } from "../../adapter/tokens";
import { publicName } from "../../core/audience";
import { addHudButtons, type HudButton } from "../../core/controls";
import { ask } from "../../core/dialogs";
import { isOn } from "../../core/house-rules";
import { attempt, parseInput, refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { MANEUVER_NAMES, type Maneuver } from "../../rules/contests";
import { holdsBy, holdsOn } from "../../state/holds";
import { attemptManeuver } from "./actions";
import { escapeDcSchema, grantHold, releaseHold } from "./hold-requests";
import { mayRestrain } from "./situation";

const ICONS: Record<Maneuver | "release" | "hold", string> = {
  grapple: "fa-hand-fist",
  shove: "fa-hand",
  overrun: "fa-person-running",
  tumble: "fa-arrows-spin",
  restrain: "fa-lock",
  escape: "fa-link-slash",
  release: "fa-lock-open",
  hold: "fa-link",
};

function selectedToken(): TokenDocument {
  const [token, other] = selectedTokens();
  return token && !other ? token : refuse("Contest.Refused.SelectOne");
}

/** The targeted token. With one `partner` in a hold and no target among them, that one is meant. */
function opponent(partners: TokenDocument[] = []): TokenDocument {
  const targets = targetedTokens();
  const meant = partners.length === 1 ? partners : partners.filter((partner) => targets.includes(partner));
  const [token, other] = meant.length > 0 ? meant : targets;
  return token && !other ? token : refuse("Contest.Refused.TargetOne");
}

/** For keys and macros: the selected token against the targeted one. */
export async function maneuverSelected(maneuver: Maneuver) {
  const attacker = selectedToken();
  const partners = {
    escape: holdsOn(attacker).map(({ holder }) => holder),
    restrain: holdsBy(attacker).map(({ held }) => held),
  };
  if (maneuver !== "escape" && maneuver !== "restrain")
    return attemptManeuver(maneuver, { attacker, defender: opponent() });
  if (partners[maneuver].length === 0) refuse(`Contest.Refused.NoHold.${maneuver}`, { name: attacker.name });
  return attemptManeuver(maneuver, { attacker, defender: opponent(partners[maneuver]) });
}

export async function releaseSelected() {
  const holder = selectedToken();
  const partners = holdsBy(holder).map(({ held }) => held);
  if (partners.length === 0) refuse("Contest.Refused.NoHold.restrain", { name: holder.name });
  await releaseHold({ holder: uuidOf(holder), held: uuidOf(opponent(partners)) });
}

async function holdWithoutRoll(holder: TokenDocument) {
  const held = opponent();
  const answer = await ask({
    title: say("Contest.Button.hold"),
    lines: [say("Hold.Granted", { attacker: holder.name, defender: held.name })],
    form: ["hold-dc", {}],
    buttons: [{ action: "hold", label: say("Hold.Begin") }],
  });
  if (!answer) return;
  const escapeDc = parseInput(escapeDcSchema, answer.values.escapeDc ?? undefined);
  await grantHold({ holder: uuidOf(holder), held: uuidOf(held), escapeDc });
}

function button(kind: keyof typeof ICONS, run: HudButton["run"], other?: TokenDocument): HudButton {
  const label = other ? say(`Contest.Hud.${kind}`, { name: publicName(other) }) : say(`Contest.Button.${kind}`);
  return { name: [kind, other?.id].filter(Boolean).join("-"), label, icon: `fa-solid ${ICONS[kind]}`, run };
}

function hudButtons(token: TokenDocument): HudButton[] {
  if (!isCreature(token.actor)) return [];
  const against = (maneuver: Maneuver, other?: TokenDocument) =>
    button(
      maneuver,
      (event) => attemptManeuver(maneuver, { attacker: token, defender: other ?? opponent() }, event),
      other,
    );
  return [
    ...(["grapple", "shove", "overrun", "tumble"] as const).filter(isOn).map((maneuver) => against(maneuver)),
    ...(game.user.isGM && isOn("grapple") ? [button("hold", () => holdWithoutRoll(token))] : []),
    ...holdsOn(token).map(({ holder }) => against("escape", holder)),
    ...holdsBy(token).flatMap((hold) => [
      ...(mayRestrain(hold) ? [against("restrain", hold.held)] : []),
      button("release", () => releaseHold(hold.data), hold.held),
    ]),
  ];
}

export function registerControls() {
  addHudButtons(hudButtons);
  for (const name of [...MANEUVER_NAMES, "release"] as const) {
    game.keybindings.register(ID, name, {
      name: `GRIT.Contest.Button.${name}`,
      editable:
        name === "grapple"
          ? [{ key: "KeyG", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }]
          : [],
      onDown: () => {
        void attempt(() => (name === "release" ? releaseSelected() : maneuverSelected(name)));
        return true;
      },
    });
  }
}
