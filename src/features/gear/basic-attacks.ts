import * as v from "valibot";
import { ownerIds } from "../../adapter/cards";
import { typeOf } from "../../adapter/dnd5e";
import { actorAt, uuidOf } from "../../adapter/documents";
import { identifierOf } from "../../adapter/gear/inventory";
import { allowed } from "../../adapter/hooks";
import { requireOn } from "../../adapter/house-rules";
import { transact } from "../../adapter/ledger";
import { ID } from "../../adapter/module";
import { postNotice } from "../../adapter/notice";
import { inform, parseInput, refuse } from "../../adapter/refusal";
import { defineRequest, requireOwner } from "../../adapter/requests";
import { selectedTokens } from "../../adapter/tokens";
import { listOf, say } from "../../adapter/wording";
import { basicAttackNamed } from "../../rules/gear/basic-attacks";

const MOST_ACTORS = 50;

const isCharacter = (actor: unknown): actor is Actor =>
  actor instanceof Actor && !actor.pack && typeOf(actor) === "character";

function lackedBy(actor: Actor, attacks: Item[]): Item[] {
  const weapons = actor.items.filter((item) => typeOf(item) === "weapon");
  const owned = weapons.map((item) => basicAttackNamed(item.name) ?? basicAttackNamed(identifierOf(item)));
  return attacks.filter((attack) => !owned.includes(identifierOf(attack)) && !actor.items.has(attack.id ?? ""));
}

const handOut = defineRequest(
  "gear.basicAttacks",
  v.pipe(v.array(v.string()), v.maxLength(MOST_ACTORS)),
  async (uuids, sender) => {
    requireOn("basicAttacks");
    const actors = uuids.map(actorAt).filter(isCharacter);
    for (const actor of actors) requireOwner(sender, actor);
    const attacks = ((await game.packs.get(`${ID}.basic-attacks`)?.getDocuments()) ?? []) as Item[];
    if (attacks.length === 0) refuse("BasicAttacks.NoPack");
    const gifts = actors
      .map((actor) => ({ actor, items: lackedBy(actor, attacks) }))
      .filter(({ actor, items }) => items.length > 0 && allowed("preGiveBasicAttacks", actor, items));
    const given = gifts.map(({ actor, items }) => ({ actor: uuidOf(actor), items: items.map(({ name }) => name) }));
    if (gifts.length === 0) return given;
    await transact(async (ledger) => {
      for (const { actor, items } of gifts)
        for (const item of items) await ledger.create("Item", { ...item.toObject() }, actor);
      const lines = gifts.map(({ actor, items }) =>
        say("BasicAttacks.Given", { name: actor.name, items: listOf(items.map(({ name }) => name)) }),
      );
      // The card has actors' own names on it, so it goes only to those who own them all.
      const whisper = ownerIds(...actors).filter((id) => actors.every((actor) => ownerIds(actor).includes(id)));
      await postNotice(
        { title: say("BasicAttacks.Title"), lines, page: "gear", receipts: ledger.receipts },
        { ledger, whisper },
      );
    });
    return given;
  },
);

const characters = v.pipe(
  v.array(v.custom<Actor>(isCharacter, "BasicAttacks.NotCharacter")),
  v.maxLength(MOST_ACTORS, "BasicAttacks.TooMany"),
);

/** Gives each character the basic attacks that it lacks: the selected tokens' by default, or else the user's own. */
export async function giveBasicAttacks(options: { actors?: Actor[] } = {}) {
  const tokens = selectedTokens();
  const selected = (tokens.length > 0 ? tokens.map(({ actor }) => actor) : [game.user.character]).filter(isCharacter);
  const { actors } = parseInput(v.strictObject({ actors: v.optional(characters, selected) }), options);
  if (actors.length === 0) refuse("BasicAttacks.SelectSome");
  const given = await handOut([...new Set(actors.map(uuidOf))]);
  if (given.length === 0) inform(say("BasicAttacks.NoneLacking"));
  return given;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the GM's client. Return false to leave this character out. */
      "gritAndGrapple.preGiveBasicAttacks": (actor: Actor, items: Item[]) => unknown;
    }
  }
}
