/** The host carries real dnd5e through the parts that scenarios lean on, with its own dialogs and cards. */
import { describe, expect, test } from "vitest";
import { addActor, addItems, addParty, bandit, bryn, items, pip } from "../support/cast.js";
import { addScene, addToken } from "../support/map.js";
import { text, useTable } from "../support/table.js";

describe.each(["legacy", "modern"])("real dnd5e under %s rules", (rules) => {
  const table = useTable({ rules, players: ["Ann"], module: false });
  const hero = async (data) => table.player.get(await addActor(table, data, { owner: table.player }));

  /** Starts something that opens a dialog, answers it, and gives its result. */
  async function answer(client, pending, label, values = {}) {
    await table.settle();
    await client.fill(client.app(), values);
    await client.click(client.app(), label);
    return pending;
  }

  test("derives a hero's numbers on every client", async () => {
    const actor = await hero(bryn());
    for (const client of table.clients) {
      const {
        attributes: { ac, hp, movement },
        skills,
      } = client.get(actor).system;
      expect([ac.value, hp.max, movement.walk, skills.ath.total]).toEqual([18, 52, 30, 6]);
    }
  });

  test("takes a long rest through its dialog, and posts its card", async () => {
    const actor = await hero(bryn({ exhaustion: 2, spent: 6 }));
    await actor.applyDamage(20);
    const result = await answer(table.player, actor.longRest(), "Rest", { newDay: false });
    const { hp, hd, exhaustion } = table.gm.get(actor).system.attributes;
    expect([hp.value, hd.value, exhaustion, result.newDay]).toEqual([52, rules === "legacy" ? 3 : 6, 1, false]);
    expect(text(table.gm.lastCard())).toMatch(/Bryn takes a long rest and recovers 20 Hit Points/i);
  });

  test("spends a hit die in the short rest's dialog", async () => {
    const actor = await hero(bryn());
    await actor.applyDamage(20);
    const resting = actor.shortRest();
    await table.settle();
    table.dice(7);
    await table.player.click(table.player.app(), /Roll/);
    await answer(table.player, resting, "Rest");
    expect([actor.system.attributes.hp.value, actor.system.attributes.hd.value]).toEqual([41, 5]);
  });

  test("asks each member for a group's rest on a card", async () => {
    const members = [await hero(bryn({ exhaustion: 1 })), await addActor(table, pip())];
    const party = await addParty(table, members);
    await answer(table.gm, party.longRest(), "Rest");
    await table.player.click(table.player.lastCard().querySelector("[data-action=handleRequest]"));
    await table.player.click(table.player.app(), "Rest");
    expect(members[0].system.attributes.exhaustion).toBe(0);
    const request = table.gm.game.messages.find(({ type }) => type === "request");
    expect(request.system.targets.map(({ result }) => Boolean(result))).toEqual([true, false]);
  });

  test("applies exhaustion and statuses", async () => {
    const actor = await hero(bryn({ exhaustion: 2 }));
    expect(actor.system.attributes.movement.walk).toBe(rules === "legacy" ? 15 : 20);
    await actor.toggleStatusEffect("unconscious");
    await table.settle();
    expect([...table.gm.get(actor).statuses].sort()).toEqual(["exhaustion", "incapacitated", "prone", "unconscious"]);
    await actor.toggleStatusEffect("unconscious");
    expect([...actor.statuses].sort()).toEqual(["exhaustion", "prone"]);
  });

  test("applies an effect's changes through its own fields", async () => {
    const actor = await hero(bryn());
    const add = (key, value) => ({ key: `system.${key}`, mode: 2, value });
    const changes = [add("attributes.ac.bonus", "2"), add("skills.ath.roll.mode", "1"), add("traits.dr.value", "fire")];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", changes }]);
    const { attributes, skills, traits } = actor.system;
    expect([attributes.ac.value, skills.ath.roll.mode, [...traits.dr.value]]).toEqual([20, 1, ["fire"]]);
  });

  test("rolls a skill with advantage and a situational bonus", async () => {
    const actor = await hero(bryn());
    table.dice(4, 14, 3);
    const [roll] = await answer(table.player, actor.rollSkill({ skill: "ath" }), "Advantage", {
      "roll.0.situational": "1d4",
    });
    expect(roll.total).toBe(23);
    const [stored] = table.gm.game.messages.contents.at(-1).rolls;
    expect([stored.total, stored.hasAdvantage, stored.d20.total]).toEqual([23, true, 14]);
    expect(text(table.gm.lastCard().querySelector(".dice-total"))).toBe("23");
  });

  test("hides a blind save from the player who rolled it", async () => {
    const actor = await hero(bryn());
    table.dice(11);
    await answer(table.player, actor.rollSavingThrow({ ability: "con" }), "Normal", { rollMode: "Blind GM Roll" });
    const totals = table.clients.map((client) => text(client.lastCard().querySelector(".dice-total")));
    expect(totals).toEqual(["13", "?"]);
  });

  test("attacks with a weapon and rolls critical damage from its card", async () => {
    const { player, gm } = table;
    const actor = await hero(bryn());
    table.dice(20, 5, 6);
    await actor.itemTypes.weapon[0].use();
    await table.settle();
    await player.click(player.app(), "Normal");
    await player.click(player.chat()[0], "Damage");
    await player.click(player.app(), "Critical");
    expect(gm.game.messages.contents.slice(1).map(({ rolls }) => rolls[0].total)).toEqual([26, 14]);
  });

  test("consumes a spell slot, and refunds it from the card", async () => {
    const actor = await hero(bryn());
    await actor.update({ "system.spells.spell1": { override: 2, value: 2 } });
    const [spell] = await addItems(table, actor, items.spell());
    await answer(table.player, spell.use(), "Cast Spell");
    expect(actor.system.spells.spell1.value).toBe(1);
    await table.player.click(table.player.lastCard(), "Refund");
    expect(actor.system.spells.spell1.value).toBe(2);
  });

  test("uses up the last ration, and brings it back on a refund", async () => {
    const actor = await hero(bryn({ items: [items.rations({ quantity: 1 })] }));
    await answer(table.player, actor.items.getName("Rations").use(), /^Use/);
    expect(actor.items.getName("Rations")).toBeUndefined();
    await table.player.click(table.player.lastCard(), "Refund");
    expect(actor.items.getName("Rations").system.quantity).toBe(1);
  });

  test("applies damage, and marks the bloodied", async () => {
    const actor = await addActor(table, bandit());
    await actor.applyDamage([{ value: 7, type: "slashing" }]);
    await table.settle();
    expect([actor.system.attributes.hp.value, [...actor.statuses]]).toEqual([4, ["bloodied"]]);
  });

  test("rolls initiative through its dialog, and starts the combat", async () => {
    const actor = await hero(pip());
    await addScene(table);
    await addToken(table, actor, [1, 1]);
    const combat = await table.gm.window.Combat.implementation.create({ active: true });
    await table.settle();
    table.dice(12);
    await answer(table.player, actor.rollInitiativeDialog(), "Normal");
    await combat.startCombat();
    expect([combat.round, combat.combatant.name, combat.combatant.initiative]).toEqual([1, "Pip", 16]);
  });

  test("concentrates on a spell from its compendium, and offers its effect", async () => {
    const actor = await hero(bryn());
    await actor.update({ "system.spells.spell1": { override: 1, value: 1 } });
    const pack = table.player.game.packs.get(rules === "legacy" ? "dnd5e.spells" : "dnd5e.spells24");
    const [bless] = await addItems(table, actor, (await pack.getDocument(pack.index.getName("Bless")._id)).toObject());
    await answer(table.player, bless.use(), "Cast Spell");
    expect([...actor.statuses]).toEqual(["concentrating"]);
    expect(text(table.gm.lastCard().querySelector("effect-application"))).toContain("60 seconds");
  });

  test("imports a creature from its compendium", async () => {
    const { actors, packs } = table.gm.game;
    const pack = packs.get(rules === "legacy" ? "dnd5e.monsters" : "dnd5e.actors24");
    const ogre = await actors.importFromCompendium(pack, pack.index.getName("Ogre")._id);
    expect([ogre.system.traits.size, ogre.system.skills.ath.total]).toEqual(["lg", 4]);
  });
});
