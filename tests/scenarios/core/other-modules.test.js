import { describe, expect, test } from "vitest";
import { addActor, bryn, korga } from "../../support/cast.js";
import { attack, itemOf, rest, setStatus, vitals } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";

async function switchOn(table, module, key) {
  for (const { game } of [table.gm, ...table.players]) {
    game.settings.register(module, key, { scope: "world", type: Boolean, default: false });
  }
  await table.set(`${module}.${key}`, true);
}

const briefings = (client) =>
  client
    .chat()
    .map(text)
    .filter((card) => card.includes("Shared with other modules"));

describe("Rest Recovery", () => {
  const table = useTable({ players: ["Ann"], modules: ["rest-recovery"] });

  /** As that module does: it cancels dnd5e's writes, and gives back every hit die and a level by its own reckoning. */
  function takeOverRests({ window: { Hooks } }, postCard) {
    Hooks.on("dnd5e.preRestCompleted", (actor, result, config) => {
      void (async () => {
        if (config.type === "long") {
          const { exhaustion, hp } = actor.system.attributes;
          await actor.update({ "system.attributes": { exhaustion: Math.max(0, exhaustion - 1), "hp.value": hp.max } });
          await actor.itemTypes.class[0].update({ "system.hd.spent": 0 });
        }
        await postCard?.(actor);
        Hooks.callAll("dnd5e.restCompleted", actor, result, config);
      })();
      return false;
    });
  }

  test("its result is corrected once for a night in armor", async () => {
    const actor = await addActor(table, bryn({ hp: 9, spent: 5, exhaustion: 2 }), { owner: table.player });
    takeOverRests(table.player);
    await rest(table, table.player, actor, { dialog: false });
    expect(vitals(actor)).toMatchObject({ hp: 52, hitDice: 2, exhaustion: 2 });
  });

  /** Its own dialog takes the place of dnd5e's, and hands back none of its fields. */
  async function openItsDialog(client, actor) {
    const { Hooks, document } = client.window;
    const own = client.get(actor);
    const app = { actor: own };
    class ItsDialog {
      static configure(_actor, config) {
        app.workflow = { longRest: true, config };
        return new Promise((resolve) => (app.resolve = resolve));
      }
    }
    void own.longRest({ dialogClass: ItsDialog });
    await table.settle();
    const element = document.createElement("form");
    async function draw() {
      element.innerHTML = '<section class="window-content"></section>';
      Hooks.callAll("renderRestApplication", app, element);
      await table.settle();
    }
    async function finish() {
      app.resolve({});
      await table.settle();
    }
    await draw();
    return { element, draw, finish };
  }

  test("its dialog gets the armor question, whose answer outlasts a step and is remembered", async () => {
    const { player } = table;
    const actor = await addActor(table, bryn({ spent: 5, exhaustion: 2 }), { owner: player });
    takeOverRests(player);
    const { element, draw, finish } = await openItsDialog(player, actor);
    await player.fill(element, { "grit-and-grapple.inArmor": false });
    await draw();
    expect(element.querySelector("input").checked).toBe(false);
    await finish();
    expect(vitals(actor)).toMatchObject({ hitDice: 6, exhaustion: 1 });
    expect(actor.flags["grit-and-grapple"].sleepsInArmor[1]).toBe(false);
  });

  test("an answer in a dialog that was cancelled counts for nothing", async () => {
    const { player } = table;
    const actor = await addActor(table, bryn({ spent: 5, exhaustion: 2 }), { owner: player });
    takeOverRests(player);
    await player.fill((await openItsDialog(player, actor)).element, { "grit-and-grapple.inArmor": false });
    await rest(table, player, actor, { dialog: false });
    expect(vitals(actor)).toMatchObject({ hitDice: 2, exhaustion: 2 });
  });

  test("its card is corrected along with the character", async () => {
    const { gm, player } = table;
    const actor = await addActor(table, bryn({ hp: 9, spent: 5, exhaustion: 2 }), { owner: player });
    const { id } = actor.itemTypes.class[0];
    const healed = { keyPath: "system.attributes.hp.value", delta: 43 };
    const deltas = {
      actor: [healed, { keyPath: "system.attributes.exhaustion", delta: -1 }],
      item: { [id]: [{ keyPath: "system.hd.spent", delta: -5 }] },
    };
    takeOverRests(player, (rester) =>
      player.window.ChatMessage.create({
        type: "rest",
        content: "<p>Bryn regains 43 hit points and 5 hit dice.</p><p>Bryn has eaten.</p>",
        speaker: { actor: rester.id },
        system: { type: "long", deltas },
      }),
    );
    await rest(table, player, actor, { dialog: false });
    const card = text(gm.lastCard());
    expect(card).toContain("Bryn has rested: +43 HP and 1 hit die. Bryn has eaten.");
    expect(card).not.toContain("5 hit dice");
    expect(gm.game.messages.contents.at(-1).toObject().system.deltas).toMatchObject({
      actor: [healed],
      item: { [id]: [{ keyPath: "system.hd.spent", delta: -1 }] },
    });
  });

  test("its result stands where none of our rules withholds anything", async () => {
    const actor = await addActor(table, korga({ spent: 5, exhaustion: 2 }), { owner: table.player });
    takeOverRests(table.player);
    await rest(table, table.player, actor, { dialog: false });
    expect(vitals(actor)).toMatchObject({ hitDice: 6, exhaustion: 1 });
  });

  test("a poor camp begins again as a short rest, which is all that it understands", async () => {
    const actor = await addActor(table, korga({ hp: 9, exhaustion: 2 }), { owner: table.player });
    takeOverRests(table.player);
    await rest(table, table.player, actor, { "grit-and-grapple": { campsite: "poor" } });
    expect(vitals(actor)).toMatchObject({ hp: 9, exhaustion: 2 });
  });

  test("its own armor rule owns armor, and the GM is told once", async () => {
    const before = briefings(table.gm).length;
    await switchOn(table, "rest-recovery", "long-rest-heavy-armor-automation");
    await table.set("rest-recovery.long-rest-heavy-armor-automation", true);
    const actor = await addActor(table, bryn({ spent: 5, exhaustion: 2 }), { owner: table.player });
    takeOverRests(table.player);
    await rest(table, table.player, actor, { dialog: false });
    expect(vitals(actor)).toMatchObject({ hitDice: 6, exhaustion: 1 });
    await table.reload(table.gm);
    expect(briefings(table.gm).slice(before)).toEqual([expect.stringContaining("sleeping in armor")]);
    expect(briefings(table.player)).toEqual([]);
  });
});

