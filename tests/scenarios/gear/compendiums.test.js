import { describe, expect, test } from "vitest";
import { addActor, addParty, bandit, hero, items, korga } from "../../support/cast.js";
import { addScene, addToken, select, target } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });

const documentsIn = (client, pack, query) => client.game.packs.get(`grit-and-grapple.${pack}`).getDocuments(query);

async function run(client, name) {
  const [macro] = await documentsIn(client, "macros", { name });
  void macro.execute();
  await table.settle();
}

describe("the macros", () => {
  async function faceOff() {
    await addScene(table);
    const own = await addToken(table, await addActor(table, korga(), { owner: table.player }), [1, 1]);
    const foe = await addToken(table, await addActor(table, bandit()), [2, 1]);
    await select(table.player, own);
    await target(table.player, foe);
    return { own, foe };
  }

  test.each(["Grapple", "Shove", "Overrun", "Tumble", "Restrain", "Escape"])("%s starts its contest", async (name) => {
    const { own, foe } = await faceOff();
    if (name === "Restrain") await table.gm.api.hold({ holder: own, held: foe });
    if (name === "Escape") await table.gm.api.hold({ holder: foe, held: own });
    const started = [];
    table.gm.window.Hooks.on("gritAndGrapple.preContest", ({ maneuver }) => void started.push(maneuver));
    await table.settle();
    await run(table.player, name);
    expect([started, table.player.notifications]).toEqual([[name.toLowerCase()], []]);
  });

  test("Release lets go", async () => {
    const { own, foe } = await faceOff();
    await table.gm.api.hold({ holder: own, held: foe });
    await table.settle();
    await run(table.player, "Release");
    expect(table.gm.api.holds(foe)).toEqual([]);
  });

  test.each(["Travel day", "Camp"])("%s opens its window for the GM, and tells a player why not", async (name) => {
    await addParty(table, [await addActor(table, korga())]);
    await run(table.gm, name);
    await run(table.player, name);
    expect(text(table.gm.app())).toContain("Korga");
    expect([table.player.windows(), table.player.notifications.map(({ type }) => type)]).toEqual([[], ["warning"]]);
  });
});

describe("the DM screen", () => {
  test.each(["gm", "player"])(
    "the entry has no figures, credits the SRD, and leads the %s to the rules",
    async (who) => {
      const client = table[who];
      const [journal] = await documentsIn(client, "dm-screen");
      await journal.sheet.render({ force: true });
      const [signpost, credit] = text(client.app()).split("This work includes");
      expect(signpost).not.toMatch(/\d/);
      expect(credit).toMatch(/SRD 5\.2.*CC-BY-4\.0/);
      await client.click(client.app(), "Food and water");
      expect(text(client.app("DmScreen"))).toContain("A DC 15 Constitution save");
    },
  );

  test("a card's link opens its page, for a player too", async () => {
    const { player } = table;
    const actor = await addActor(table, hero({ items: [items.spell({ level: 0, materials: "twine" })] }), {
      owner: player,
    });
    await player.get(actor).items.getName("Spell").use({}, { configure: false });
    await table.settle();
    await player.click(player.lastCard(), "Read the rule");
    expect(text(player.app())).toContain("Material components");
  });
});
