import { beforeEach, describe, expect, test } from "vitest";
import { bandit, bryn, korga, ogre, pip } from "../../support/cast.js";
import {
  adjust,
  confirmRoll,
  effectsOn,
  has,
  hold,
  lastNotice,
  place,
  roll,
  start,
  useHud,
} from "../../support/contests.js";
import { addEffect, setExhaustion, setStatus, suggestedMode, vitals } from "../../support/dnd5e.js";
import { addScene, addToken, cellOf, drag, select, target } from "../../support/map.js";
import { buttons, expectErrors, text, useTable } from "../../support/table.js";

const table = useTable();
let gm, ann, ben, hero, thug;

beforeEach(async () => {
  [gm, ann, ben] = [table.gm, ...table.players];
  await addScene(table);
  hero = await place(table, korga(), [2, 2], { owner: ann });
  thug = await place(table, bandit({ name: "Disguised Prince" }), [3, 2], { name: "Bandit" });
});

describe("a player against an NPC", () => {
  test("grapples from the HUD, restrains, and the NPC escapes", async () => {
    const twin = await addToken(table, thug.baseActor, [2, 3]);
    table.dice(7);
    await useHud(ann, hero, "Grapple", thug);
    await confirmRoll(table, ann, 12);
    expect(text(ann.lastCard())).toMatch(
      /Korga Athletics 19 12 \+7 Bandit Acrobatics 8 Korga wins: Bandit is Grappled/,
    );
    expect([has(thug, "grappled"), has(twin, "grappled"), vitals(hero.actor).speed]).toEqual([true, false, 20]);
    expect([buttons(ann.lastCard()), buttons(ben.lastCard())]).toEqual([
      ["Read the rule", "Restrain", "Release", "Move"],
      ["Read the rule"],
    ]);

    table.dice(8);
    await ann.click(ann.lastCard(), "Restrain");
    await confirmRoll(table, ann, 14);
    expect([has(hero, "restrained"), has(thug, "restrained")]).toEqual([true, true]);

    table.dice(20);
    await useHud(gm, thug, "Escape from Korga");
    await roll(table, ann, ann.game.messages.contents.at(-1), "defender", "Athletics", 2);
    expect(text(ben.lastCard())).toContain("Bandit breaks free of Korga");
    expect(ann.chat().flatMap(buttons)).not.toContain("Release");
    expect([effectsOn(hero), effectsOn(thug), vitals(hero.actor).speed]).toEqual([[], [], 40]);
  });

  test("a tie changes nothing", async () => {
    table.dice(13);
    const card = await start(table, ann, "grapple", hero, thug);
    await roll(table, ann, card, "attacker", "Athletics", 7);
    expect([text(ann.card(card)), has(thug, "grappled")]).toEqual([
      expect.stringContaining("A tie changes nothing"),
      false,
    ]);
  });

  test("sees neither the NPC's total before rolling, nor its modifier or true name ever", async () => {
    table.dice(16);
    const card = await start(table, gm, "grapple", thug, hero);
    expect(text(ann.card(card))).toContain("Has rolled ?");
    await roll(table, ann, card, "defender", "Acrobatics", 3);
    expect(ann.card(card).querySelector('[data-side="attacker"] [data-tooltip-text]')).toBeNull();
    expect(gm.card(card).querySelector('[data-side="attacker"] [data-tooltip-text]')).not.toBeNull();
    expect(ann.card(card).outerHTML + card.content).not.toContain("Prince");
    expect(hero.actor.effects.map(({ origin }) => origin).filter(Boolean)).toEqual([]);
    expect(effectsOn(hero)).toEqual(["Grappled", "Grappled by Bandit"]);
  });

  test("a hidden attacker has no name, and other players get no card", async () => {
    await thug.update({ hidden: true });
    const card = await start(table, gm, "grapple", thug, hero);
    await ann.click(ann.card(card), "Concede");
    expect(text(ann.card(card)) + effectsOn(hero)).not.toMatch(/Bandit|Medium/);
    expect([has(hero, "grappled"), ben.chat()]).toEqual([true, []]);
  });

  test("a blind roll shows the player no total, dice or verdict", async () => {
    const [key, mode] = table.generation < 14 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
    await ann.game.settings.set("core", key, mode);
    table.dice(2);
    const card = await start(table, ann, "grapple", hero, thug);
    await roll(table, ann, card, "attacker", "Athletics", 17);
    expect(ann.card(card).querySelector(".grit-card").outerHTML).not.toMatch(/>24<|d20|wins|grit-won|Release/);
    expect(text(gm.card(card))).toMatch(/24.*Korga wins/);
  });

  test("dice that never land delay the card, and not the outcome", async () => {
    ann.game.dice3d = { show: () => new Promise(() => {}) };
    table.dice(2);
    const card = await start(table, ann, "grapple", hero, thug);
    await roll(table, ann, card, "attacker", "Athletics", 17);
    expect([has(thug, "grappled"), text(ann.card(card))]).toEqual([true, expect.not.stringContaining("wins")]);
    await table.elapse(5000);
    delete ann.game.dice3d;
    expect(text(ann.card(card))).toContain("Korga wins");
  });

  const HELPLESS = ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious"];

  test.each(HELPLESS)("an opponent that a spell leaves %s loses without a roll", async (status) => {
    await addEffect(table, thug.actor, { statuses: [status] });
    await start(table, ann, "grapple", hero, thug);
    expect([has(thug, "grappled"), table.server.dice.rolled]).toEqual([true, []]);
  });

  test("a switch asks the GM, who does not see the player's total first", async () => {
    await table.set("grit-and-grapple.askForNpcs", true);
    const card = await start(table, ann, "grapple", hero, thug);
    await roll(table, ann, card, "attacker", "Athletics", 10);
    expect(text(gm.card(card))).not.toContain("17");
    await roll(table, gm, card, "defender", "Athletics", 18);
    expect(text(gm.card(card))).toContain("Bandit avoids the grapple");
  });

  test("a key starts it for the selected token", async () => {
    await select(ann, hero);
    await target(ann, thug);
    await ann.press("KeyG", { shiftKey: true });
    expect(text(gm.lastCard())).toContain("Korga grapples Bandit");
  });
});

