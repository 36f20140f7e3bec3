import * as v from "valibot";
import { formatFeet, isCreature } from "../../adapter/dnd5e";
import { idOf, uuidOf } from "../../adapter/documents";
import { rollSkill } from "../../adapter/rolls";
import { snapshot } from "../../adapter/snapshot";
import { reachBetween, sceneOf } from "../../adapter/tokens";
import { ownerIds, whisperFor } from "../../core/audience";
import { recentCards, type CardActions, type Click } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { named } from "../../core/named-creatures";
import { inform, parseInput, refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm, requireOwner } from "../../core/requests";
import { rollSchema } from "../../core/schemas";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { isHelpless } from "../../rules/creature";
import { escapesWithNoRoll } from "../../rules/hold-features";
import { SKILLS } from "../../rules/maneuvers";
import { featuresOf } from "../../state/hold-features";
import { actorOf, looseGrapplesOn } from "../../state/holds";
import { grantHold } from "./hold-requests";
import { escapeDcSchema } from "./hold-terms";
import {
  escapeModifiersOf,
  grappleOn,
  isDecided,
  isLooselyHeld,
  looseCard,
  looseDcFlag,
  type LooseAttempt,
} from "./loose-card";
import { requireToken } from "./situation";

/** The escape of a creature that is Grappled by nobody known. The GM names the holder, or a DC that is then remembered. */

function requireOpen(id: string, user: User) {
  const attempt = looseCard.require(id);
  requireOwner(user, actorOf(requireToken(attempt.creature.token)));
  requireFresh({ isRolled: false }, { isRolled: isDecided(attempt) }, { isRolled: "Contest.Stale.Rolled" });
  return { attempt, ...(grappleOn(attempt) ?? refuse("Contest.Refused.HoldOver")) };
}

function requireAble(token: TokenDocument) {
  if (isHelpless(snapshot(actorOf(token)))) refuse("Contest.Refused.Helpless", { attacker: token.name });
}

/** False when a card for that grapple is already waiting. */
const begin = defineRequest("hold.tryLoose", v.string(), async (uuid, sender) => {
  const token = requireToken(uuid);
  requireOwner(sender, actorOf(token));
  const [effect] = isLooselyHeld(token) ? looseGrapplesOn(actorOf(token)) : [];
  if (!effect) refuse("Contest.Refused.HoldOver");
  requireAble(token);
  const hasSlipped = escapesWithNoRoll(featuresOf(actorOf(token)));
  const isOpen = (attempt?: LooseAttempt) => !!attempt && !isDecided(attempt) && grappleOn(attempt)?.effect === effect;
  if (!hasSlipped && recentCards().some((id) => isOpen(looseCard.read(id)))) return false;
  await transact(async (ledger) => {
    if (hasSlipped) await ledger.delete(effect);
    const attempt = { creature: named(token), effect: idOf(effect), hasSlipped, receipts: ledger.receipts };
    await looseCard.post(attempt, { ledger, whisper: whisperFor("presence", token) });
  });
  return true;
});

export async function tryToEscape(token: TokenDocument) {
  if (!(await begin(uuidOf(token)))) inform(say("Hold.Loose.OnTheCard"));
}

/** On the writer, at the start of its turn. A Grappled that the GM has given no DC is left to the table. */
export async function remindOfLoose(token: TokenDocument, id: string) {
  const actor = actorOf(token);
  const effect = isLooselyHeld(token) && looseGrapplesOn(actor).find((each) => looseDcFlag.read(each));
  if (effect && !isHelpless(snapshot(actor)))
    await looseCard.post(
      { creature: named(token), effect: idOf(effect), receipts: [] },
      { id, whisper: ownerIds(actor) },
    );
}

const setDc = defineRequest(
  "hold.looseDc",
  v.object({ id: v.string(), dc: escapeDcSchema }),
  async ({ id, dc }, sender) => {
    requireGm(sender);
    await looseDcFlag.write(requireOpen(id, sender).effect, dc);
  },
);

const conclude = (id: string, attempt: LooseAttempt, escaped: ActiveEffect[]) =>
  transact(async (ledger) => {
    await ledger.delete(...escaped);
    await looseCard.update(id, { ...attempt, receipts: ledger.receipts }, ledger);
  });

const skillSchema = v.picklist(SKILLS);

const submit = defineRequest(
  "hold.rollLoose",
  v.object({ id: v.string(), skill: skillSchema, roll: rollSchema }),
  async ({ id, skill, roll }, sender) => {
    const { attempt, token, effect, dc } = requireOpen(id, sender);
    requireAble(token);
    if (!dc) refuse("Hold.Loose.Waiting");
    const result = { skill, roll: { ...roll, userId: idOf(sender) }, dc };
    await conclude(id, { ...attempt, result }, roll.total >= dc ? [effect] : []);
  },
);

const overrule = defineRequest("hold.freeLoose", v.string(), async (id, sender) => {
  requireGm(sender);
  const attempt = looseCard.require(id);
  const { effect } = grappleOn(attempt) ?? refuse("Contest.Refused.HoldOver");
  await conclude(id, { ...attempt, isRuled: true }, [effect]);
});

async function rollToEscape({ id, data, event }: Click<LooseAttempt>) {
  const [{ actor, dc }, skill] = [requireOpen(id, game.user), parseInput(skillSchema, data.skill)];
  if (!game.users.activeGM) refuse("Error.NoGm");
  const roll = await rollSkill(actor, skill, { modifiers: escapeModifiersOf(actor), dialog: true, event, dc });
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
  const { token, actor, effect, dc } = requireOpen(id, game.user);
  const holders = sceneOf(token)
    .tokens.filter((other) => other.actor !== actor && isCreature(other.actor))
    .map((other) => ({ uuid: uuidOf(other), name: other.name, feet: reachBetween(other, token) }))
    .filter(({ feet }) => Number.isFinite(feet))
    .sort((a, b) => a.feet - b.feet)
    .map(({ uuid, name, feet }) => ({ uuid, label: `${name} (${formatFeet(feet)})` }));
  const answer = await ask({
    title: say("Hold.Loose.Question", { name: token.name }),
    form: ["hold-holder", { holders, escapeDc: dc || null }],
    schema: rulingForm,
    buttons: [{ action: "apply", label: say("Contest.Adjust.Apply") }],
  });
  const { holder, escapeDc } = answer?.values ?? {};
  if (holder) await grantHold({ holder, held: uuidOf(token), escapeDc: escapeDc ?? undefined, claims: [idOf(effect)] });
  else if (escapeDc) await setDc({ id, dc: escapeDc });
}

export const LOOSE_ACTIONS: CardActions<LooseAttempt> = {
  roll: rollToEscape,
  name: nameHolder,
  free: ({ id }) => overrule(id),
};
