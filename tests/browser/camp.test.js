import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();
const { gm, player } = practice;

const ASLEEP = ["incapacitated", "prone", "unconscious"];

async function sleepOf(name) {
  return (await gm.statuses(name)).filter((status) => ASLEEP.includes(status));
}

async function planAtDusk() {
  await gm.evaluate(() => game.time.set(22 * 3600));
  await gm.click(await gm.sheet("The Party"), "Camp");
  return gm.locator("#grit-camp");
}

async function changeHitPoints(name, button, amount) {
  const sheet = await gm.sheet(name);
  await sheet.getByLabel("Hit points to take or heal").fill(String(amount));
  await gm.click(sheet, button);
}

it("plays a night in camp", async () => {
  const camp = await planAtDusk();
  const reopen = () => gm.click(gm.lastCard("Open the camp"), "Open the camp");
  const close = () => gm.act(() => camp.locator('[data-action="close"]').click());
  const goTo = async (time) => {
    await gm.fill(camp, { time });
    await gm.act(() => camp.locator("[name=time]").press("Enter"));
  };
  expect(await gm.text(camp)).toContain("No gaps.");
  await gm.expectAccessible();
  await gm.click(camp, "Begin the night");

  const evening = player.lastCard("Watches");
  expect(await player.text(evening)).toContain("22:00–00:00 Korga 00:00–02:00 Pip 02:00–06:00 Sylvi");
  expect(await player.text(evening)).toMatch(
    /1 hit die, exhaustion stays .* 3 hit dice, one level of exhaustion less, 10 minutes/,
  );
  await player.click(evening, "In Plate");
  await player.expectAccessible();

  await goTo("1:25");
  await close();
  await gm.drag("Goblin", [9, 9]);
  await reopen();
  await gm.click(camp, "Whisper");
  expect(await gm.text(gm.lastCard())).toContain("Nobody wakes.");
  expect(await player.cards("Whisper").count()).toBe(0);

  await goTo("1:30");
  await close();
  await gm.click(await gm.tab("Combat"), "Roll initiative and begin");
  await changeHitPoints("Korga", "Damage", 6);
  expect([await sleepOf("Korga"), await sleepOf("Bryn")]).toEqual([["prone"], ASLEEP]);
  await reopen();
  await gm.click(camp, "Loud noise");
  expect(await player.text(player.lastCard())).toContain("Bryn wakes, still Prone");

  await close();
  for (const name of ["Pip", "Bryn", "Sylvi"]) await changeHitPoints(name, "Damage", 4);
  await changeHitPoints("Korga", "Damage", 99);
  await player.click(await player.sheet("Bryn"), "Cast Revivify");
  await player.click(player.window(), "Cast Spell");
  await reopen();
  await gm.click(camp, "Loud noise");
  expect(await gm.text(gm.lastCard())).toContain("Korga does not wake: at 0 hit points.");
  expect(await gm.cards("The rest is interrupted").count()).toBe(1);
  expect(await gm.text(camp)).toContain("01:30, initiative, damage, and a spell: 1 hour more");
  await gm.expectAccessible();

  await close();
  await changeHitPoints("Korga", "Heal", 8);
  await gm.click(gm.lastCard("The rest is interrupted"), "Resume");
  expect(await sleepOf("Korga")).toEqual(ASLEEP);
  await reopen();
  await gm.click(camp, "Run to dawn");
  expect(await player.text(player.locator("#clock"))).toBe("Day 2, 07:00");
  expect(await player.cards("Long rest").count()).toBe(1);
  expect(await player.unfolded(player.lastCard())).toMatch(
    /Bryn Long rest, \+4 HP, 1 hit die, exhaustion stays at 1 until 07:00 Slept in Plate.* Sylvi [^:]*03:00/,
  );
  for (const name of ["Korga", "Bryn", "Sylvi", "Pip"]) expect(await sleepOf(name)).toEqual([]);
  await gm.expectAccessible();

  await player.click(await player.sheet("Bryn"), "Long rest");
  expect(await player.text(player.window())).toContain("just rested");
  await player.expectAccessible();
}, 300_000);

it("is planned by keyboard, and a double click moves on one watch", async () => {
  const camp = await planAtDusk();
  await camp.getByRole("button", { name: "Korga, 23:00" }).focus();
  for (const key of ["Space", "Tab", "Enter", "Tab", "Enter"]) await gm.press(key);
  expect(await camp.locator(":focus").getAttribute("aria-label")).toBe("Korga, 01:00: on watch");
  expect(await gm.text(camp)).toMatch(/3 hours on watch .* Nobody is on watch 23:00–00:00/);
  await gm.expectAccessible();

  await gm.click(camp, "Propose watches");
  await gm.click(camp, "Begin the night");
  await gm.click(camp, "Next watch", { clickCount: 2, delay: 100 });
  expect(await gm.text(gm.locator("#clock"))).toBe("Day 2, 00:00");
  for (const dialog of ["Relocate", "Add exertion"]) {
    await gm.click(camp, dialog);
    await gm.expectAccessible();
    await gm.click(gm.locator(".grit-dialog"), "Cancel");
  }
}, 300_000);

it("shows a fallen watcher's gap, armor that was slept in, and a finished trance", async () => {
  const camp = await planAtDusk();
  const close = () => gm.act(() => camp.locator('[data-action="close"]').click());
  await gm.click(camp, "Begin the night");
  await gm.click(camp, "Next watch");
  await close();
  await changeHitPoints("Pip", "Damage", 99);
  await gm.click(gm.lastCard("Open the camp"), "Open the camp");
  await gm.fill(camp, { time: "2:30" });
  await gm.click(camp, "Go to");
  await gm.click(camp, "Without armor: too late");
  expect(await gm.text(camp)).toContain("Nobody is on watch 00:00–02:00.");
  expect(await camp.locator('td [data-activity="trance"]').count()).toBe(4);
  await gm.expectAccessible();

  await gm.click(camp, "Settle for a short rest");
  expect(await player.text(player.lastCard("cut short"))).toMatch(/Pip Short rest until 02:30/);
  expect(await sleepOf("Pip")).toEqual([]);
}, 300_000);

it("undoes a day from the card of its cancelled camp", async () => {
  await gm.evaluate(() => {
    const actors = game.actors.getName("The Party");
    return game.modules.get("grit-and-grapple").api.travel.run({ actors, terrain: "forest", camp: true });
  });
  const camp = gm.locator("#grit-camp");
  await gm.click(camp, "Begin the night");
  await gm.click(camp, "Next watch");
  await gm.click(camp, "Cancel the night");
  await gm.expectAccessible();
  expect(await player.text(player.lastCard())).not.toContain("Undo the day");
  await gm.click(gm.lastCard("cancelled"), "Undo the day");
  expect(await gm.cards("Undone").count()).toBe(2);
}, 300_000);