describe("two players", () => {
  test("the defender's choice of skill is the one rolled, and each has only their own buttons", async () => {
    const rogue = await place(table, pip({ name: "<img src=x>{{title}}" }), [1, 2], { owner: ben });
    const card = await start(table, ann, "grapple", hero, rogue);
    expect(buttons(ben.card(card))).toEqual(["Read the rule", "Athletics -1", "Acrobatics +7", "Concede"]);
    expect(text(ann.card(card))).toContain("<img src=x>{{title}} Waiting for Ben");
    await roll(table, ann, card, "attacker", "Athletics", 9);
    expect(text(ben.card(card))).not.toContain("16");
    await roll(table, ben, card, "defender", "Acrobatics", 10);
    expect([text(ann.card(card)), has(rogue, "grappled")]).toEqual([expect.stringContaining("Acrobatics 17"), false]);
  });

  test("the GM rolls for one who is offline", async () => {
    const rogue = await place(table, pip(), [1, 2], { owner: ben });
    await table.disconnect(ben);
    const card = await start(table, ann, "grapple", hero, rogue);
    expect(text(ann.card(card))).toContain("Waiting for the GM");
    await roll(table, ann, card, "attacker", "Athletics", 9);
    await roll(table, gm, card, "defender", "Acrobatics", 1);
    expect(has(rogue, "grappled")).toBe(true);
  });
});

test("size gives advantage on an overrun, which 2014 exhaustion cancels", async () => {
  const giant = await place(table, bryn({ size: "lg" }), [4, 2], { owner: ben });
  for (const [level, mode] of [
    [0, "advantage"],
    [1, "normal"],
  ]) {
    await setExhaustion(table, gm, giant.actor, level);
    await useHud(ben, giant, "Overrun", thug);
    expect(suggestedMode(ben.app("RollConfigurationDialog"))).toBe(mode);
    await confirmRoll(table, ben);
  }
});

