import { describe, expect, test } from "vitest";
import { addActor, hero, monster } from "../../support/cast.js";
import { buttons, text, useTable } from "../../support/table.js";
import {
  addHero,
  advance,
  ask,
  cardsOf,
  clockOf,
  DAY,
  HOUR,
  levelOf,
  roll,
  run,
  savesCard,
  watchSaves,
} from "./helpers.js";

const POOR = { night: "poor" };

async function addBonus(table, name, bonus) {
  await table.gm.click(savesCard(table.gm), `Late bonus for ${name}`);
  await table.gm.fill(table.gm.app("Late bonus"), { bonus });
  await table.gm.click(table.gm.app("Late bonus"), "Save");
}

describe("2014", () => {
  const table = useTable({ gms: 2 });

  test("players roll on one card, a reload loses nothing, and no sheet changes until Apply", async () => {
    const [ann, ben] = table.players;
    const [mine, start] = [await addHero(table, { name: "Mine" }), clockOf(table)];
    const theirs = await addActor(table, hero({ name: "Theirs" }), { owner: ben });
    await ask(table, [mine, theirs], { ...POOR, hours: 10 });
    expect(buttons(savesCard(ann).querySelector(".grit-round"))).toEqual(["Roll"]);
    expect(buttons(savesCard(ann))).not.toContain("Apply");
    await roll(table, ann, "Mine", 3);
    expect(text(savesCard(ben))).toContain("Waiting for Theirs");
    await table.reload(table.gm);
    await roll(table, ben, "Theirs", 11);
    expect([levelOf(ann.get(mine)), clockOf(table)]).toEqual([0, start]);
    await expect(run(table, table.gm.get(mine))).rejects.toThrow("under way");
    table.dice(12, 11);
    await table.gm.click(savesCard(table.gm), "Roll for all");
    await advance(table, HOUR);
    await table.gm.click(savesCard(table.gm), "Apply");
    expect([levelOf(ann.get(mine)), levelOf(ann.get(theirs)), clockOf(table) - start]).toEqual([1, 1, DAY]);
    expect([cardsOf(ann, "saves").length, cardsOf(ann, "day").length]).toEqual([1, 1]);
  });

  test("the card of a day that is undone says so", async () => {
    await ask(table, await addHero(table), { hours: 9 });
    await table.gm.click(savesCard(table.gm), "Apply");
    expect(text(savesCard(table.player))).toContain("This has been applied.");
    await table.gm.click(table.gm.lastCard(), "Undo");
    expect(text(savesCard(table.player))).toContain("This day has been undone.");
  });

  test("however many GMs click Apply, and however often, the day is applied once", async () => {
    const [actor, start] = [await addHero(table), clockOf(table)];
    await ask(table, actor, { ...POOR, hours: 9 });
    await roll(table, table.player, "Hero", 1);
    for (const gm of [...table.gms, table.gm]) savesCard(gm).querySelector('[data-grit="apply"]').click();
    await table.settle();
    expect([levelOf(actor), clockOf(table) - start, cardsOf(table.gm, "day").length]).toEqual([1, DAY, 1]);
    expect(table.gms[1].notifications.at(-1).message).toContain("has been applied");
  });

  test("the GM halts the march: later hours are neither rolled nor travelled", async () => {
    const actor = await addHero(table);
    await ask(table, actor, { ...POOR, hours: 12 });
    await roll(table, table.player, "Hero", 2);
    await table.gm.click(savesCard(table.gm), "Halt after 9 hours");
    await table.gm.click(savesCard(table.gm), "Apply");
    expect(levelOf(actor)).toBe(1);
    expect(text(table.gm.lastCard())).toContain("27 mi");
  });

  test("an earned level is disadvantage on the next save, which a late bonus has rolled again", async () => {
    const [actor, saves] = [await addHero(table, { exhaustion: 2 }), watchSaves(table.gm)];
    await ask(table, actor, { ...POOR, hours: 10 });
    table.dice(10, 20, 1);
    await table.gm.click(savesCard(table.gm), "Roll for all");
    await addBonus(table, "Hero", 1);
    expect(text(savesCard(table.gm))).toContain("Waiting for Hero");
    table.dice(12);
    await table.gm.click(savesCard(table.gm), "Apply");
    expect([saves.map(({ mode }) => mode), levelOf(actor)]).toEqual([[0, -1, 0], 2]);
  });

  test("a closed roll dialog, Cancel, a deleted traveller and a deleted card leave nothing behind", async () => {
    const [actor, other, start] = [await addHero(table), await addHero(table, { name: "Other" }), clockOf(table)];
    await ask(table, actor, { torrential: true });
    await table.player.click(savesCard(table.player), "Roll for Hero");
    await table.player.close(table.player.app());
    await table.gm.click(savesCard(table.gm), "Cancel");
    await ask(table, actor, { torrential: true });
    await table.gm.game.messages.contents.at(-1).delete();
    expect([levelOf(actor), clockOf(table)]).toEqual([0, start]);
    await ask(table, [actor, other], { ...POOR, hours: 9 });
    await other.delete();
    table.dice(1);
    await table.gm.click(savesCard(table.gm), "Apply");
    expect(levelOf(actor)).toBe(1);
  });

  test("a blind save shows a player no total or verdict, and an NPC keeps its true name", async () => {
    const spy = await addActor(table, monster({ name: "Vampire", data: { prototypeToken: { name: "Porter" } } }));
    const [key, blind] = table.generation >= 14 ? ["messageMode", "blind"] : ["rollMode", "blindroll"];
    await table.gm.game.settings.set("core", key, blind);
    await ask(table, spy, { hours: 9, food: 0 });
    table.dice(17);
    await table.gm.click(savesCard(table.gm), "Roll for all");
    expect(text(savesCard(table.gm))).toContain("17 saved");
    await table.gm.click(savesCard(table.gm), "Apply");
    const shown = [savesCard(table.player), table.player.lastCard()].map(
      (card) => card.querySelector(".grit-card").innerHTML,
    );
    expect(shown[0]).toContain("Porter");
    expect(shown.join()).not.toMatch(/Vampire|\b17\b|saved|hungry/);
  });
});

describe("2024", () => {
  const table = useTable({ players: ["Ann"], rules: "modern" });

  test("an earned level is -2 on a player's next save, and a late bonus takes that off again", async () => {
    const actor = await addHero(table);
    await ask(table, actor, { ...POOR, hours: 10 });
    await roll(table, table.player, "Hero", 10);
    await roll(table, table.player, "Hero", 13);
    expect(text(savesCard(table.player))).toContain("DC 12 11 fails: 1 level");
    await addBonus(table, "Hero", 1);
    expect(text(savesCard(table.player))).toContain("DC 12 13 saved");
    await table.gm.click(savesCard(table.gm), "Apply");
    expect(levelOf(actor)).toBe(0);
  });
});