describe("Automated Conditions and Midi-QOL", () => {
  const table = useTable({ players: [], modules: ["automated-conditions-5e", "midi-qol"] });

  test("standard conditions are left to Automated Conditions, and squeezing is told to it", async () => {
    const actor = await addActor(table, korga());
    await setStatus(table, table.gm, actor, "poisoned");
    expect((await attack(table, table.gm, actor)).mode).toBe("disadvantage");
    await switchOn(table, "automated-conditions-5e", "automateStatuses");
    expect((await attack(table, table.gm, actor)).mode).toBe("normal");
    await setStatus(table, table.gm, actor, "squeezing");
    expect((await attack(table, table.gm, actor)).mode).toBe("disadvantage");
    expect(actor.flags["automated-conditions-5e"].grants.attack.advantage).toBeTruthy();
  });

  test("Midi's tracker gets the reason", async () => {
    const actor = await addActor(table, korga());
    await setStatus(table, table.gm, actor, "restrained");
    const added = [];
    const disadvantage = { add: (_source, label) => added.push(label) };
    const [activity] = itemOf(table.gm, actor).system.activities;
    const workflow = { activity, targets: [], attackRollModifierTracker: { disadvantage } };
    table.gm.window.Hooks.callAll("midi-qol.preAttackRollConfig", workflow);
    expect(added).toEqual(["you are Restrained"]);
  });
});

describe("a calendar that moves the clock during a rest", () => {
  const table = useTable({ players: [], modules: ["calendaria"] });

  test("starts the 16 hours from where it left the clock", async () => {
    const actor = await addActor(table, korga());
    table.gm.window.Hooks.on("dnd5e.preRestCompleted", (_actor, _result, config) => {
      Object.assign(config, { advanceTime: true, duration: 31 * 60 });
    });
    await rest(table, table.gm, actor, { dialog: false });
    await rest(table, table.gm, actor, { dialog: false });
    expect(text(table.gm.app())).toContain("16 hours to go");
  });
});