describe("the GM", () => {
  async function lostByOne(maneuver = "grapple") {
    table.dice(10);
    const card = await start(table, ann, maneuver, hero, thug);
    await roll(table, ann, card, "attacker", "Athletics", 3);
    return card;
  }

  test("turns a result with a late bonus, and back with a ruling", async () => {
    const card = await lostByOne();
    await adjust(gm, card, { attacker: 2 });
    expect([has(thug, "grappled"), text(ann.card(card))]).toEqual([true, expect.stringContaining("+2 from the GM 12")]);
    await adjust(gm, card, { ruling: "defender" });
    expect([effectsOn(hero), effectsOn(thug)]).toEqual([[], []]);
  });

  test("undoes a grapple, and leaves a later condition alone", async () => {
    const card = await lostByOne();
    await adjust(gm, card, { ruling: "attacker" });
    await setStatus(table, gm, thug.actor, "poisoned");
    await gm.click(gm.card(card), "Undo");
    expect([effectsOn(hero), effectsOn(thug), buttons(gm.card(card))]).toEqual([[], ["Poisoned"], ["Read the rule"]]);
  });

  test("undoes a push, and the hold that it broke comes back", async () => {
    await hold(table, thug, hero);
    const card = await lostByOne("shove");
    await adjust(gm, card, { ruling: "attacker" });
    await ann.click(ann.card(card), /^Push/);
    expect([cellOf(thug), has(hero, "grappled")]).toEqual([[4, 2], false]);
    await gm.click(gm.card(card), "Undo");
    expect([cellOf(thug), has(hero, "grappled")]).toEqual([[3, 2], true]);
  });

  test.each([
    ["Undo", (card) => gm.click(gm.card(card), "Undo")],
    ["an override", (card) => adjust(gm, card, { ruling: "defender" })],
  ])("is told of a push that %s could not take back", async (_, correct) => {
    const card = await lostByOne("shove");
    await adjust(gm, card, { ruling: "attacker" });
    await ann.click(ann.card(card), /^Push/);
    await drag(gm, thug, [6, 2]);
    await correct(card);
    expect([cellOf(thug), text(gm.card(card))]).toEqual([[6, 2], expect.stringContaining("Left where it is: Bandit")]);
    expect(text(ann.card(card))).not.toContain("Left where");
  });

  async function restrain() {
    const card = await start(table, ann, "restrain", hero, thug);
    await adjust(gm, card, { ruling: "attacker" });
    return card;
  }

  test("cannot undo or override a grapple from under a Restrain, until that is undone", async () => {
    const card = await lostByOne();
    await adjust(gm, card, { ruling: "attacker" });
    const stale = gm.card(card);
    const later = await restrain();
    expect(text(gm.card(card))).toContain("Korga has Restrained Bandit since");
    expect(buttons(gm.card(card))).not.toContain("Undo");
    await gm.click(stale, "Undo");
    await adjust(gm, card, { ruling: "defender" });
    const reason = expect.stringContaining("Undo the Restrain");
    expect(gm.notifications.map(({ message }) => message)).toEqual([reason, reason]);
    expect([has(thug, "grappled"), has(thug, "restrained")]).toEqual([true, true]);

    await adjust(gm, card, { attacker: 1 });
    expect(text(gm.card(card))).toContain("+1 from the GM");
    await gm.click(gm.card(later), "Undo");
    await gm.click(gm.card(card), "Undo");
    expect([effectsOn(hero), effectsOn(thug)]).toEqual([[], []]);
  });

  test("cannot undo a hold with no roll from under a Restrain", async () => {
    await hold(table, hero, thug);
    const notice = gm.game.messages.contents.at(-1);
    await restrain();
    expect(text(gm.card(notice))).toContain("Undo the Restrain");
    expect(buttons(gm.card(notice))).not.toContain("Undo");
  });

  test("may override a refusal, which a player may not", async () => {
    const small = await place(table, pip(), [6, 6], { owner: ben });
    const brute = await place(table, ogre(), [7, 6]);
    expect(await start(table, ben, "grapple", small, brute, { override: true })).toBeNull();
    await useHud(gm, small, "Grapple", brute);
    await gm.click(gm.app("2 or more sizes larger"), "Go ahead anyway");
    expect(text(ben.lastCard())).toContain("The GM allowed this attempt");
  });

  test("a failed write leaves no half of a hold, and the roll can be made again", async () => {
    table.dice(1);
    const card = await start(table, ann, "grapple", hero, thug);
    expectErrors("The server failed");
    table.server.failNext(({ documentName }) => documentName === "ChatMessage");
    await roll(table, ann, card, "attacker", "Athletics", 15);
    expect([effectsOn(hero), effectsOn(thug), lastNotice(ann)]).toEqual([
      [],
      [],
      expect.stringContaining("could not finish"),
    ]);
    await roll(table, ann, card, "attacker", "Athletics", 15);
    expect(has(thug, "grappled")).toBe(true);
  });
});

