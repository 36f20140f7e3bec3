/** What scenarios rely on the stand-in to refuse, to report and to put back. */
import { describe, expect, test } from "vitest";
import { addActor, bandit, bryn } from "../support/cast.js";
import { checkErrors, expectErrors, text, useTable } from "../support/table.js";

const table = useTable({ module: false, modules: [{ id: "other", socket: true }, "mute"] });
const post = async (client, data) => {
  const message = await client.window.ChatMessage.create(data);
  await table.settle();
  return message;
};

describe("permissions", () => {
  test("a player writes to their own actor, and every client sees it", async () => {
    const actor = await addActor(table, bryn(), { owner: table.player });
    await table.player.get(actor).update({ name: "Brynna" });
    await table.settle();
    expect(table.clients.map((client) => client.get(actor).name)).toEqual(["Brynna", "Brynna", "Brynna"]);
  });

  test.each([
    ["another's actor", (client, actor) => client.get(actor).update({ name: "Mine" })],
    ["an effect on it", (client, actor) => client.get(actor).toggleStatusEffect("prone")],
    ["a GM's message", (client) => client.game.messages.contents[0].update({ content: "Mine" })],
    ["a message in the GM's name", (client) => post(client, { content: "Hi", author: table.gm.user.id })],
    ["the clock", (client) => client.game.time.advance(60)],
  ])("a player may not write %s", async (what, write) => {
    const actor = await addActor(table, bandit());
    await post(table.gm, { content: "Hello" });
    const before = structuredClone(table.server.world);
    await expect(write(table.player, actor)).rejects.toThrow("lacks permission");
    expect(table.server.world).toEqual(before);
    expect(table.player.notifications).toMatchObject([{ type: "error" }]);
  });

  test("failNext refuses one matching write", async () => {
    table.server.failNext(({ documentName }) => documentName === "ChatMessage");
    await expect(post(table.gm, { content: "Lost" })).rejects.toThrow("failed to create");
    await post(table.gm, { content: "Kept" });
    expect(table.player.game.messages.map(({ content }) => content)).toEqual(["Kept"]);
  });
});

describe("errors that nobody catches", () => {
  const fail = () => {
    throw new Error("Broken");
  };

  test.each([
    ["a hook", fail],
    ["an async hook", async () => fail()],
  ])("one in %s fails the test, and the write goes on", async (what, listener) => {
    table.player.window.Hooks.on("createChatMessage", listener);
    await post(table.gm, { content: "Hello" });
    expect(checkErrors).toThrow("Broken");
    expect(table.player.chat()).toHaveLength(1);
  });

  test("one in a click listener fails the test", async () => {
    await post(table.gm, { content: "<button>Go</button>" });
    table.gm.lastCard().addEventListener("click", fail);
    await table.gm.click(table.gm.lastCard(), "Go");
    expect(checkErrors).toThrow("Broken");
  });

  test("an expected error must happen", () => {
    expectErrors("Broken");
    expect(checkErrors).toThrow("No logged error matched");
  });

  test("missing wording fails the test", () => {
    table.gm.game.i18n.localize("GRIT.Nowhere");
    expect(checkErrors).toThrow("no text for GRIT.Nowhere");
  });

  test("what is not implemented throws", async () => {
    const { Roll, foundry } = table.gm.window;
    const actor = await addActor(table, bandit());
    expect(() => actor.items.contents[0].sheet.render(true)).toThrow("does not implement");
    expect(() => new foundry.applications.sheets.ItemSheetV2()).toThrow("does not implement");
    await expect(new Roll("1d6x").evaluate()).rejects.toThrow("does not implement");
  });
});

describe("chat", () => {
  test("stored HTML keeps only what is on the allow-list", async () => {
    const content = `<p class="a" onclick="go()" data-x="1>2">Hi<script>go()</script> <svg></svg><a href="javascript:go()">there</a></p>`;
    const message = await post(table.player, { content });
    expect(table.gm.get(message).content).toBe('<p class="a" data-x="1>2">Hi <a>there</a></p>');
  });

  test("a whisper is drawn only for its author and recipients", async () => {
    await post(table.player, { content: "Psst", whisper: [table.gm.user.id] });
    expect(table.clients.map((client) => client.chat().length)).toEqual([1, 1, 0]);
  });

  test("a card is drawn again in place when its message changes", async () => {
    const first = await post(table.gm, { content: "One" });
    await post(table.gm, { content: "Two" });
    await first.update({ content: "Three" });
    await table.settle();
    expect(table.player.chat().map((card) => text(card.querySelector(".message-content")))).toEqual(["Three", "Two"]);
  });

  test("a missing or disabled button cannot be clicked", async () => {
    await post(table.gm, { content: "<button disabled>Stop</button><button hidden>Go</button>" });
    await expect(table.gm.click(table.gm.lastCard(), "Stop")).rejects.toThrow("disabled");
    await expect(table.gm.click(table.gm.lastCard(), "Go")).rejects.toThrow('no "Go" button');
  });
});

