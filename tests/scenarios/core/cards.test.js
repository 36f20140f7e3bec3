import { expect, test } from "vitest";
import { addActor, korga } from "../../support/cast.js";
import { useTable } from "../../support/table.js";

const table = useTable();

test("a card is whole when the render hook returns, so that the log scrolls to its end", async () => {
  const { gm } = table;
  const actor = await addActor(table, korga({ exhaustion: 5 }));
  const drawn = [];
  gm.window.Hooks.on("renderChatMessageHTML", (message, html) => drawn.push(html.textContent));
  await gm.api.exhaustion.change({ actor: gm.get(actor), levels: 1, cause: "A curse" });
  await table.settle();
  expect(drawn.at(-1)).toContain("Confirm death");
});