test("a win comes to nothing if the target has left reach meanwhile", async () => {
  table.dice(1);
  const card = await start(table, ann, "grapple", hero, thug);
  await drag(gm, thug, [8, 2]);
  await roll(table, ann, card, "attacker", "Athletics", 15);
  expect([has(thug, "grappled"), text(ann.card(card))]).toEqual([false, expect.stringContaining("too late")]);
});

describe("the card stays true", () => {
  const offered = (client, card) => buttons(client.card(card)).slice(1);
  const settled = (work) => work.then(() => table.settle());

  test("when a token is deleted: it can only be cancelled", async () => {
    const card = await start(table, ann, "grapple", hero, thug);
    await settled(thug.delete());
    expect(text(ann.card(card))).toMatch(/Korga grapples Bandit.*One of the tokens is gone/);
    expect([offered(ann, card), offered(gm, card)]).toEqual([["Cancel"], ["Cancel"]]);
    await ann.click(ann.card(card), "Cancel");
    expect([text(gm.card(card)), offered(gm, card)]).toEqual([expect.stringContaining("Bandit Cancelled"), []]);
  });

  test("when a token is hidden, and shown again", async () => {
    const card = await start(table, ann, "grapple", hero, thug);
    await settled(thug.update({ hidden: true }));
    expect(text(ben.card(card))).not.toMatch(/Bandit|Medium/);
    expect(text(gm.card(card))).toContain("Korga grapples Bandit");
    await settled(thug.update({ hidden: false }));
    expect(text(ben.card(card))).toContain("Korga grapples Bandit");
  });

  test("when its rule is switched off, and on again", async () => {
    const card = await start(table, ann, "grapple", hero, thug);
    await table.set("grit-and-grapple.grapple", false);
    expect([text(ann.card(card)), offered(ann, card)]).toEqual([expect.stringContaining("switched off"), ["Cancel"]]);
    await table.set("grit-and-grapple.grapple", true);
    expect(offered(ann, card)).toEqual(["Athletics +7", "Cancel"]);
  });

  test("when a player leaves, and comes back", async () => {
    const card = await start(table, ann, "grapple", hero, await place(table, pip(), [1, 2], { owner: ben }));
    await table.disconnect(ben);
    expect(text(ann.card(card))).toContain("Pip Waiting for the GM");
    await table.connect("Ben");
    expect(text(ann.card(card))).toContain("Pip Waiting for Ben");
  });

  test("when someone steps into the way of a push", async () => {
    const card = await start(table, ann, "shove", hero, thug);
    await adjust(gm, card, { ruling: "attacker" });
    expect(offered(ann, card)).toEqual(["Knock Prone", "Push 5 ft"]);
    await place(table, pip(), [4, 2]);
    expect([text(ann.card(card)), offered(ann, card)]).toEqual([expect.stringContaining("no room"), ["Knock Prone"]]);
  });

  test("when the hold that it is fought over ends", async () => {
    await hold(table, thug, hero);
    const card = await start(table, ann, "escape", hero, thug);
    await useHud(gm, thug, "Release Korga");
    expect([text(ann.card(card)), offered(ann, card)]).toEqual([expect.stringContaining("hold has ended"), ["Cancel"]]);
  });
});
