import * as v from "valibot";
import { formatFeet, isCreature } from "../../adapter/dnd5e";
import { idOf, uuidOf } from "../../adapter/documents";
import { rollSkill } from "../../adapter/rolls";
import { reachBetween, sceneOf } from "../../adapter/tokens";
import { whisperFor } from "../../core/audience";
import { recentCards, type CardActions, type Click } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { named } from "../../core/named-creatures";
import { parseInput, refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm, requireOwner } from "../../core/requests";
import { rollSchema } from "../../core/schemas";
import { together } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { escapesWithNoRoll } from "../../rules/hold-features";
import { SKILLS } from "../../rules/maneuvers";
import { featuresOf } from "../../state/hold-features";
import { actorOf, looseGrapplesOn } from "../../state/holds";
import { grantHold } from "./hold-requests";
import { escapeDcSchema } from "./hold-terms";
import {
  escapeModifiersOf,
  isDecided,
  isLooselyHeld,
  looseCard,
  looseDcFlag,
  looseDcOf,
  type LooseAttempt,
} from "./loose-card";
import { requireToken } from "./situation";

/** The escape of a creature that is Grappled by nobody known. The GM names the holder, or a DC that is then remembered. */

function requireLoose(uuid: string, user: User) {
  const token = requireToken(uuid);
  requireOwner(user, actorOf(token));
  if (!isLooselyHeld(token)) refuse("Contest.Refused.HoldOver");
  return { token, actor: actorOf(token) };
}

function requireOpen(id: string, user: User) {
  const attempt = looseCard.require(id);
  requireFresh({ isRolled: false }, { isRolled: isDecided(attempt) }, { isRolled: "Contest.Stale.Rolled" });
  return { attempt, ...requireLoose(attempt.creature.token, user) };
}

const begin = defineRequest("hold.tryLoose", v.string(), async (uuid, sender) => {
  const { token, actor } = requireLoose(uuid, sender);
  const hasSlipped = escapesWithNoRoll(featuresOf(actor));
  const isOpen = (attempt?: LooseAttempt) => attempt?.creature.token === uuid && !isDecided(attempt);
  if (!hasSlipped && recentCards().some((id) => isOpen(looseCard.read(id)))) return;
  await transact(async (ledger) => {
    if (hasSlipped) await ledger.delete(...looseGrapplesOn(actor));
    const attempt = { creature: named(token), hasSlipped, receipts: ledger.receipts };
    await looseCard.post(attempt, { ledger, whisper: whisperFor("presence", token) });
  });
});

export const tryToEscape = (token: TokenDocument) => begin(uuidOf(token));

const setDc = defineRequest(
  "hold.looseDc",
  v.object({ id: v.string(), dc: escapeDcSchema }),
  async ({ id, dc }, sender) => {
    requireGm(sender);
    await together(looseGrapplesOn(requireOpen(id, sender).actor), (effect) => looseDcFlag.write(effect, dc));
  },
);

const skillSchema = v.picklist(SKILLS);

const submit = defineRequest(
  "hold.rollLoose",
  v.object({ id: v.string(), skill: skillSchema, roll: rollSchema }),
  async ({ id, skill, roll }, sender) => {
    const { attempt, actor } = requireOpen(id, sender);
    const dc = looseDcOf(actor) ?? refuse("Hold.Loose.Waiting");
    await transact(async (ledger) => {
      if (roll.total >= dc) await ledger.delete(...looseGrapplesOn(actor));
      const result = { skill, roll: { ...roll, userId: idOf(sender) }, dc };
      await looseCard.update(id, { ...attempt, result, receipts: ledger.receipts }, ledger);
    });
  },
);

async function rollToEscape({ id, data, event }: Click<LooseAttempt>) {
  const [{ actor }, skill] = [requireOpen(id, game.user), parseInput(skillSchema, data.skill)];
  if (!game.users.activeGM) refuse("Error.NoGm");
  const roll = await rollSkill(actor, skill, {
    modifiers: escapeModifiersOf(actor),
    dialog: true,
    event,
    dc: looseDcOf(actor),
  });
  if (roll) await submit({ id, skill, roll });
}

const rulingForm = v.pipe(
  v.object({ holder: v.string(), escapeDc: v.nullable(escapeDcSchema) }),
  v.forward(
    v.check(({ holder, escapeDc }) => !!holder || escapeDc !== null, "Error.NoHolderOrDc"),
    ["escapeDc"],
  ),
);

async function nameHolder({ id }: Click<LooseAttempt>) {
  const { token, actor } = requireOpen(id, game.user);
  const holders = sceneOf(token)
    .tokens.filter((other) => other.actor !== actor && isCreature(other.actor))
    .map((other) => ({ uuid: uuidOf(other), name: other.name, feet: reachBetween(other, token) }))
    .filter(({ feet }) => Number.isFinite(feet))
    .sort((a, b) => a.feet - b.feet)
    .map(({ uuid, name, feet }) => ({ uuid, label: `${name} (${formatFeet(feet)})` }));
  const answer = await ask({
    title: say("Hold.Loose.Question", { name: token.name }),
    form: ["hold-holder", { holders, escapeDc: looseDcOf(actor) }],
    schema: rulingForm,
    buttons: [{ action: "apply", label: say("Contest.Adjust.Apply") }],
  });
  const { holder, escapeDc } = answer?.values ?? {};
  if (holder) await grantHold({ holder, held: uuidOf(token), escapeDc: escapeDc ?? undefined });
  else if (escapeDc) await setDc({ id, dc: escapeDc });
}

export const LOOSE_ACTIONS: CardActions<LooseAttempt> = { roll: rollToEscape, name: nameHolder };
