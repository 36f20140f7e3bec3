import * as v from "valibot";
import { systemOf } from "../adapter/dnd5e";
import { actorAt, idOf, uuidOf } from "../adapter/documents";
import { hitDiceLeft } from "../adapter/rest-steps";
import { isDead, ownName } from "../adapter/snapshot";
import { lengths, now } from "../adapter/time";
import { ownerIds } from "../core/audience";
import { defineCard } from "../core/cards";
import { faceOf } from "../core/faces";
import type { Ledger } from "../core/ledger";
import { isSame } from "../core/receipts";
import { refuse } from "../core/refusal";
import { allOf } from "../core/together";
import { listOf, say } from "../core/wording";
import { lastLongOf } from "./needs";
import { trueSelf } from "./shapes";

/** A rest that the module grants has no dialog in which to spend hit dice, so one card offers them to all who had it. */

/** An offer lasts this long, so that one who wakes before the others still has it at dawn. */
const OFFER_HOURS = 8;

/** `lastLong` is when the creature's last long rest had ended, by which to know of a later one. */
const offerSchema = v.object({ actor: v.string(), at: v.number(), lastLong: v.nullable(v.number()) });
type Offer = v.InferOutput<typeof offerSchema>;

const isRecent = ({ at }: Offer) => Math.abs(now() - at) < OFFER_HOURS * lengths().hour;
const healthOf = (actor: Actor) => systemOf(actor).attributes.hp;
const isHurt = (actor: Actor) => healthOf(actor).value < healthOf(actor).effectiveMax;

/** Why the creature can spend no die now, as a wording key. */
function whyNot(offer: Offer, actor: Actor): string | null {
  if (!isRecent(offer) || isDead(actor) || lastLongOf(actor) !== offer.lastLong) return "Rest.Offer.Over";
  if (!isHurt(actor)) return "Rest.Offer.Full";
  return hitDiceLeft(actor).length > 0 ? null : "Rest.Offer.NoDice";
}

/** dnd5e would let two users who roll at once heal twice with one die, so the GM rolls only for those who are away. */
function rollersFor(actor: Actor): User[] {
  const owners = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  const players = owners.filter(({ character }) => character === trueSelf(actor));
  return [players, owners].find(({ length }) => length > 0) ?? game.users.filter(({ isActiveGM }) => isActiveGM);
}

function rowsOf(offers: Offer[]) {
  return offers.filter(isRecent).flatMap((offer) => {
    const actor = actorAt(offer.actor);
    if (!actor?.isOwner) return [];
    const [{ value, effectiveMax: max }, why, rollers] = [healthOf(actor), whyNot(offer, actor), rollersFor(actor)];
    const isTheirs = !rollers.includes(game.user);
    const note = why
      ? say(why)
      : isTheirs && say("Rest.Offer.Theirs", { player: listOf(rollers.map(({ name }) => name)) });
    const dice = note ? [] : hitDiceLeft(actor).map((pool) => ({ ...pool, label: say("Rest.Offer.Roll", pool) }));
    return {
      face: faceOf(actor),
      uuid: offer.actor,
      name: ownName(actor),
      health: say("Rest.Offer.Health", { value, max }),
      note,
      dice,
    };
  });
}

const offerCard = defineCard("hitDice", v.array(offerSchema), {
  template: "hit-dice",
  page: "rests",
  view(offers) {
    const rows = rowsOf(offers);
    return { title: say("Rest.Offer.Title"), rows, spent: rows.length === 0 && say("Spent.over") };
  },
  follows: rowsOf,
});

/** dnd5e heals before it spends the die, and the card is drawn again in between. */
const rolling = new WeakSet<Actor>();

offerCard.onClick({
  async roll({ state, data: { uuid = "", die = "" } }) {
    const [offer, actor] = [state.find((each) => each.actor === uuid), actorAt(uuid)];
    if (!offer || !actor?.isOwner) refuse("Rest.Offer.Lapsed");
    if (rolling.has(actor)) return;
    const why = whyNot(offer, actor);
    if (why) refuse(why);
    rolling.add(actor);
    await actor.rollHitDie({ denomination: die }).finally(() => rolling.delete(actor));
  },
});

/** The card that each transaction has posted. */
const posted = new WeakMap<Ledger, string>();

/** On the writer. The card takes the place of the last one, and goes when the transaction is undone. */
export async function offerHitDice(ledger: Ledger, actors: Actor[]) {
  const takers = actors.filter((actor) => isHurt(actor) && hitDiceLeft(actor).length > 0);
  if (takers.length === 0) return;
  const last = game.messages.contents.findLast((message) => offerCard.read(idOf(message)));
  const before = (last && offerCard.read(idOf(last))) ?? [];
  const fresh = takers.map((actor) => ({ actor: uuidOf(actor), at: now(), lastLong: lastLongOf(actor) }));
  const offers = [
    ...before.filter((old) => isRecent(old) && !fresh.some(({ actor }) => actor === old.actor)),
    ...fresh,
  ];
  const whisper = ownerIds(...offers.flatMap(({ actor }) => actorAt(actor) ?? []));
  if (last && posted.get(ledger) === last.id && isSame(last.whisper, whisper))
    return offerCard.update(idOf(last), offers, ledger);
  const id = foundry.utils.randomID();
  posted.set(ledger, id);
  await allOf(last && ledger.delete(last), offerCard.post(offers, { id, whisper, ledger }));
}

/** The rests that a transaction has under way, and whether each turned out short. */
const underWay = new WeakMap<Ledger, { left: number; rests: Map<Actor, boolean> }>();

/** Rests that are granted together share one offer, which the last of them to end makes. */
export async function offerAfter(ledger: Ledger, actor: Actor, wasShort: Promise<boolean>) {
  const batch = underWay.get(ledger) ?? { left: 0, rests: new Map<Actor, boolean>() };
  underWay.set(ledger, batch);
  batch.left++;
  batch.rests.set(actor, false);
  batch.rests.set(actor, await wasShort);
  if (--batch.left > 0) return;
  underWay.delete(ledger);
  await offerHitDice(
    ledger,
    [...batch.rests].flatMap(([each, isShort]) => (isShort ? each : [])),
  );
}
