import * as v from "valibot";
import { actorAt, idOf, uuidOf } from "../../adapter/documents";
import { hooksAllow } from "../../adapter/hooks";
import { ID } from "../../adapter/module";
import { selectedCreatures } from "../../adapter/tokens";
import { creatureSchema } from "../../core/arguments";
import { gmIds } from "../../core/audience";
import { requireOn } from "../../core/house-rules";
import { postNotice } from "../../core/notice";
import { inform, parseInput, refuse } from "../../core/refusal";
import { defineRequest, requireOwner } from "../../core/requests";
import { optionsOf } from "../../core/schemas";
import { together } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { basicAttackNamed } from "../../rules/gear/basic-attacks";

function lackedBy(actor: Actor, attacks: Item[]): Item[] {
  const owned = actor.items.map((item) => item.type === "weapon" && basicAttackNamed(item.name, item.identifier));
  return attacks.filter((attack) => !owned.includes(attack.identifier) && !actor.items.has(idOf(attack)));
}

const handOut = defineRequest("gear.basicAttacks", v.array(v.string()), async (uuids, sender) => {
  requireOn("basicAttacks");
  const actors = [...new Set(uuids.flatMap((uuid) => actorAt(uuid) ?? []))];
  for (const actor of actors) requireOwner(sender, actor);
  const pack = game.packs.get(`${ID}.basic-attacks`) ?? refuse("BasicAttacks.NoPack");
  const attacks = (await pack.getDocuments()).filter((each) => each instanceof Item);
  const gifts = actors
    .flatMap((actor) => lackedBy(actor, attacks).map((attack) => ({ actor, attack })))
    .filter(({ actor, attack }) => hooksAllow("preGiveBasicAttack", actor, attack));
  return transact(async (ledger) => {
    const created = await together(gifts, ({ actor, attack }) =>
      ledger.create("Item", { ...attack.toObject() }, actor),
    );
    const lines = gifts
      .filter((_, index) => created[index])
      .map(({ actor, attack }) => say("BasicAttacks.Given", { name: actor.name, item: attack.name }));
    const notice = { title: say("BasicAttacks.Title"), lines, receipts: ledger.receipts };
    if (lines.length > 0) await postNotice({ ...notice, page: "gear" }, { ledger, whisper: gmIds() });
    return lines.length;
  });
});

/** Gives creatures the basic attacks that they lack, and counts the items. By default, the selected characters. */
export async function giveBasicAttacks(options: unknown = {}) {
  const selected = selectedCreatures().filter((actor) => actor.type === "character");
  const { actors } = parseInput(optionsOf({ actors: v.optional(v.array(creatureSchema), selected) }), options);
  if (actors.length === 0) refuse("BasicAttacks.SelectSome");
  const count = await handOut(actors.map(uuidOf));
  inform(count > 0 ? say("BasicAttacks.Count", { count }) : say("BasicAttacks.NoneLacking"));
  return count;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the GM's client. Return false to leave this one out. */
      "gritAndGrapple.preGiveBasicAttack": (actor: Actor, attack: Item) => unknown;
    }
  }
}
