import { isDead, ownName, snapshot } from "../../adapter/snapshot";
import { lengths, now, restLength } from "../../adapter/time";
import { houseRules, isOn } from "../../core/house-rules";
import { formatMoment, formatSpan } from "../../core/time-wording";
import { formatAmount } from "../../core/units";
import { listOf, say } from "../../core/wording";
import { DEATH_LEVEL } from "../../rules/exhaustion";
import { NOURISHMENTS } from "../../rules/needs";
import { isTooHurtToRest } from "../../rules/rest-record";
import { amountIn } from "../../rules/travel/supplies";
import { companyOf, holdersFor } from "../../state/company";
import { describeRequirement, spellsLacking } from "../../state/components";
import { hasEndlessWater } from "../../state/exemptions";
import { historyOf } from "../../state/exhaustion";
import { hasRecord, isTracked, needsOf } from "../../state/needs";
import { isDaySettled } from "../../state/needs-status";
import { packsOf, type Pack } from "../../state/packs";
import { armorAtStake, previewRest, waitBeforeRest } from "../../state/rest";
import { trueSelf } from "../../state/shapes";
import { bearersOfEmptySkins } from "../../state/stowing";
import { lastMeal, offerOf } from "./meals";
import { excuseFrom, mealStanding, owedNote, sleepStanding } from "./standing";
import { storesOf } from "./stores";

const ICONS = { food: "fa-drumstick-bite", water: "fa-droplet", sleep: "fa-bed" };
const RECENT_CHANGES = 3;

/** When the day is counted, or why it is not. */
function dayLine(actor: Actor): string {
  if (isDead(actor)) return say("Needs.Dead", { name: ownName(actor) });
  if (NOURISHMENTS.every((need) => excuseFrom(actor, need))) return "";
  if (isDaySettled(actor)) return say("Needs.DaySettled", { moment: formatMoment(needsOf(actor).meals.since) });
  if (!isOn("trackSupplies")) return say("Needs.Untracked");
  if (!isTracked(actor)) return say("Needs.NotFollowed");
  if (!hasRecord(actor)) return say("Needs.NotBegun");
  return say("Needs.DayEnds", { moment: formatMoment(needsOf(actor).meals.since + lengths().day) });
}

/** Whether the next long rest can remove a level, by the verdict that it would get. Armor can still come off. */
function restOutlook(actor: Actor) {
  const creature = snapshot(actor);
  if (creature.exhaustion === 0 || isDead(actor)) return null;
  const [wait, armor] = [waitBeforeRest(actor), armorAtStake(actor)];
  const { removesExhaustion, reasons } = previewRest(actor, {
    inArmor: false,
    ...(wait > 0 && { endsAt: now() + wait + restLength("long") }),
  });
  if (!removesExhaustion)
    return { tone: "grit-bad", text: say("Needs.Rest.Stays"), hints: reasons.map((reason) => say(reason)) };
  const hints = [
    !previewRest(actor, { inArmor: false, endsAt: now() }).removesExhaustion && say("Needs.Rest.OnPacks"),
    isTooHurtToRest(creature, houseRules(["restNeedsHitPoint"])) && say("Needs.Rest.Hurt"),
    wait > 0 && say("Needs.Rest.Wait", { wait: formatSpan(wait) }),
  ];
  const text = armor ? say("Needs.Rest.EasesUnarmored", { armor: armor.name }) : say("Needs.Rest.Eases");
  return { tone: "grit-good", text, hints: hints.filter(Boolean) };
}

/** Rolls and DCs, some of which are secret, are left to the history's own window. */
function exhaustionView(actor: Actor) {
  const { exhaustion: level, immunities } = snapshot(actor);
  const recent = historyOf(actor).filter(({ undone }) => !undone);
  return {
    level,
    share: level / DEATH_LEVEL,
    isImmune: immunities.includes("exhaustion"),
    rest: restOutlook(actor),
    changes: recent
      .slice(-RECENT_CHANGES)
      .map(({ time, from, to, cause }) => ({ when: formatMoment(time), change: `${from} → ${to}`, cause }))
      .reverse(),
  };
}

/** Stacks of the same thing share a line: a stack of waterskins comes apart as they are emptied. */
function packLines(bearer: Actor) {
  const lines = new Map<string, { pack: Pack; amount: number }>();
  for (const pack of packsOf([bearer]).sort((a, b) => a.item.name.localeCompare(b.item.name, game.i18n.lang))) {
    const key = JSON.stringify([pack.item.name, pack.kind, pack.spoilsAt]);
    lines.set(key, { pack, amount: (lines.get(key)?.amount ?? 0) + amountIn(pack) });
  }
  return [...lines.values()].map(({ pack: { item, kind, spoilsAt }, amount }) => ({
    name: item.name,
    amount: formatAmount(kind, amount),
    spoils: spoilsAt !== undefined && say("Needs.Spoils", { wait: formatSpan(spoilsAt - now()) }),
  }));
}

function carriedView(actor: Actor) {
  const [bearer, company] = [trueSelf(actor), companyOf(actor)];
  const holders = holdersFor(company);
  const pooled = storesOf(holders, company).stores.map(({ kind, amount, days }) => {
    const held = say(`Supplies.Of.${kind}`, { amount });
    return days ? say("Needs.Lasting", { amount: held, days }) : held;
  });
  const hints = [
    bearersOfEmptySkins([bearer]).length > 0 && say("Needs.EmptySkin"),
    hasEndlessWater(holders) && say("Needs.AtHandHint"),
    isTracked(actor) && holders.length > 1 && say("Needs.Pooled", { amounts: listOf(pooled) }),
  ];
  return { ...storesOf([bearer], [actor]), items: packLines(bearer), hints: hints.filter(Boolean) };
}

const componentLine = ({ spell, missing, isQuestion }: ReturnType<typeof spellsLacking>[number]) => ({
  spell: spell.name,
  needs: listOf(missing.map(describeRequirement)),
  isQuestion,
});

export function panelView(actor: Actor) {
  const meals = NOURISHMENTS.map((need) => ({ need, ...mealStanding(actor, need), offer: offerOf(actor, need) }));
  const needs = [...meals, { need: "sleep" as const, ...sleepStanding(actor) }];
  return {
    needs: needs.map((row) => ({ ...row, icon: ICONS[row.need], label: say(`Needs.Name.${row.need}`) })),
    owed: owedNote(actor),
    day: dayLine(actor),
    lastMeal: lastMeal(actor)?.text,
    exhaustion: exhaustionView(actor),
    carried: isOn("trackSupplies") && carriedView(actor),
    components: spellsLacking(actor).map(componentLine),
    markLabel: trueSelf(actor).isOwner && say(game.user.isGM ? "Needs.MarkAndExempt" : "Needs.Mark"),
  };
}
