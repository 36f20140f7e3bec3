import { readFileSync } from "node:fs";
import { MARKERS } from "../world.js";

const { Travel, Journey } = JSON.parse(readFileSync(new URL("../../../dist/lang/en.json", import.meta.url))).GRIT;

/** A secret check has no name to mark, so it is known by the longest fixed part of its wording. */
const SECRET_CHECKS = [...Object.values(Travel.Check.navigate), Journey.NoEncounter, Journey.Encounter].map((wording) =>
  wording.split(/\{\w+\}/).reduce((a, b) => (b.length > a.length ? b : a)),
);

/** All that the module puts before a player. dnd5e's own part of a card is dnd5e's to keep secret. */
function shownTo({ window, game, notifications }) {
  const parts = window.document.querySelectorAll(
    '.grit-card, [class^="grit-usage"], .grit-reasons, .grit-hud, .application',
  );
  const effects = game.actors.filter(({ isOwner }) => isOwner).flatMap(({ effects }) => effects.contents);
  return [
    ...Array.from(parts, (part) => (part.id === "chat" ? "" : part.outerHTML)),
    ...notifications.map(({ message }) => message),
    ...effects.map(({ name, description, origin }) =>
      [name, description, origin && window.fromUuidSync(origin)?.name].join(" "),
    ),
  ];
}

export function* secretsAreKept({ game }) {
  for (const shown of shownTo(game.player)) {
    const at = [shown.search(MARKERS), ...SECRET_CHECKS.map((words) => shown.indexOf(words))].find(
      (index) => index >= 0,
    );
    if (at !== undefined) yield `a player can read: ${shown.slice(Math.max(0, at - 150), at + 80)}`;
  }
}
