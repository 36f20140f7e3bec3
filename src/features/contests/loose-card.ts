import * as v from "valibot";
import { skillLabel } from "../../adapter/dnd5e";
import { tokenAt } from "../../adapter/documents";
import { skillOutlook } from "../../adapter/rolls";
import { maySeeRoll } from "../../core/audience";
import { defineCard } from "../../core/cards";
import { isOn } from "../../core/house-rules";
import { namedSchema, nameShown } from "../../core/named-creatures";
import { receiptsSchema } from "../../core/receipts";
import { rollSchema } from "../../core/schemas";
import { defineFlag } from "../../core/stored";
import { say } from "../../core/wording";
import { featureModifiers } from "../../rules/hold-features";
import { SKILLS } from "../../rules/maneuvers";
import { featuresOf } from "../../state/hold-features";
import { holdsOn, looseGrapplesOn } from "../../state/holds";
import { rollButton } from "./side-view";

/** The card on which a creature tries to escape when it is Grappled by nobody known. */

/** On a Grappled effect that is nobody's hold: the DC that the GM has given it. */
export const looseDcFlag = defineFlag("looseDc", v.number());

export const isLooselyHeld = ({ actor }: TokenDocument) =>
  !!actor?.statuses.has("grappled") && isOn("grapple") && looseGrapplesOn(actor).length > 0;

export const looseDcOf = (actor: Actor) =>
  looseGrapplesOn(actor)
    .map((effect) => looseDcFlag.read(effect))
    .find(Boolean);

export const escapeModifiersOf = (actor: Actor) => featureModifiers(featuresOf(actor), "escape");

const attemptSchema = v.object({
  creature: namedSchema,
  result: v.optional(v.object({ skill: v.picklist(SKILLS), roll: rollSchema, dc: v.number() })),
  /** It needed no roll. */
  hasSlipped: v.optional(v.boolean()),
  receipts: receiptsSchema,
  undone: v.optional(v.boolean()),
});
export type LooseAttempt = v.InferOutput<typeof attemptSchema>;

export const isDecided = ({ result, hasSlipped }: LooseAttempt) => !!result || !!hasSlipped;

function factsOf(attempt: LooseAttempt) {
  const { creature } = attempt;
  const token = tokenAt(creature.token);
  const actor = !isDecided(attempt) && token && isLooselyHeld(token) ? token.actor : null;
  const skills = actor?.isOwner
    ? SKILLS.map((skill) => ({ skill, ...skillOutlook(actor, skill, escapeModifiersOf(actor)) }))
    : [];
  return {
    name: nameShown(creature),
    isOpen: !!actor,
    isHeld: !isDecided(attempt) && !!token && holdsOn(token).length > 0,
    dc: actor && looseDcOf(actor),
    skills,
  };
}

function resultView({ skill, roll, dc }: NonNullable<LooseAttempt["result"]>, name: string) {
  if (!maySeeRoll(roll)) return { hint: say("Contest.Rolled") };
  const total = say(game.user.isGM ? "Hold.Loose.TotalAgainst" : "Hold.Loose.Total", {
    skill: skillLabel(skill),
    total: roll.total,
    dc,
  });
  return { hint: total, verdict: say(roll.total >= dc ? "Hold.Loose.Free" : "Hold.Loose.Failed", { name }) };
}

function openView({ isOpen, isHeld, dc, skills }: ReturnType<typeof factsOf>) {
  if (!isOpen) return { hint: say(isHeld ? "Hold.Loose.Named" : "Contest.Refused.HoldOver") };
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
    return { title, ...(attempt.result ? resultView(attempt.result, facts.name) : openView(facts)) };
  },
  follows: factsOf,
  undo: {
    receipts: ({ receipts }) => (receipts.length > 0 ? receipts : null),
    isUndone: ({ undone }) => undone === true,
    undone: (attempt) => ({ ...attempt, receipts: [], undone: true }),
  },
});
