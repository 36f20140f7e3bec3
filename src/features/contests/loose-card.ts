import * as v from "valibot";
import { skillLabel } from "../../adapter/dnd5e";
import { tokenAt } from "../../adapter/documents";
import { skillOutlook } from "../../adapter/rolls";
import { snapshot } from "../../adapter/snapshot";
import { maySeeRoll } from "../../core/audience";
import { plainUndo } from "../../core/card-undo";
import { defineCard } from "../../core/cards";
import { isOn } from "../../core/house-rules";
import { faceShown, namedSchema, nameShown } from "../../core/named-creatures";
import { receiptsSchema } from "../../core/receipts";
import { rollSchema } from "../../core/schemas";
import { defineFlag } from "../../core/stored";
import { say } from "../../core/wording";
import { isHelpless } from "../../rules/creature";
import { featureModifiers } from "../../rules/hold-features";
import { SKILLS } from "../../rules/maneuvers";
import { featuresOf } from "../../state/hold-features";
import { holdsOn, looseGrapplesOn } from "../../state/holds";
import { rollButton } from "./side-view";

/** The card on which a creature tries to escape when it is Grappled by nobody known. */

/** On a Grappled effect that is nobody's hold: the DC that the GM has given it, or 0 for none yet. */
export const looseDcFlag = defineFlag("looseDc", v.number());

export const isLooselyHeld = ({ actor }: TokenDocument) =>
  !!actor?.statuses.has("grappled") && isOn("grapple") && looseGrapplesOn(actor).length > 0;

export const escapeModifiersOf = (actor: Actor) => featureModifiers(featuresOf(actor), "escape");

const attemptSchema = v.object({
  creature: namedSchema,
  /** Each grapple is escaped on its own. This is its effect's id. */
  effect: v.string(),
  result: v.optional(v.object({ skill: v.picklist(SKILLS), roll: rollSchema, dc: v.number() })),
  /** The GM let it escape all the same. */
  isRuled: v.optional(v.boolean()),
  /** It needed no roll. */
  hasSlipped: v.optional(v.boolean()),
  receipts: receiptsSchema,
  undone: v.optional(v.boolean()),
});
export type LooseAttempt = v.InferOutput<typeof attemptSchema>;

export const isDecided = ({ result, hasSlipped }: LooseAttempt) => !!result || !!hasSlipped;

/** The grapple that a card is about, while it lasts and is nobody's hold. */
export function grappleOn({ creature, effect: id }: LooseAttempt) {
  const token = tokenAt(creature.token);
  const actor = token && isLooselyHeld(token) ? token.actor : null;
  const effect = actor && looseGrapplesOn(actor).find((each) => each.id === id);
  return token && actor && effect ? { token, actor, effect, dc: looseDcFlag.read(effect) ?? 0 } : null;
}

function factsOf(attempt: LooseAttempt) {
  const { actor, dc } = grappleOn(attempt) ?? {};
  const token = tokenAt(attempt.creature.token);
  const mayRoll = actor?.isOwner && !isDecided(attempt) && !isHelpless(snapshot(actor));
  return {
    name: nameShown(attempt.creature),
    isOpen: !!actor,
    isHeld: !isDecided(attempt) && !!token && holdsOn(token).length > 0,
    dc,
    skills: mayRoll ? SKILLS.map((skill) => ({ skill, ...skillOutlook(actor, skill, escapeModifiersOf(actor)) })) : [],
  };
}

type Facts = ReturnType<typeof factsOf>;

function resultView(
  { skill, roll, dc }: NonNullable<LooseAttempt["result"]>,
  isRuled: boolean,
  { name, isOpen }: Facts,
) {
  if (!maySeeRoll(roll)) return { hint: say("Contest.Rolled") };
  const total = say(game.user.isGM ? "Hold.Loose.TotalAgainst" : "Hold.Loose.Total", {
    skill: skillLabel(skill),
    total: roll.total,
    dc,
  });
  if (roll.total >= dc || isRuled) return { hint: total, verdict: say("Hold.Loose.Free", { name }) };
  const gmButtons = isOpen ? [{ action: "free", label: "GRIT.Hold.Loose.LetGo" }] : [];
  return { hint: total, verdict: say("Hold.Loose.Failed", { name }), gmButtons };
}

function openView({ isOpen, isHeld, dc, skills }: Facts) {
  if (!isOpen) return { hint: say(isHeld ? "Hold.Loose.Named" : "Contest.Refused.HoldOver"), spent: say("Spent.over") };
  const rolls = skills.map((outlook) => rollButton(outlook));
  const ruling = { action: "name", label: "GRIT.Hold.Loose.Name" };
  if (!dc) return { hint: say("Hold.Loose.Waiting"), gmButtons: [ruling] };
  const hint = game.user.isGM ? say("Hold.Terms.Dc", { dc }) : say("Hold.ReminderHint");
  return { hint, buttons: rolls, gmButtons: [ruling] };
}

export const looseCard = defineCard("looseEscape", attemptSchema, {
  template: "escape-reminder",
  partials: ["contest-buttons"],
  page: "holds",
  view(attempt) {
    const facts = factsOf(attempt);
    const title = say("Hold.Loose.Title", { name: facts.name });
    if (attempt.hasSlipped)
      return { title, hint: say("Contest.Yields.slips"), verdict: say("Hold.Loose.Free", { name: facts.name }) };
    return { title, ...(attempt.result ? resultView(attempt.result, !!attempt.isRuled, facts) : openView(facts)) };
  },
  faces: ({ creature }) => [faceShown(creature)],
  follows: factsOf,
  undo: plainUndo(),
});