test("an actor's sheet offers a module's header control to those who may open it", async () => {
  const actor = await addActor(table, bryn(), { owner: table.player });
  const clicked = [];
  table.player.window.Hooks.on("getHeaderControlsActorSheetV2", (sheet, controls) => {
    controls.push({ action: "probe", label: "Probe", onClick: () => clicked.push(sheet.document.name) });
  });
  await table.player.click(await table.player.openSheet(actor), "Probe");
  expect(clicked).toEqual(["Bryn"]);
  expect((await table.players[1].openSheet(actor)).rendered).toBe(false);
});

describe("connections", () => {
  test("a socket message reaches every other tab with its true sender, if the module has a socket", async () => {
    const tab = await table.connect("Ann");
    const heard = [];
    for (const [seat, client] of table.clients.entries()) {
      for (const event of ["module.other", "module.mute"])
        client.game.socket.on(event, (...args) => heard.push([seat, ...args]));
    }
    tab.game.socket.emit("module.other", "Hi");
    tab.game.socket.emit("module.mute", "Hi");
    await table.settle();
    expect(heard).toEqual([0, 1, 2].map((seat) => [seat, "Hi", tab.user.id]));
  });

  /** Sends three messages to chat and one on the socket, without waiting. `atSecond` decides whether that one is refused. */
  async function sendInARow(atSecond) {
    table.server.failNext(({ data }) => data[0].content === "Two" && atSecond());
    const { ChatMessage, game } = table.gm.window;
    for (const content of ["One", "Two", "Three"]) ChatMessage.create({ content }).catch(() => {});
    await new Promise((resolve) => setImmediate(resolve));
    game.socket.emit("module.other", "Four");
    await table.settle();
    const stored = table.player.game.messages.map(({ content }) => content);
    return [...stored, ...table.server.emitted.map(({ data }) => data)];
  }

  test.each([
    ["a closed tab's lost write takes all that it sent later with it", { closes: true, isLost: true }, ["One"]],
    [
      "a closed tab's messages arrive if none is lost",
      { closes: true, isLost: false },
      ["One", "Two", "Three", "Four"],
    ],
    ["an open tab's refused write stops nothing else", { closes: false, isLost: true }, ["One", "Three", "Four"]],
  ])("%s", async (what, { closes, isLost }, arrived) => {
    let closing;
    const atSecond = () => {
      if (closes) closing = table.disconnect(table.gm);
      return isLost;
    };
    expect(await sendInARow(atSecond)).toEqual(arrived);
    await closing;
    if (closes) await table.connect("GM");
    await post(table.gm, { content: "Back" });
    expect(table.player.game.messages.contents.at(-1).content).toBe("Back");
  });

  test("a GM who leaves is no longer active, and finds later writes on return", async () => {
    await table.disconnect(table.gm);
    expect(table.player.game.users.activeGM).toBeNull();
    await post(table.player, { content: "Anyone?" });
    await table.connect("GM");
    expect([table.player.game.users.activeGM.name, table.gm.chat().length]).toEqual(["GM", 1]);
  });
});

test.each(["first", "second"])("the %s of two tests finds nothing of the other", async () => {
  const { game, window } = table.gm;
  expect([game.actors.size, table.player.chat().length, game.time.worldTime, table.gm.windows().length]).toEqual([
    0, 0, 0, 0,
  ]);
  expect([window.Hooks.events.probe, window.sessionStorage.getItem("probe"), table.clients.length]).toEqual([
    undefined,
    null,
    3,
  ]);
  await addActor(table, bandit());
  await post(table.gm, { content: "Hello" });
  await game.time.advance(60);
  window.Hooks.on("probe", () => {});
  window.sessionStorage.setItem("probe", "set");
  window.foundry.applications.api.DialogV2.confirm({ content: "Sure?" });
  await table.disconnect(table.players[1]);
});
