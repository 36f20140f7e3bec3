import { expect, test } from "vitest";
import { playBusyWorld } from "../../support/busy-world.js";
import { useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann<u>u</u>"] });

/** HTML that also breaks out of an attribute, Handlebars, an inline roll, a link, and a placeholder of Foundry's. */
const TAIL = `"'><u>u</u>{{x}}[[7]]@UUID[a]{name}$&`;
const OURS = '.grit-card, [class^="grit-usage"], .grit-reasons, .grit-fields, .grit-hud, .grit-window, .grit-dialog';

/** What a piece of HTML shows, and whether a name in it became an element. */
function reading(client, html) {
  const holder = client.window.document.createElement("div");
  holder.innerHTML = html;
  return holder;
}

/** Each of the module's texts on a client, as `[place, element]` or `[place, string]`. */
function* textsOn(client) {
  const { document, game, ui } = client.window;
  for (const root of document.querySelectorAll(OURS)) {
    const place = root.dataset.kind ?? root.className.match(/grit-[\w-]+/g).at(-1);
    yield [place, root];
    for (const element of root.querySelectorAll("*")) {
      const { tooltip, tooltipHtml, tooltipText } = element.dataset;
      for (const html of [tooltip, tooltipHtml].filter(Boolean)) yield ["tooltip", reading(client, html)];
      for (const plain of [tooltipText, element.getAttribute("aria-label")].filter(Boolean)) yield ["tooltip", plain];
    }
  }
  for (const { element } of ui.notifications.shown) yield ["notification", element];
  for (const effect of game.scenes.active.tokens.contents.flatMap(({ actor }) => actor.effects.contents)) {
    if (!effect.flags["grit-and-grapple"]) continue;
    yield ["effect", effect.name];
    yield ["effect", reading(client, effect.description)];
  }
}

test("names that hold HTML, Handlebars or enrichers stay text wherever the module shows them", async () => {
  const places = new Set();
  function look() {
    for (const [place, shown] of table.clients.flatMap((client) => [...textsOn(client)])) {
      const words = shown.textContent ?? shown;
      expect(shown.querySelector?.("u, .inline-roll, .content-link")?.parentElement.outerHTML, place).toBeUndefined();
      // Each name that is there is whole: not escaped twice, expanded or cut at a quote.
      for (const after of words.split("¤").slice(1))
        expect(after.slice(0, TAIL.length), `${place}: ${words}`).toBe(TAIL);
      if (words.includes("¤")) places.add(place);
    }
  }
  await playBusyWorld(table, { named: (name) => `${name}¤${TAIL}`, look });

  const cards = [
    "contest",
    "notice",
    "escapeReminder",
    "death",
    "saves",
    "day",
    "campNight",
    "campNote",
    "campSummary",
    "countdown",
  ];
  const windows = ["grit-day", "grit-camp", "grit-history", "grit-terrains", "grit-dialog"];
  const others = ["grit-usage-body", "grit-reasons", "tooltip", "notification", "effect"];
  expect([...cards, ...windows, ...others].filter((place) => !places.has(place))).toEqual([]);
});
