/** What each tab shows of a card, against what it would draw now. */
import { text } from "../../support/page.js";
import { cardsOn } from "../game.js";
import { ID } from "../world.js";

/** The flags of the module's own cards. Its other flags add a part to a card of dnd5e's. */
const KINDS = "contest escapeReminder notice welcome death day saves campNight campNote campSummary countdown".split(
  " ",
);
const isOurCard = (flags) => KINDS.some((kind) => kind in flags);

/** For each drawing that has been found fresh: the markup that the module gave at that time. */
const verified = new WeakMap();
const sketchPads = new WeakMap();

/** The markup that the module would put in a card. Parsing it is most of a drawing's cost, so it is only caught. */
function sketch({ window }, message) {
  if (!sketchPads.has(window)) {
    const pad = { html: window.document.createElement("li") };
    pad.html.innerHTML = '<div class="message-content"></div>';
    const set = (markup) => (pad.markup = markup);
    Object.defineProperty(pad.html.firstChild, "innerHTML", { set });
    sketchPads.set(window, pad);
  }
  const pad = Object.assign(sketchPads.get(window), { markup: undefined });
  window.Hooks.callAll("renderChatMessageHTML", message, pad.html, {});
  return pad.markup;
}

const ourPartsOf = (card) => [...card.querySelectorAll('.grit-card, [class^="grit-usage"], .grit-reasons')];
const markupOf = (card) =>
  ourPartsOf(card)
    .map(({ outerHTML }) => outerHTML)
    .join("");

function around(a, b) {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return a.slice(Math.max(0, at - 60), at + 140).replace(/\s+/g, " ");
}

async function* compare(game, client, card, message) {
  const fresh = await message.renderHTML();
  // A button is disabled while the dialog that it opened is waiting.
  const isWaiting = client.windows().length > 0;
  const [shown, wanted] = [card, fresh].map((each) =>
    isWaiting ? markupOf(each).replaceAll(' disabled=""', "") : markupOf(each),
  );
  const [name, kind] = [game.nameOf(client), Object.keys(message.flags[ID]).join()];
  if (isOurCard(message.flags[ID]) && !card.querySelector(".grit-card h3")?.textContent)
    yield `${name} has a blank ${kind} card: "${text(card)}"`;
  else if (shown !== wanted)
    yield `${name} has a stale ${kind} card. It has "${around(shown, wanted)}", not "${around(wanted, shown)}"`;
}

/** The newest cards are tried after every step. A stale card stays stale, so the others take turns. */
const [NEWEST, TURNS] = [3, 8];

export async function* drawingsAreFresh({ game, model, isLast }) {
  for (const client of game.clients) {
    const cards = cardsOn(client);
    for (const [index, card] of cards.entries()) {
      const message = client.game.messages.get(card.getAttribute("data-message-id"));
      if (!message.flags[ID] || !message.isContentVisible) continue;
      const isOurs = isOurCard(message.flags[ID]);
      const isItsTurn = (index + model.steps) % TURNS === 0;
      if (!isLast && !isItsTurn && !(isOurs && index >= cards.length - NEWEST)) continue;
      // A part on a card of dnd5e's can only be drawn whole.
      const markup = isOurs ? sketch(client, message) : undefined;
      if (markup === undefined || markup !== verified.get(card)) yield* compare(game, client, card, message);
      verified.set(card, markup);
    }
  }
}
