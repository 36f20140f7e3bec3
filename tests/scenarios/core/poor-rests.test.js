import { describe, expect, test } from "vitest";
import { addActor, bryn, korga, ogre } from "../../support/cast.js";
import { openRest, rest, vitals } from "../../support/dnd5e.js";
import { addScene } from "../../support/map.js";
import { countRoundTrips } from "../../support/round-trips.js";
import { buttons, text, useTable } from "../../support/table.js";
import { advance, cardsOf, HOUR, run, settled } from "../travel/helpers.js";

const table = useTable();
const roundTripsOf = countRoundTrips(table);
const owned = (data, owner = table.player) => addActor(table, data, { owner });

describe("the offer of hit dice", () => {
  const offers = (client) => cardsOf(client, "hitDice");
  const rolls = (client) => buttons(offers(client)[0]).filter((label) => label.startsWith("Roll"));

  test("follows a poor night on one card, where each owner rolls their own until none is left", async () => {
    const [ann, ben] = table.players;
    const actor = await owned(bryn({ hp: 10, spent: 4 }));
    await run(table, [actor, await owned(korga({ hp: 60 }), ben), await addActor(table, ogre({ hp: 9, level: 7 }))], {
      night: "poor",
    });
    expect([offers(table.gm).length, rolls(ann), rolls(ben)]).toEqual([
      1,
      ["Roll a d10 (2 left)"],
      ["Roll a d12 (6 left)"],
    ]);
    expect([rolls(table.gm).length, text(offers(ann)[0]).includes("Ogre")]).toEqual([1, false]);
    table.dice(5, 5, 12);
    await ann.click(offers(ann)[0], /Roll a d10/);
    await ann.click(offers(ann)[0], "Roll a d10 (1 left)");
    await ben.click(offers(ben)[0], /Roll a d12/);
    expect(vitals(actor)).toMatchObject({ hp: 10 + 2 * (5 + actor.system.abilities.con.mod), hitDice: 0 });
    expect([rolls(ann), rolls(ben), text(offers(ben)[0])]).toEqual([[], [], expect.stringContaining("Fully healed")]);
  });

  test("costs a night no more waiting for four than for one", async () => {
    await table.set("grit-and-grapple.lostSleep", false);
    const trips = [];
    for (const size of [1, 1, 4]) {
      const actors = [];
      while (actors.length < size) actors.push(await owned(bryn({ hp: 10 })));
      trips.push(await roundTripsOf(() => table.gm.api.travel.run({ actors, terrain: "grassland", night: "poor" })));
    }
    expect(trips[2]).toBeLessThanOrEqual(trips[1]);
  });

  test("passes to the GM when the owner is away", async () => {
    await run(table, await owned(bryn({ hp: 10 })), { night: "poor" });
    await table.disconnect(table.player);
    await table.settle();
    expect(rolls(table.gm)).toEqual(["Roll a d10 (6 left)"]);
  });

  test("is not made after a long rest, nor to the unhurt or those with no dice", async () => {
    await run(table, await owned(bryn({ hp: 10 })));
    await run(table, [await owned(bryn()), await owned(bryn({ hp: 10, spent: 6 }))], { night: "poor" });
    expect(offers(table.gm)).toEqual([]);
  });

  test("is one card after many days, and goes with their Undo", async () => {
    const actors = [await owned(bryn({ hp: 10 }))];
    await settled(table, table.gm.api.travel.repeat({ actors, terrain: "grassland", night: "poor" }, 12));
    expect([offers(table.gm).length, rolls(table.player).length]).toEqual([1, 1]);
    await settled(table, table.gm.api.travel.undo());
    expect(offers(table.gm)).toEqual([]);
  });

  test.each(["run", "shortRest"])("follows a poor camp that ends by %s, and goes with its Undo", async (ending) => {
    const { camp } = table.gm.api;
    await settled(table, camp.begin({ actors: [await owned(bryn({ hp: 10 }))], watches: [], campsite: "poor" }));
    await advance(table, 2 * HOUR);
    await settled(table, camp[ending]());
    expect(rolls(table.player)).toEqual(["Roll a d10 (6 left)"]);
    await settled(table, camp.undo());
    expect(offers(table.gm)).toEqual([]);
  });

  test("follows a gritty night, and lapses as the day goes on", async () => {
    await table.set("dnd5e.restVariant", "gritty");
    await run(table, await owned(bryn({ hp: 10 })));
    expect(rolls(table.player)).toHaveLength(1);
    await advance(table, 8 * HOUR);
    expect([rolls(table.player), text(offers(table.player)[0])]).toEqual([[], expect.stringContaining("lapsed")]);
  });
});

describe("a sheet rest in a poor scene", () => {
  const ALLOW = "Allow a long rest";
  const overrulable = (client) => client.chat().filter((card) => buttons(card).includes(ALLOW));
  async function weary() {
    await addScene(table, { flags: { "grit-and-grapple": { campsite: [1, "poor"] } } });
    return owned(korga({ hp: 10, exhaustion: 2 }));
  }

  test("is made a long one by one click of the GM's, once, and that can be undone", async () => {
    const actor = await weary();
    await rest(table, table.player, actor);
    expect([vitals(actor).hp, overrulable(table.player)]).toEqual([10, []]);
    await table.gm.click(table.gm.lastCard(), ALLOW);
    expect([vitals(actor), overrulable(table.gm)]).toMatchObject([{ hp: 65, exhaustion: 1 }, []]);
    expect(text(table.player.lastCard())).toContain("+55 HP, Exhaustion 2 → 1");
    await table.gm.click(table.gm.lastCard(), "Undo");
    expect([vitals(actor), overrulable(table.gm).length]).toMatchObject([{ hp: 10, exhaustion: 2 }, 1]);
  });

  test("can be overruled only while it is the latest", async () => {
    const actor = await weary();
    await rest(table, table.player, actor);
    await rest(table, table.player, actor, { type: "short" });
    expect(overrulable(table.gm)).toEqual([]);
  });

  test("is overruled in the GM's own dialog, and not in a player's", async () => {
    const actor = await weary();
    const { dialog } = await openRest(table, table.player, actor);
    expect(buttons(dialog)).not.toContain(ALLOW);
    await table.player.close(dialog);
    await table.gm.click((await openRest(table, table.gm, actor)).dialog, ALLOW);
    await table.gm.click(table.gm.app("LongRestDialog"), "Rest");
    expect(vitals(actor)).toMatchObject({ hp: 65, exhaustion: 1 });
  });
});
