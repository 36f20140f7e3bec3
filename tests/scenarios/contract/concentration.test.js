/** dnd5e 6 offers to end concentration once for each write that incapacitates. */
import { describe, expect, inject, test } from "vitest";
import { addActor, hero } from "../../support/cast.js";
import { hurt, setStatus, transform } from "../../support/dnd5e.js";
import { useTable } from "../../support/table.js";
import { ASLEEP, camp, cardOf, fourHeroes, gather, pass, sleepOf } from "../camp/camp.js";

describe.runIf(inject("host").manifest === "system-6.json")("a concentrating camper on dnd5e 6", () => {
  const table = useTable({ players: ["Ann"] });
  const prompts = () => table.gm.game.messages.filter(({ type }) => type === "prompt").length;

  async function putToBed() {
    const actors = await gather(table, ...fourHeroes());
    const [, caster] = actors;
    await setStatus(table, table.gm, caster, "concentrating");
    await camp(table, "begin", { actors });
    return caster;
  }

  test("is prompted once on falling asleep, and no more as the night goes on", async () => {
    const caster = await putToBed();
    expect([sleepOf(caster), prompts()]).toEqual([ASLEEP, 1]);
    await pass(table, 1);
    expect(prompts()).toBe(1);
  });

  test("is not prompted again when the dawn is taken back", async () => {
    const caster = await putToBed();
    await camp(table, "finish");
    expect(sleepOf(caster)).toEqual([]);
    await table.gm.click(cardOf(table.gm, "campSummary"), "Back into the night");
    expect(sleepOf(caster)).toEqual(ASLEEP);
    expect(prompts()).toBe(1);
  });

  test("is prompted once more on going back to sleep", async () => {
    const caster = await putToBed();
    await hurt(table, table.gm, caster, 1);
    expect(sleepOf(caster)).toEqual(["prone"]);
    await table.gm.click(cardOf(table.gm, "campNote"), "Resume");
    expect([sleepOf(caster), prompts()]).toEqual([ASLEEP, 2]);
  });

  test("is not prompted again for a change of shape in its sleep", async () => {
    const caster = await putToBed();
    const form = await addActor(table, hero());
    const shape = await transform(table, table.gm, caster, form);
    expect([sleepOf(shape), prompts()]).toEqual([ASLEEP, 1]);
  });
});
