import { afterEach, describe, expect, test, vi } from "vitest";
import { addActor, bryn } from "../../support/cast.js";
import { addScene, addToken, select, target, view } from "../../support/map.js";
import { Realm } from "../../support/realm.js";
import { text, useTable } from "../../support/table.js";
import { begin, MENU, notPassed, PATIENCE, reportOn, resultsOn, runChecks, worldOf } from "./helpers.js";

const ID = "grit-and-grapple";
afterEach(() => vi.restoreAllMocks());

const scratchIn = (table) =>
  Object.values(table.server.world)
    .flat()
    .filter(({ flags }) => flags?.[ID]?.scratch);

/** Holds the run at its last check, with the scratch scene on the GM's canvas. Gives the function that lets it go on. */
function stall({ window }) {
  const { implementation } = window.getDocumentClass("Wall");
  const [create, gate] = [implementation.createDocuments, window.Promise.withResolvers()];
  vi.spyOn(implementation, "createDocuments").mockImplementationOnce((...args) =>
    gate.promise.then(() => create.apply(implementation, args)),
  );
  return gate.resolve;
}

describe("with one GM", () => {
  const table = useTable({ players: ["Ann"], modules: [{ id: "lanterns", title: "Lanterns", version: "2.1.0" }] });

  test("its code is fetched when the button is pressed, and not before", async () => {
    const { gm, player } = table;
    const imports = vi.spyOn(Realm.prototype, "import");
    const hasChecks = ({ realm }) => realm.sources().some((source) => source.includes("SelfCheckWindow"));
    expect([hasChecks(gm), hasChecks(player)]).toEqual([false, false]);
    await runChecks(table);
    expect([hasChecks(gm), hasChecks(player)]).toEqual([true, false]);
    expect(imports).toHaveBeenCalledTimes(1);
    expect(gm.realm.sources().filter((source) => source.includes("gritAndGrapple.writerReady"))).toHaveLength(1);
  });

  test("it asks first, and a player cannot start it", async () => {
    const { gm, player } = table;
    await gm.openMenu(MENU);
    await gm.click(gm.app(), "Cancel");
    await expect(player.openMenu(MENU)).rejects.toThrow("has no menu");
    await new (player.game.settings.menus.get(MENU).type)().render();
    await table.settle();
    expect([table.server.writes, gm.windows(), player.windows()]).toEqual([[], [], []]);
    expect(player.notifications).toHaveLength(1);
  });

  test("every check passes, and the world, the player and the GM's view are as they were", async () => {
    const { gm, player } = table;
    const [active, other] = [await addScene(table), await addScene(table, { name: "Crypt" })];
    const hero = await addActor(table, bryn(), { owner: player });
    const token = await addToken(table, hero, [1, 1], { scene: other });
    await table.set(`${ID}.trackSupplies`, true);
    await hero.longRest({ dialog: false });
    // The clock's card is open, and follows every actor.
    await gm.game.time.advance(3 * 86400);
    await view(gm, other);
    await select(gm, token);
    await target(gm, token);
    expect(text(gm.lastCard())).toContain("3 days have passed");
    const [before, from] = [worldOf(table), table.server.writes.length];
    const seen = [];
    for (const name of ["Scene", "Actor", "JournalEntry", "RollTable"])
      player.window.Hooks.on(`create${name}`, (doc) => seen.push(doc.testUserPermission(player.user, "LIMITED")));
    player.window.Hooks.on("canvasReady", () => seen.push(true));
    const listeners = () => Object.values(gm.window.Hooks.events).flat().length;
    const listening = listeners();

    expect(notPassed(await runChecks(table))).toEqual({});

    expect(worldOf(table)).toEqual(before);
    const writes = table.server.writes.slice(from);
    expect(writes.filter(({ documentName }) => ["Setting", "ChatMessage"].includes(documentName))).toEqual([]);
    for (const { id } of [active, other, hero]) expect(JSON.stringify(writes)).not.toContain(id);
    expect([...new Set(seen)]).toEqual([false]);
    const { canvas } = gm.window;
    expect([canvas.scene.id, canvas.tokens.controlled.length, gm.user.targets.size]).toEqual([other.id, 1, 1]);
    expect([gm.notifications, player.notifications, player.windows()]).toEqual([[], [], []]);
    await gm.close(gm.app());
    expect(listeners()).toBe(listening);
  });

  test("a world with no active scene is given no scene, since Foundry would activate it", async () => {
    const { move, roll } = await runChecks(table);
    expect([move.text, roll.status]).toEqual([expect.stringContaining("Activate any scene first"), "pass"]);
    expect(table.server.writes.filter(({ documentName }) => documentName === "Scene")).toEqual([]);
  });

  test("what the GM posts during a run is posted", async () => {
    await addScene(table);
    const go = stall(table.gm);
    await begin(table);
    const { ChatMessage } = table.gm.window;
    expect(await ChatMessage.create({ content: "Back soon", speaker: ChatMessage.getSpeaker() })).toBeTruthy();
    go();
    await table.elapse(PATIENCE);
  });

  test("a GM who enters dice by hand, or has other tools open, has those checks skipped", async () => {
    const { gm } = table;
    await addScene(table);
    await gm.game.settings.set("core", "diceConfiguration", { d20: "manual" });
    vi.spyOn(gm.window.canvas, "activeLayer", "get").mockReturnValue(null);
    const rest = Object.values(await runChecks(table)).filter(({ status }) => status !== "pass");
    expect(Object.fromEntries(rest.map(({ check, status }) => [check, status]))).toEqual({
      roll: "skipped",
      saveCopy: "skipped",
      table: "skipped",
      forced: "skipped",
    });
  });

  test("the clock follows no scratch character", async () => {
    await addScene(table);
    await table.set(`${ID}.trackSupplies`, true);
    const go = stall(table.gm);
    await begin(table);
    // The clock counts from a character's first rest, and the check has undone its own by now.
    await table.gm.game.actors.find(({ type }) => type === "character").longRest({ dialog: false, chat: false });
    await table.settle();
    const from = table.server.writes.length;
    await table.gm.game.time.advance(3 * 86400);
    await table.settle();
    const writes = table.server.writes.length - from;
    go();
    await table.elapse(PATIENCE);
    // The one write is the clock's own.
    expect(writes).toBe(1);
    expect([resultsOn(table.gm).move.status, scratchIn(table)]).toEqual(["pass", []]);
  });

  test("the report has the versions and the modules, and no name from the world, even in an error", async () => {
    const { gm } = table;
    await addScene(table, { name: "Crypt of Secrets" });
    const leak = new TypeError("Ann may not roll for Bryn in Crypt of Secrets");
    leak.stack = `TypeError: ${leak.message}\n    at roll (https://host.test/worlds/secrets/dice.js?v=Ann:12:3)`;
    vi.spyOn(gm.window.CONFIG.Actor.documentClass.prototype, "rollSkill").mockRejectedValue(leak);
    const logged = vi.spyOn(console, "warn").mockImplementation(() => {});
    const copy = vi.spyOn(gm.game.clipboard, "copyPlainText").mockResolvedValue();
    const { roll } = await runChecks(table);
    expect(roll.text).toContain('In House rules, switch off "Grapple"');
    expect(logged.mock.calls.flat()).toContain(leak);

    await gm.click(gm.app(), "Copy the report");
    const [[report]] = copy.mock.calls;
    expect(report).toBe(reportOn(gm));
    expect(report).toContain(`${ID} ${gm.game.modules.get(ID).version}`);
    expect(report).toContain(`Foundry ${gm.game.version}, dnd5e ${gm.game.system.version}, 2014 rules`);
    expect(report).toContain(gm.window.navigator.userAgent);
    expect(report).toContain("lanterns 2.1.0");
    expect(report).toContain("Failed: roll - TypeError (dice.js:12:3)");
    expect(report).not.toMatch(/Ann|Bryn|secrets|host\.test|Stand-in/i);
  });

  test("what cannot be tried is skipped, with the reason", async () => {
    const { gm, player } = table;
    await addScene(table);
    await table.disconnect(player);
    vi.spyOn(gm.window.canvas, "draw").mockResolvedValue();
    const results = await runChecks(table);
    expect(results.socket.text).toContain("Skipped: No player is online.");
    expect(results.move.text).toContain("Skipped: The canvas is switched off");
    expect(results.otherScene.status).toBe("pass");
    expect(Object.values(results).filter(({ status }) => status === "fail")).toEqual([]);
  });

  test("it shows its progress, refuses a second run, and gives up on a check that hangs", async () => {
    const { gm } = table;
    await addScene(table);
    const before = worldOf(table);
    stall(gm);
    await begin(table);
    expect(text(gm.app())).toMatch(/Check (\d+) of \1/);
    await gm.openMenu(MENU);
    expect(gm.notifications).toEqual([{ type: "warning", message: "A check is already under way." }]);
    await table.elapse(PATIENCE);
    expect(resultsOn(gm).oneWayWalls.text).toContain("Failed: No answer in 30 seconds.");
    expect(worldOf(table)).toEqual(before);
  });

  test("closing the window ends the run, and removes what it had made", async () => {
    const { gm } = table;
    await addScene(table);
    const [before, from, gate] = [worldOf(table), table.server.writes.length, gm.window.Promise.withResolvers()];
    vi.spyOn(gm.window.RollTable.prototype, "roll").mockReturnValue(gate.promise);
    await begin(table);
    expect(scratchIn(table)).not.toEqual([]);
    await gm.close(gm.app());
    gate.resolve({ results: [] });
    await table.settle();
    expect(worldOf(table)).toEqual(before);
    expect(table.server.writes.slice(from).filter(({ documentName }) => documentName === "Scene")).toEqual([]);
  });

  test("what a reload leaves is swept, but not the GM's own copy of it", async () => {
    const { gm } = table;
    await addScene(table);
    const before = worldOf(table);
    stall(gm);
    await begin(table);
    const copy = await gm.game.actors.contents[0].clone({ name: "Kept" }, { save: true });
    await table.reload(gm);
    await table.elapse(PATIENCE);
    const { Actor, ...rest } = worldOf(table);
    expect([Actor.map(({ _id }) => _id), rest]).toEqual([[copy.id], before]);
  });

  test("a deletion that fails twice is reported, and swept at the next load", async () => {
    await addScene(table);
    const before = worldOf(table);
    vi.spyOn(console, "warn").mockImplementation(() => {});
    for (let tries = 0; tries < 2; tries++)
      table.server.failNext(({ action, documentName }) => action === "delete" && documentName === "RollTable");
    await runChecks(table);
    expect(reportOn(table.gm)).toContain("could not be deleted: 1.");
    await table.reload(table.gm);
    await table.elapse(PATIENCE);
    expect(worldOf(table)).toEqual(before);
  });
});

describe("with two GMs, under the 2024 rules", () => {
  const table = useTable({ players: ["Ann"], gms: 2, rules: "modern" });

  test("the GM who is not the writer runs it, and tabs that load meanwhile leave it alone", async () => {
    const [first, second] = table.gms;
    await addScene(table);
    const before = worldOf(table);
    const go = stall(second);
    await begin(table, second);
    const made = scratchIn(table).length;
    await table.reload(first);
    await table.connect(second.name);
    await table.elapse(5000);
    expect([made > 0, scratchIn(table).length]).toEqual([true, made]);
    go();
    await table.elapse(PATIENCE);
    expect(notPassed(resultsOn(second))).toEqual({});
    expect([worldOf(table), first.notifications]).toEqual([before, []]);
  });

  test("what a GM who has gone left behind is swept by the other", async () => {
    await addScene(table);
    const [first, second] = table.gms;
    const before = worldOf(table);
    stall(second);
    await begin(table, second);
    await table.disconnect(second);
    expect(scratchIn(table)).not.toEqual([]);
    await table.reload(first);
    await table.elapse(PATIENCE);
    expect(worldOf(table)).toEqual(before);
  });
});
