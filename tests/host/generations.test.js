/** Where Foundry 13 and 14 differ for this module, the stand-in differs too. */
import { describe, expect, test } from "vitest";
import { addActor, bryn } from "../support/cast.js";
import { useTable } from "../support/table.js";

describe.each([13, 14])("Foundry %i", (generation) => {
  const table = useTable({ generation, players: ["Ann"], module: false });
  const modern = generation === 14;
  const key = "system.skills.ath.roll.mode";

  async function withEffect(data) {
    const actor = await addActor(table, bryn());
    const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", ...data }]);
    return { source: effect.toObject(), mode: actor.system.skills.ath.roll.mode };
  }

  test("an effect in 13's shape works on both, and 14 stores it in its own", async () => {
    const { source, mode } = await withEffect({ changes: [{ key, mode: 2, value: "1" }], duration: { seconds: 60 } });
    expect(mode).toBe(1);
    const stored = modern
      ? {
          system: { changes: [{ key, type: "add", value: 1, phase: "initial" }] },
          duration: { value: 60, units: "seconds" },
        }
      : { changes: [{ key, mode: 2, value: "1" }], duration: { seconds: 60 } };
    expect(source).toMatchObject(stored);
  });

  test("an effect in 14's shape does nothing on 13", async () => {
    const { mode } = await withEffect({ system: { changes: [{ key, type: "add", value: 1 }] } });
    expect(mode).toBe(modern ? 1 : 0);
  });

  test("a deleted key reaches hooks in the generation's own spelling", async () => {
    const actor = await addActor(table, { ...bryn(), flags: { world: { a: 1, b: 2 } } });
    let seen;
    table.player.window.Hooks.on("updateActor", (document, changes) => (seen = changes.flags.world));
    await actor.update(modern ? { "flags.world.a": table.gm.window._del } : { "flags.world.-=a": null });
    await table.settle();
    expect(table.player.get(actor).flags.world).toEqual({ b: 2 });
    expect(Object.keys(seen)).toEqual([modern ? "a" : "-=a"]);
    expect("operators" in table.gm.window.foundry.data).toBe(modern);
  });

  test("only 14 reads a message's mode, and both read a roll's", async () => {
    const { ChatMessage, Roll } = table.player.window;
    const plain = await ChatMessage.create({ content: "Hello" }, { messageMode: "gm" });
    const roll = await new Roll("1d20").toMessage({}, { rollMode: "blindroll" });
    expect([plain.whisper.length, roll.whisper.length, roll.isContentVisible]).toEqual([modern ? 1 : 0, 1, false]);
  });

  test("only 14 finds a status by its id", () => {
    const { statusEffects } = table.gm.window.CONFIG;
    expect(statusEffects.some(({ id }) => id === "prone")).toBe(true);
    expect(statusEffects.prone?.id).toBe(modern ? "prone" : undefined);
  });

  test("only 14 tells a query's handler who asks", async () => {
    for (const { window } of table.clients) window.CONFIG.queries.who = (data, { user }) => user?.name ?? "unknown";
    expect(await table.player.game.users.activeGM.query("who", {})).toBe(modern ? "Ann" : "unknown");
  });
});
